/* Rad(K, n) against Rad(K, S), which is computed apart from it, by enumeration. */
#include "../../src/generate/parts.h"
#include "../claims/harness.h"
#include <math.h>
#include <string.h>

enum { MOST_DRAWS = 8, MOST_DIM = 4 };

typedef struct {
  double g[MOST_DRAWS][MOST_DIM];
} vectors;

static enclosure measured(batch *b, geometry in, quantity wanted) {
  enclosure value;
  b->doubles[AT_EXPONENT] = in.exponent;
  cr_assert_null(measure_on(fastest_backend(), b, 0, wanted, &value));
  batch_free(b);
  return value;
}

static enclosure sample_rad(geometry in, const vectors *sample, int n) {
  loss_shape losses[MOST_DRAWS];
  for (int j = 0; j < n; j++) losses[j] = (loss_shape){LOSS_MAX_AFFINE, 1};
  const shape s = {
      .family = FAMILY_ERM, .norm = in.kind, .dim = in.dim, .outcomes = n, .losses = losses};
  batch *b = batch_new(&s, 1, OF_DOUBLES);
  for (int j = 0; j < n; j++) {
    b->counts[j] = 1;
    memcpy(b->doubles + b->at.subgradients + (ptrdiff_t)j * in.dim, sample->g[j],
           (size_t)in.dim * sizeof(double));
  }
  return measured(b, in, QUANTITY_SAMPLE_RAD);
}

static enclosure rad(geometry in, int n) {
  const shape s = {.family = FAMILY_SIZES, .norm = in.kind, .dim = in.dim, .samples = n};
  return measured(batch_new(&s, 1, OF_DOUBLES), in, QUANTITY_RAD);
}

static enclosure inverse(geometry in, double t) {
  batch *b =
      batch_new(&(shape){.family = FAMILY_SIZES, .norm = in.kind, .dim = in.dim}, 1, OF_DOUBLES);
  b->doubles[AT_EPSILON] = t;
  return measured(b, in, QUANTITY_RAD_INVERSE);
}

static bool is_about(enclosure e, double value) {
  return fabs(e.lo - value) < 1e-12 && fabs(e.hi - value) < 1e-12;
}

Test(rad, of_a_sample_is_the_mean_dual_norm) {
  const vectors sample = {{{3, 0}, {0, 4}, {3, 4}}};
  cr_assert(is_about(sample_rad((geometry){NORM_L2, 0, 2}, &sample, 2), 2.5));
  cr_assert(is_about(sample_rad((geometry){NORM_L2, 0, 2}, &sample, 3), (10 + 6 + 8) / 12.0));
  cr_assert(is_about(sample_rad((geometry){NORM_L1, 0, 2}, &sample, 2), 2));
  cr_assert(is_about(sample_rad((geometry){NORM_LINF, 0, 2}, &sample, 2), 3.5));
  cr_assert(is_about(sample_rad((geometry){NORM_LP, 1.5, 2}, &sample, 2), cbrt(27 + 64) / 2));
}

/* Over all samples of vertices of the dual ball, up to sign: the axes, or for l1 the corners. */
static double best_on_vertices(geometry in, int n) {
  const int vertices = in.kind == NORM_L1 ? 1 << (in.dim - 1) : in.dim;
  double best = 0;
  for (int number = 0; number < pow(vertices, n); number++) {
    vectors sample;
    for (int j = 0, left = number; j < n; j++, left /= vertices)
      for (int i = 0; i < in.dim; i++)
        sample.g[j][i] =
            in.kind == NORM_L1 ? 1 - 2 * (left % vertices >> i & 1) : left % vertices == i;
    best = fmax(best, sample_rad(in, &sample, n).hi);
  }
  return best;
}

Test(rad, is_exact_for_the_cube_the_line_and_the_l1_plane) {
  const geometry balls[] = {
      {NORM_LINF, 0, 2}, {NORM_LINF, 0, 3}, {NORM_L1, 0, 2}, {NORM_L2, 0, 1}, {NORM_LP, 1.5, 1}};
  for (int i = 0; i < COUNT(balls); i++)
    for (int n = 1; n <= 7; n++)
      cr_assert(is_about(rad(balls[i], n), best_on_vertices(balls[i], n)), "ball %d, n = %d", i, n);
}

