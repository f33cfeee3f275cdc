#include "../../src/solve/solver.h"
#include "../../src/check/steps.h"
#include "../../src/engine/memory.h"
#include "../support.h"
#include <math.h>

enum { ROWS = 60, MOST_DIM = 5, PROBLEMS = 60 };

/* Small whole numbers, so that ties and dependent columns are common. */
static dataset *random_data(rng *r) {
  dataset *data = dataset_new();
  data->rows = random_between(r, 1, ROWS);
  data->dim = random_between(r, 1, MOST_DIM);
  data->cells = zeroed((size_t)ROWS * (MOST_DIM + 1), sizeof(cell));
  for (int i = 0; i < data->rows * (data->dim + 1); i++)
    data->cells[i] =
        (cell){(uint64_t)random_between(r, 0, 4), (int8_t)-random_between(r, 0, 1), one_in(r, 2)};
  data->shape = (profile_shape)random_between(r, PROFILE_KINK, PROFILE_LOGISTIC);
  if (data->shape != PROFILE_HUBER)
    mpq_set_si(data->low, data->shape == PROFILE_KINK ? -1 : 0,
               data->shape == PROFILE_KINK ? 3 : 1);
  data->norm = (norm_kind)random_between(r, NORM_L1, NORM_LP);
  mpq_set_ui(data->exponent, one_in(r, 2) ? 3 : 7, 2);
  mpq_set_d(data->radius, ldexp(1, random_between(r, -4, 6)));
  return data;
}

static void random_point(rng *r, const ball *in, double *x) {
  double direction[MOST_DIM];
  for (int i = 0; i < in->dim; i++) direction[i] = random_signed(r);
  ball_extreme(in, direction, x);
  const double depth = one_in(r, 2) ? 1 : random_fraction(r);
  for (int i = 0; i < in->dim; i++) x[i] *= depth;
}

/* With no rows grouped, so that the test does not rest on that. */
static population *population_of_rows(const dataset *data) {
  row_groups each = {.count = data->rows,
                     .firsts = zeroed((size_t)data->rows, sizeof(int)),
                     .sizes = zeroed((size_t)data->rows, sizeof(int))};
  for (int z = 0; z < data->rows; z++) each.firsts[z] = z, each.sizes[z] = 1;
  population *p = population_of_groups(data, &each);
  row_groups_free(&each);
  return p;
}

Test(solver, the_certificate_is_narrow_and_no_point_or_row_contradicts_it) {
  for (int index = 0; index < PROBLEMS; index++) {
    rng r = rng_stream(test_seed(), (uint64_t)index);
    dataset *data = random_data(&r);
    population *p = population_of_rows(data);
    check c;
    cr_assert(check_data(&c, data, &(check_request){.any_named = true}));
    EXPECT_SEEDED(c.narrow && c.minimum.lo <= c.minimum.hi, "%d: [%.17g, %.17g]", index,
                  c.minimum.lo, c.minimum.hi);
    for (int probe = 0; probe < 50; probe++) {
      double x[MOST_DIM], y[MOST_DIM];
      random_point(&r, &p->ball, x);
      random_point(&r, &p->ball, y);
      const int z = random_between(&r, 0, data->rows - 1);
      const double loss = population_loss(p, z, x), rise = fabs(loss - population_loss(p, z, y));
      EXPECT_SEEDED(fabs(population_risk(p, p->weights, c.minimizer) - c.minimum.hi) < 1e-8,
                    "problem %d", index);
      EXPECT_SEEDED(population_risk(p, p->weights, x) >= c.minimum.lo - 1e-12, "problem %d", index);
      for (int i = 0; i < data->dim; i++) y[i] -= x[i];
      EXPECT_SEEDED(loss <= mpq_get_d(c.bound) + 1e-12 &&
                        rise <= mpq_get_d(c.lipschitz) * ball_norm(&p->ball, y) + 1e-12,
                    "problem %d", index);
    }
    check_clear(&c);
    population_free(p);
    dataset_free(data);
  }
}

/* Whatever is proposed, the four back ends enclose the minimum that the solver finds. */
Test(solver, a_bad_proposal_only_widens_the_bracket) {
  const examiner *const examiners[] = {fastest_examiner(), &examiner_portable, &examiner_mpfr,
                                       &examiner_exact};
  for (int index = 0; index < PROBLEMS; index++) {
    rng r = rng_stream(test_seed(), (uint64_t)index);
    dataset *data = random_data(&r);
    row_groups groups = row_groups_of(data);
    population *p = population_of_groups(data, &groups);
    double x[MOST_DIM], pull[MOST_DIM], tilts[ROWS + MOST_DIM];
    const double least = solve(p, p->weights, 1e-11, x, tilts),
                 noise = ldexp(1, -random_between(&r, 0, 20));
    for (int z = 0; z < groups.count; z++) tilts[z] += noise * random_signed(&r);
    for (int i = 0; i < data->dim; i++) x[i] *= 1 + noise;
    const enclosure e =
        examiners[index % 4]->rows(data, &groups, &(row_proposal){x, tilts, NULL}, pull).minimum;
    EXPECT_SEEDED(e.lo <= least + 1e-12 && least <= e.hi + 1e-9, "%d: %.17g in [%.17g, %.17g]",
                  index, least, e.lo, e.hi);
    row_groups_free(&groups);
    population_free(p);
    dataset_free(data);
  }
}

Test(solver, weights_choose_the_sample) {
  dataset *data = dataset_new();
  data->rows = 4, data->dim = 1;
  data->cells = zeroed(8, sizeof(cell));
  for (int i = 0; i < 8; i++)
    data->cells[i] = i % 2 ? (cell){1, 0, false} : (cell){(uint64_t)i, -1, false};
  population *p = population_of_rows(data);
  double x = 0;
  cr_expect_float_eq(solve(p, (double[]){0.25, 0, 0, 0.75}, 1e-11, &x, NULL), 0.15, 1e-10);
  cr_expect_float_eq(x, 0.6, 1e-9);
  population_free(p);
  dataset_free(data);
}
