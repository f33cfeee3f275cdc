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
  const bool read =
      mpz_set_str(mpq_numref(q), digits, 10) == 0 && read_tail(q, decimals + after, -(long)after);
  free(digits);
  if (!read) mpq_set_ui(q, 0, 1);
  mpq_canonicalize(q);
  if (*text == '-') mpq_neg(q, q);
  return read;
}

decimal_bounds enclosure_text(enclosure e) {
  decimal_bounds text;
  MPFR_DECL_INIT(end, DBL_MANT_DIG);
  mpfr_set_d(end, e.lo == 0 ? 0 : e.lo, MPFR_RNDD); /* never "-0" */
  mpfr_snprintf(text.lo, sizeof text.lo, "%.17RDg", end);
  mpfr_set_d(end, e.hi == 0 ? 0 : e.hi, MPFR_RNDU);
  mpfr_snprintf(text.hi, sizeof text.hi, "%.17RUg", end);
  return text;
}