Test(rad, the_lower_bound_is_reached_on_vertices) {
  const geometry balls[] = {
      {NORM_L1, 0, 3}, {NORM_L1, 0, 4}, {NORM_L2, 0, 3}, {NORM_LP, 1.25, 3}, {NORM_LP, 5, 3}};
  for (int i = 0; i < COUNT(balls); i++)
    for (int n = 1; n <= 4; n++) {
      const double best = best_on_vertices(balls[i], n);
      const enclosure got = rad(balls[i], n);
      cr_assert(got.lo <= best && best <= got.hi + 1e-12, "ball %d, n = %d", i, n);
    }
}

Test(rad, no_random_sample_passes_the_upper_bound) {
  int close = 0;
  for (int trial = 0; trial < 3000; trial++) {
    rng r = rng_stream(test_seed(), (uint64_t)trial);
    const geometry in =
        numbered_geometry(random_between(&r, 0, NORMS - 1), random_between(&r, 1, MOST_DIM));
    const int n = random_between(&r, 1, MOST_DRAWS);
    vectors sample;
    for (int j = 0; j < n; j++) {
      for (int i = 0; i < in.dim; i++) sample.g[j][i] = random_sign(&r) * random_fraction(&r);
      column g[MOST_DIM];
      for (int i = 0; i < in.dim; i++) g[i] = every(sample.g[j][i]);
      const double length = estimate_dual(in, g)[0] * (1 + 0x1p-30);
      for (int i = 0; i < in.dim; i++) sample.g[j][i] /= length;
    }
    const double value = sample_rad(in, &sample, n).lo, bound = rad(in, n).hi;
    EXPECT_SEEDED(value <= bound, "trial %d", trial);
    close += in.dim > 1 && n > 1 && value > 0.9 * bound;
  }
  EXPECT_SEEDED(close > 100, "only %d came near", close);
}

Test(rad, is_exact_for_few_draws_in_l2_and_beyond) {
  cr_assert(is_about(rad((geometry){NORM_L2, 0, 100}, 64), 0.125));
  cr_assert(is_about(rad((geometry){NORM_LP, 3, 100}, 64), 0.25));
  cr_assert(is_about(rad((geometry){NORM_L1, 0, 512}, 10), 1));
}

Test(rad_inverse, is_exact_where_rad_is) {
  cr_assert(is_about(inverse((geometry){NORM_L2, 0, 1}, 0.49), 4));
  cr_assert(is_about(inverse((geometry){NORM_L2, 0, 1}, 1.5), 1));
  cr_assert(is_about(inverse((geometry){NORM_L2, 0, 64}, 0.125), 65));
  cr_assert(is_about(inverse((geometry){NORM_LP, 3, 1000}, 0.11), 752));
  cr_assert(is_about(inverse((geometry){NORM_LINF, 0, 1000}, 1), 1001));
}

Test(rad_inverse, brackets_the_first_n_below_the_level) {
  for (int trial = 0; trial < 300; trial++) {
    rng r = rng_stream(test_seed(), (uint64_t)trial);
    const geometry in = numbered_geometry(random_between(&r, 0, NORMS - 1),
                                          random_between(&r, 1, 1 << random_between(&r, 0, 12)));
    const double t = 0.0501 + random_fraction(&r);
    const enclosure n = inverse(in, t);
    EXPECT_SEEDED(1 <= n.lo && n.lo <= n.hi && rad(in, (int)n.hi).hi < t, "trial %d", trial);
    EXPECT_SEEDED(n.lo < 2 || rad(in, (int)n.lo - 1).hi >= t, "trial %d", trial);
    EXPECT_SEEDED(in.kind != NORM_LINF || n.lo == n.hi, "trial %d", trial);
  }
}

Test(rad_inverse, has_closed_forms_past_the_search) {
  const enclosure ball = inverse((geometry){NORM_L2, 0, 10}, 1e-9);
  cr_assert(0.499e18 < ball.lo && ball.hi < 1.001e18);
  const enclosure cube = inverse((geometry){NORM_LINF, 0, 1000000}, 1e-6);
  cr_assert(0.499e18 < cube.lo && cube.hi < 1.001e18);
  cr_assert_eq(inverse((geometry){NORM_L2, 0, 10}, 0).hi, INFINITY);
}
