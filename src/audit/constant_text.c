#include "constant_text.h"
#include "../io/rational.h"
#include <math.h>
#include <stdlib.h>

/* A fraction such as 1/6 reads best as one, and 53/100 as a decimal. */
enum { MOST_DENOMINATOR = 12, DIGITS = 6 };

static bool rounds_from(enclosure value, double nearest) {
  return value.lo <= nearest && nearest <= value.hi && value.hi <= nextafter(value.lo, INFINITY);
}

short_text constant_text(enclosure value, notation written) {
  short_text t;
  for (int below = 2; below <= MOST_DENOMINATOR && value.lo != floor(value.lo); below++) {
    const double above = round(value.lo * below);
    if (!rounds_from(value, above / below)) continue;
    snprintf(t.text, sizeof t.text, written == AS_TEX ? "\\frac{%.0f}{%d}" : "%.0f/%d", above,
             below);
    return t;
  }
  snprintf(t.text, sizeof t.text, "%.*g", DIGITS, value.lo);
  if (rounds_from(value, strtod(t.text, NULL))) return t;
  MPFR_DECL_INIT(low, 53);
  mpfr_set_d(low, value.lo, MPFR_RNDN);
  mpfr_snprintf(t.text, sizeof t.text, "%#.*RZg%s", DIGITS, low,
                written == AS_TEX ? "\\ldots" : "…");
  return t;
}

short_text witness_effect(const constant_row *row, const constant_audit *c) {
  static const char *const effects[] = {[BEST_PROVED] = "none",
                                        [ATTAINED] = "attains it",
                                        [BRACKETED] = "refutes ",
                                        [WITNESS_FAILS] = "UNDECIDED"};
  short_text t;
  snprintf(t.text, sizeof t.text, "%s%s", effects[c->tightness],
           c->tightness == BRACKETED ? row->refutes : "");
  return t;
}
