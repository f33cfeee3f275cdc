#include "rational.h"
#include "../engine/memory.h"
#include <float.h>
#include <mpfr.h>
#include <string.h>

static size_t digits_at(const char *text) { return strspn(text, "0123456789"); }

/* Scales q by 10^shift, and by what follows the digits: nothing, a denominator or an exponent. */
static bool read_tail(mpq_ptr q, const char *tail, long shift) {
  if (*tail == '/') {
    if (shift != 0 || digits_at(tail + 1) == 0 || tail[1 + digits_at(tail + 1)]) return false;
    mpz_set_str(mpq_denref(q), tail + 1, 10);
    return mpz_sgn(mpq_denref(q)) != 0;
  }
  if (*tail == 'e' || *tail == 'E') {
    const char *digits = tail + 1 + (tail[1] == '-' || tail[1] == '+');
    const long exponent = strtol(tail + 1, NULL, 10);
    if (digits_at(digits) == 0 || digits[digits_at(digits)]) return false;
    if (exponent < -RATIONAL_MOST_EXPONENT || exponent > RATIONAL_MOST_EXPONENT) return false;
    shift += exponent;
  } else if (*tail) {
    return false;
  }
  mpz_ui_pow_ui(mpq_denref(q), 10, (unsigned long)labs(shift));
  if (shift > 0) {
    mpz_mul(mpq_numref(q), mpq_numref(q), mpq_denref(q));
    mpz_set_ui(mpq_denref(q), 1);
  }
  return true;
}

bool rational_read(mpq_ptr q, const char *text) {
  const char *whole = text + (*text == '-' || *text == '+');
  const size_t before = digits_at(whole);
  const char *decimals = whole + before + (whole[before] == '.');
  const size_t after = digits_at(decimals);
  char *digits = zeroed(before + after + 1, 1);
  memcpy(digits, whole, before);
  memcpy(digits + before, decimals, after);
  const bool read = strlen(text) <= RATIONAL_MOST_CHARACTERS &&
                    mpz_set_str(mpq_numref(q), digits, 10) == 0 &&
                    read_tail(q, decimals + after, -(long)after);
  free(digits);
  if (!read) mpq_set_ui(q, 0, 1);
  mpq_canonicalize(q);
  if (*text == '-') mpq_neg(q, q);
  return read;
}

static void write_end(char *text, size_t room, mpfr_srcptr end, mpfr_rnd_t direction) {
  mpfr_snprintf(text, room, mpfr_zero_p(end) ? "0" : "%.17R*g", direction, end); /* never "-0" */
}

decimal_bounds wide_text(mpfr_srcptr lo, mpfr_srcptr hi) {
  decimal_bounds text;
  write_end(text.lo, sizeof text.lo, lo, MPFR_RNDD);
  write_end(text.hi, sizeof text.hi, hi, MPFR_RNDU);
  return text;
}

decimal_bounds enclosure_text(enclosure e) {
  MPFR_DECL_INIT(lo, DBL_MANT_DIG);
  MPFR_DECL_INIT(hi, DBL_MANT_DIG);
  mpfr_set_d(lo, e.lo, MPFR_RNDD);
  mpfr_set_d(hi, e.hi, MPFR_RNDU);
  return wide_text(lo, hi);
}

/* A denominator of b bits that divides a power of ten divides 10^b. So that many more digits than
   the numerator has are enough, and %g drops the zeros that are left. */
char *rational_text(mpq_srcptr q) {
  const size_t bits = mpz_sizeinbase(mpq_denref(q), 2);
  const size_t digits = mpz_sizeinbase(mpq_numref(q), 10) + bits;
  char *text = zeroed(digits + 32, 1);
  mpz_t power;
  mpfr_t value;
  mpz_init(power);
  mpz_ui_pow_ui(power, 10, bits);
  mpfr_init2(value, (mpfr_prec_t)(4 * digits + 8));
  mpfr_set_q(value, q, MPFR_RNDN);
  if (mpz_divisible_p(power, mpq_denref(q)))
    mpfr_snprintf(text, digits + 32, "%.*Rg", (int)digits, value);
  else
    mpq_get_str(text, 10, q);
  mpfr_clear(value);
  mpz_clear(power);
  return text;
}

void rational_print(FILE *out, const char *before, mpq_srcptr q, const char *after) {
  char *text = rational_text(q);
  fprintf(out, "%s%s%s", before, text, after);
  free(text);
}
