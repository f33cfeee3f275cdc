/* On the line Rep is the largest gap at an end of K or at a kink, which the test tries one by one. */
#include "../claims/harness.h"
#include <math.h>

static double gap_at(const batch *b, const double *row, double x) {
  double gap = 0;
  for (int z = 0; z < b->shape.outcomes; z++)
    gap += (row[b->at.weights + z] - (double)b->counts[z] / b->shape.samples) *
           fmax(-2 * row[AT_BOUND], row[b->at.subgradients + z] * (x - row[b->at.minimizer]));
  return gap;
}

Test(peak, brackets_rep_and_is_exact_with_no_truncation) {
  int truncated = 0, still_exact = 0;
  for (int trial = 0; trial < 4000; trial++) {
    batch *b = sound_instance(CLAIM_8, 1, trial);
    const double *row = b->doubles;
    double rep = fmax(gap_at(b, row, -1), gap_at(b, row, 1));
    bool kinked = false;
    for (int z = 0; z < b->shape.outcomes; z++) {
      const double kink = row[b->at.minimizer] - 2 * row[AT_BOUND] / row[b->at.subgradients + z];
      if (fabs(kink) < 1) rep = fmax(rep, gap_at(b, row, kink));
      kinked = kinked || fabs(kink) < 1;
    }
    enclosure got;
    cr_assert_null(measure_on(fastest_backend(), b, 0, QUANTITY_REP, &got));
    /* Where c is attained, only exact numbers may confirm the setting. */
    if (isinf(got.hi)) cr_assert_null(measure_on(&backend_exact, b, 0, QUANTITY_REP, &got));
    const bool exact = got.hi - got.lo < 1e-9;
    EXPECT_SEEDED(got.lo - 1e-9 <= rep && rep <= got.hi + 1e-9, "trial %d", trial);
    EXPECT_SEEDED(isfinite(got.hi) && (kinked || exact), "trial %d", trial);
    truncated += kinked;
    still_exact += kinked && exact;
    batch_free(b);
  }
  EXPECT_SEEDED(truncated > 100 && still_exact > 20, "%d, %d", truncated, still_exact);
}

Test(peak, nothing_is_known_of_a_problem_that_fails_its_checks) {
  batch *b = edited_witness("linear-gap", "[[0], [1]]", "[[0], [2]]");
  enclosure got;
  cr_assert_null(measure_on(&backend_exact, b, 0, QUANTITY_REP, &got));
  cr_assert(got.lo == -INFINITY && got.hi == INFINITY);
  cr_assert_not_null(measure_on(&backend_exact, b, 0, QUANTITY_RAD, &got));
  batch_free(b);
}
