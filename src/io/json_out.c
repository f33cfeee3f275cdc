#include "json_out.h"
#include <stdlib.h>
#include <string.h>

/* A failed write shows in ferror, which the caller checks at the end. */
static void print(void *stream, const char *text, size_t length) {
  (void)fwrite(text, 1, length, stream);
}

yajl_gen json_writer(FILE *stream) {
  yajl_gen out = yajl_gen_alloc(NULL);
  if (!out) abort();
  yajl_gen_config(out, yajl_gen_print_callback, print, stream);
  yajl_gen_config(out, yajl_gen_beautify, 1);
  yajl_gen_config(out, yajl_gen_indent_string, "  ");
  return out;
}

void json_text(yajl_gen out, const char *text) {
  yajl_gen_string(out, (const unsigned char *)text, strlen(text));
}

void json_text_member(yajl_gen out, const char *key, const char *text) {
  json_text(out, key);
  json_text(out, text);
}

void json_count_member(yajl_gen out, const char *key, long long count) {
  char digits[24];
  (void)snprintf(digits, sizeof digits, "%lld", count);
  json_text_member(out, key, digits);
}

void json_exact_member(yajl_gen out, const char *key, mpq_srcptr q) {
  char *text = rational_text(q);
  json_text_member(out, key, text);
  free(text);
}

void json_flag_member(yajl_gen out, const char *key, bool flag) {
  json_text(out, key);
  yajl_gen_bool(out, flag);
}

void json_real_member(yajl_gen out, const char *key, enclosure real) {
  json_bounds_member(out, key, enclosure_text(real));
}

void json_rational_member(yajl_gen out, const char *key, mpq_srcptr q) {
  MPFR_DECL_INIT(lo, 128);
  MPFR_DECL_INIT(hi, 128);
  mpfr_set_q(lo, q, MPFR_RNDD);
  mpfr_set_q(hi, q, MPFR_RNDU);
  decimal_bounds text = wide_text(lo, hi);
  char *exact = rational_text(q);
  if (!strchr(exact, '/') && strlen(exact) < sizeof text.lo) {
    (void)snprintf(text.lo, sizeof text.lo, "%s", exact);
    (void)snprintf(text.hi, sizeof text.hi, "%s", exact);
  }
  free(exact);
  json_bounds_member(out, key, text);
}

void json_bounds_member(yajl_gen out, const char *key, decimal_bounds text) {
  json_text(out, key);
  yajl_gen_map_open(out);
  json_text_member(out, "lo", text.lo);
  json_text_member(out, "hi", text.hi);
  yajl_gen_map_close(out);
}
