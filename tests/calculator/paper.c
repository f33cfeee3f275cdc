#include "../../src/calculator/paper.h"
#include "support.h"

static void expect_inverse(norm_kind norm, const char *dim, const char *level, const char *expected,
                           bool exact) {
  bound b;
  pose(&b, 1, 1);
  b.goal.norm = norm;
  set_number(b.goal.exponent, "3");
  set_number(b.goal.dim, dim);
  set_number(b.goal.slack, level);
  set_number(b.lower, expected);
  cr_expect_eq(rad_inverse_count(&b.goal, b.goal.slack, b.paper), exact, "%s, %s", dim, level);
  cr_expect(mpq_equal(b.paper, b.lower), "%s, %s: %.17g", dim, level, mpq_get_d(b.paper));
  bound_clear(&b);
}

Test(paper, the_inverse_of_rad_is_exact_where_a_formula_is_known) {
  expect_inverse(NORM_L2, "1", "1/2", "4", true);
  expect_inverse(NORM_L2, "40000", "1/200", "40001", true);
  expect_inverse(NORM_L2, "39999", "1/200", "40001", false);
  expect_inverse(NORM_LP, "1000", "0.11", "752", true);
  expect_inverse(NORM_LINF, "1e12", "1", "1000000000001", true);
  expect_inverse(NORM_L1, "7", "2", "1", true);
}

/* (2j choose j) / 4^j is 1 / sqrt(pi (j + 1/4 + 1 / (32 j) + ...)), and 1e24 / pi is
   318309886183790671537767.5267. */
Test(paper, the_inverse_of_rad_is_exact_past_2_to_the_64) {
  expect_inverse(NORM_L2, "1", "1e-12", "636619772367581343075536", true);
}

/* Each draw goes to the walk that gains most from it, or from a pair of draws. */
static int cube_inverse(int d, double level) {
  double total = d, walk = 1;
  for (int n = d, j = 0, longer = 0;; n += 2) {
    if (total / n < level) return n;
    if (total / (n + 1) < level) return n + 1;
    total += walk / (2 * j + 2);
    if (++longer < d) continue;
    walk += walk / (2 * j + 2);
    longer = 0, j++;
  }
}

Test(paper, the_inverse_for_the_cube_agrees_with_a_walk_through_every_n) {
  for (int trial = 0; trial < 40; trial++) {
    rng r = rng_stream(test_seed(), (uint64_t)trial);
    const int d = one_in(&r, 4) ? 2 : random_between(&r, 1, 50);
    char dim[16], level[32], expected[16];
    snprintf(dim, sizeof dim, "%d", d);
    snprintf(level, sizeof level, "%.9f", random_scale(&r, 0.01, 0.99));
    snprintf(expected, sizeof expected, "%d", cube_inverse(d, strtod(level, NULL)));
    expect_inverse(d == 2 ? NORM_L1 : NORM_LINF, dim, level, expected, true);
  }
}
