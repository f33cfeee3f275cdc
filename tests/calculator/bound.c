#include "support.h"

static double certified(const bound *b) { return mpq_get_d(b->certified.samples); }

/* Any norm, with L and c apart by up to 100, and a slack of up to the paper's. */
static void pose_at_random(bound *b, int trial) {
  rng r = rng_stream(test_seed(), (uint64_t)trial);
  pose(b, floor(random_scale(&r, 1, one_in(&r, 2) ? 30 : 1e9)), random_scale(&r, 1e-6, 0.06));
  b->theorem = 2;
  exact_goal *g = &b->goal;
  g->norm = trial % 8 == 0 ? NORM_L2 : (norm_kind)random_between(&r, NORM_L1, NORM_LP);
  set_rounded(g->exponent, 1 + random_scale(&r, 0.1, 10), 3, MPFR_RNDN);
  set_rounded(g->delta, random_scale(&r, one_in(&r, 4) ? 1e-100 : 1e-3, 0.9), 3, MPFR_RNDN);
  if (one_in(&r, 2)) set_rounded(g->lipschitz, random_scale(&r, 0.1, 100), 3, MPFR_RNDN);
  if (trial % 8 == 0) mpq_set_ui(g->delta, 1, 4);
  b->slack_given = one_in(&r, 4);
  if (b->slack_given) mpq_set_ui(g->slack, 0, 1);
}

Test(bound, lower_certified_and_paper_are_in_order) {
  int by_code = 0, routes[ROUTE_COUNT] = {0};
  for (int trial = 0; trial < 150; trial++) {
    bound b;
    pose_at_random(&b, trial);
    EXPECT_SEEDED(bound_solve(&b) && b.status != PAPER_SILENT, "trial %d", trial);
    EXPECT_SEEDED(mpq_sgn(b.lower) > 0 && mpq_cmp(b.lower, b.certified.samples) <= 0 &&
                      mpq_cmp(b.certified.samples, b.paper) <= 0,
                  "trial %d", trial);
    by_code += mpq_sgn(b.failing.distance) > 0 && mpq_sgn(b.failing.tosses.n) > 0;
    routes[b.certified.by]++;
    bound_clear(&b);
  }
  EXPECT_SEEDED(by_code > 5 && routes[ROUTE_EUCLIDEAN] > 5 && routes[ROUTE_ANY_NORM] > 50,
                "%d, %d, %d", by_code, routes[ROUTE_EUCLIDEAN], routes[ROUTE_ANY_NORM]);
}

static void scale_by(mpq_ptr q, const char *factor) {
  mpq_t by;
  mpq_init(by);
  set_number(by, factor);
  mpq_mul(q, q, by);
  mpq_clear(by);
}

Test(bound, certified_is_monotone_and_free_of_units) {
  enum { SAME, WIDER, FINER, SURER, RESCALED, VARIANTS };
  for (int trial = 0; trial < 60; trial++) {
    bound b[VARIANTS];
    for (int i = 0; i < VARIANTS; i++) {
      pose_at_random(b + i, trial);
      exact_goal *g = &b[i].goal;
      if (i == WIDER) mpz_add_ui(mpq_numref(g->dim), mpq_numref(g->dim), 1);
      if (i == SURER) scale_by(g->delta, "0.999999");
      const char *factor = i == FINER ? "0.999999999" : i == RESCALED ? "1000/7" : "1";
      scale_by(g->slack, factor), scale_by(g->excess, factor);
      if (i == RESCALED) scale_by(g->lipschitz, factor), scale_by(g->bound, factor);
      EXPECT_SEEDED(certify_samples(g, &b[i].certified), "trial %d", trial);
      const int order = mpq_cmp(b[i].certified.samples, b[SAME].certified.samples);
      EXPECT_SEEDED(i == RESCALED ? order == 0 : order >= 0, "trial %d, variant %d", trial, i);
    }
    for (int i = 0; i < VARIANTS; i++) bound_clear(b + i);
  }
}

