#include "../../src/hunt/hunt.h"
#include "../../src/io/problem_writer.h"
#include "../../src/io/rational.h"
#include "../claims/harness.h"
#include <string.h>

static findings run(statement_id id, const char *constant, uint64_t trials, int threads) {
  mpq_t value;
  mpq_init(value);
  if (constant) cr_assert(rational_read(value, constant));
  hunt_request asked =
      hunt_for(id, &(choice){.set = {constant ? value : NULL}}, test_seed(), trials);
  asked.threads = threads;
  const findings got = hunt(&asked);
  mpq_clear(value);
  return got;
}

static bool same_counts(const findings *a, const findings *b) {
  const tally *s = &a->seen, *t = &b->seen;
  return s->trials == t->trials && s->nonvacuous == t->nonvacuous && s->discarded == t->discarded &&
         s->least.lo == t->least.lo && a->needed == b->needed && a->found_at == b->found_at;
}

Test(hunt, threads_do_not_change_the_counts) {
  const findings one = run(CLAIM_9, NULL, 70001, 1), many = run(CLAIM_9, NULL, 70001, 5);
  EXPECT_SEEDED(same_counts(&one, &many) && one.seen.trials == 70001, "%lu", many.seen.trials);
}

Test(hunt, threads_do_not_change_the_witness) {
  const findings one = run(CLAIM_5, "6.999993", 1 << 22, 1),
                 many = run(CLAIM_5, "6.999993", 1 << 22, 5);
  EXPECT_SEEDED(one.witness && many.witness && same_counts(&one, &many), "%lu", many.found_at);
  char *first = problem_text(one.witness, CLAIM_5, &(choice){0});
  char *second = problem_text(many.witness, CLAIM_5, &(choice){0});
  cr_assert_str_eq(first, second);
  free(first), free(second);
  batch_free(one.witness), batch_free(many.witness);
}

Test(hunt, shrinks_to_a_coin_on_the_line) {
  batch *w = run(COROLLARY_10, NULL, 1 << 20, 1).witness;
  EXPECT_SEEDED(w && w->shape.dim == 1 && w->shape.outcomes == 2 && w->shape.samples <= 3, "%s",
                w ? problem_text(w, COROLLARY_10, &(choice){0}) : "none");
  for (int i = 0; i < w->at.width; i++)
    EXPECT_SEEDED(mpz_sizeinbase(mpq_denref(w->rationals + i), 2) <= 14, "%s",
                  problem_text(w, COROLLARY_10, &(choice){0}));
  batch_free(w);
}

/* 7 is attained, and 8 / (1 - ln 2) is proved. */
Test(hunt, vouches_for_no_more_than_is_true) {
  const double attained = run(CLAIM_4, NULL, 200000, 1).needed;
  const double approached = run(CLAIM_6, NULL, 50000, 1).needed;
  EXPECT_SEEDED(attained == 6.999999, "%.9g", attained);
  EXPECT_SEEDED(approached > 23 && approached < 26.0711, "%.9g", approached);
}
