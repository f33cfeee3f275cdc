#include "../claims/harness.h"
#include <math.h>

Test(decide, only_exact_rationals_decide_a_tie_of_thirds) {
  const backend *const backends[] = {fastest_backend(), &backend_mpfr, &backend_exact};
  batch *b = edited_witness("two-point", "", "");
  for (int i = 0; i < 3; i++) {
    result got;
    cr_assert_null(decide_on(backends[i], b, BHATIA_DAVIS, &(choice){0}, &got));
    cr_assert_eq(got.verdict, backends[i] == &backend_exact ? HOLDS : UNDECIDED);
  }
  batch_free(b);
}

Test(decide, results_stay_with_their_rows) {
  enum { ROWS = MOST_LANES };
  batch *b = sound_batch(CLAIM_5, 3, 0);
  for (int row = 0; row < ROWS; row++) b->columns[AT_EPSILON][row] = row % 3 ? 100 + row : -1;
  result results[ROWS];
  cr_assert_null(decide(b, CLAIM_5, &(choice){0}, results));
  for (int row = 0; row < ROWS; row++)
    EXPECT_SEEDED(row % 3 ? results[row].verdict == HOLDS &&
                                fabs(results[row].slack.lo - 7 * (100 + row)) < 4.1
                          : results[row].verdict == PREMISE_FALSE,
                  "row %d", row);
  batch_free(b);
}

Test(decide, refuses_what_the_proofs_do_not_cover) {
  batch *b = sound_instance(CLAIM_4, 2, 0);
  const choice printed = {0};
  result got;
  cr_assert_str_eq(decide(b, LEMMA_1, &printed, &got),
                   "the statement is about another kind of thing");
  b->counts[0] = -1;
  cr_assert_str_eq(decide(b, CLAIM_4, &printed, &got),
                   "an outcome is drawn a negative number of times");
  for (int z = 0; z < b->shape.outcomes; z++) b->counts[z] = 0;
  cr_assert_str_eq(decide(b, CLAIM_4, &printed, &got), "the sample is empty");
  b->shape.norm = NORM_LP;
  b->doubles[AT_EXPONENT] = 1;
  cr_assert_str_eq(decide(b, CLAIM_4, &printed, &got), "the norm's exponent is not above 1");
  b->doubles[b->at.point] = NAN;
  cr_assert_str_eq(decide(b, CLAIM_4, &printed, &got), "a number is not finite");
  batch_free(b);
}

Test(decide, a_row_past_the_limit_is_not_allocated) {
  const shape huge = {.family = FAMILY_COVER, .dim = INT32_MAX, .net_size = INT32_MAX};
  cr_assert_null(batch_new(&huge, 1, OF_DOUBLES));
}