Test(bound, the_inverse_agrees) {
  for (int trial = 0; trial < 60; trial++) {
    bound b;
    pose_at_random(&b, trial);
    cr_assert(certify_samples(&b.goal, &b.certified));
    const double asked = mpq_get_d(b.goal.excess), needed = certified(&b);
    b.inverse = true;
    EXPECT_SEEDED(bound_solve(&b) && mpq_get_d(b.goal.excess) <= asked * (1 + 2e-11),
                  "trial %d: %.15g for %.15g, at n = %g", trial, mpq_get_d(b.goal.excess), asked,
                  needed);
    EXPECT_SEEDED(certify_samples(&b.goal, &b.certified) && certified(&b) <= needed &&
                      certified(&b) >= needed * (1 - 1e-10) - 1,
                  "trial %d: %.15g for %.15g", trial, certified(&b), needed);
    bound_clear(&b);
  }
}

Test(bound, the_inverse_finds_an_excess_just_below_the_trivial_one) {
  bound b;
  pose(&b, 1e6, 0.0499);
  cr_assert(certify_samples(&b.goal, &b.certified));
  b.inverse = true;
  cr_assert(bound_solve(&b));
  cr_assert_float_eq(mpq_get_d(b.goal.excess), 1.996, 1e-5);
  bound_clear(&b);
}

Test(bound, certified_is_90_times_below_the_paper) {
  const double accuracies[] = {0.01, 0.003, 1e-3, 1e-4, 1e-6};
  for (int i = 0; i < COUNT(accuracies); i++)
    for (int step = 0; step <= 18; step++) {
      bound b;
      pose(&b, round(pow(10, step / 3.0)), accuracies[i]);
      cr_assert(bound_solve(&b));
      cr_assert_geq(mpq_get_d(b.paper), 90 * certified(&b), "%g, step %d", accuracies[i], step);
      bound_clear(&b);
    }
}

/* The condition of docs/sharper.md, as a reader would check it. */
Test(bound, the_certificate_checks_by_hand_and_one_sample_less_does_not) {
  bound b;
  pose(&b, 100, 0.01);
  cr_assert(bound_solve(&b) && b.certified.by == ROUTE_EUCLIDEAN);
  const double gamma = mpq_get_d(b.certified.gamma), risk = mpq_get_d(b.certified.risk);
  const double cost = 100 * (log(1 + 1 / gamma) + log(1 + gamma) / gamma) + log(1 / risk);
  for (int fewer = 0; fewer < 2; fewer++) {
    const double n = certified(&b) - fewer, rho = 2 * sqrt((0.75 + risk) / ((0.25 - risk) * n));
    const double v = (0.01 + rho) / (4 * (1 - gamma)), p = 0.1;
    cr_assert_eq(cost < n * (v * log(v / p) + (1 - v) * log((1 - v) / (1 - p))), !fewer);
  }
  bound_clear(&b);
}

Test(bound, the_checker_refuses_a_route_outside_its_hypotheses) {
  bound b;
  pose(&b, 2, 0.01);
  cr_assert(bound_solve(&b));
  certificate *c = &b.certified;
  set_number(c->samples, "1e9");
  for (route by = 0; by < ROUTE_COUNT; by++)
    cr_assert_eq(checker_exact.certifies(&b.goal, by, c->samples, c->gamma, c->risk),
                 by == ROUTE_EUCLIDEAN || by == ROUTE_ANY_NORM);
  b.goal.norm = NORM_L1;
  cr_assert_not(checker_exact.certifies(&b.goal, ROUTE_EUCLIDEAN, c->samples, c->gamma, c->risk));
  cr_assert_not(
      checker_exact.certifies(&b.goal, ROUTE_ANY_NORM, c->samples, c->gamma, b.goal.delta));
  set_number(b.goal.dim, "2.5");
  cr_assert_not(checker_exact.certifies(&b.goal, ROUTE_ANY_NORM, c->samples, c->gamma, c->risk));
  bound_clear(&b);
}
