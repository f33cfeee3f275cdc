#include <stdio.h> /* first, so that GMP declares its printers */

#include "problem_flaw.h"

static bool is_negative(const batch *b, int at, const char *place, int z, json_error *error) {
  if (mpq_sgn(b->rationals + at) >= 0) return false;
  char path[64];
  (void)snprintf(path, sizeof path, place, z);
  (void)snprintf(error->message, sizeof error->message, "%s: it is negative", path);
  return true;
}

static bool sums_to_one(const batch *b, json_error *error) {
  mpq_t sum;
  mpq_init(sum);
  for (int z = 0; z < b->shape.outcomes; z++) mpq_add(sum, sum, b->rationals + b->at.weights + z);
  const bool one = mpq_cmp_ui(sum, 1, 1) == 0;
  if (!one)
    gmp_snprintf(
        error->message, sizeof error->message,
        "the probabilities must sum to exactly 1 (write a third as \"1/3\"), and sum to %Qd", sum);
  mpq_clear(sum);
  return one;
}

bool problem_has_flaw(const batch *b, json_error *error) {
  static const char *const PLACES[] = {[FAMILY_ERM] = "losses[%d].probability",
                                       [FAMILY_VARIABLE] = "variable[%d].probability",
                                       [FAMILY_LOOKUP] = "probabilities[%d]"};
  for (int z = 0; z < b->shape.outcomes; z++) {
    const loss_layout *at = b->losses + z;
    if (is_negative(b, b->at.weights + z, PLACES[b->shape.family], z, error) ||
        (at->shape.kind == LOSS_DISTANCE &&
         is_negative(b, at->scale, "losses[%d].distance.scale", z, error)) ||
        (at->shape.kind == LOSS_QUADRATIC &&
         is_negative(b, at->threshold, "losses[%d].quadratic.threshold", z, error)))
      return true;
  }
  return b->shape.outcomes > 0 && !sums_to_one(b, error);
}
