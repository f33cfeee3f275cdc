/* The proved functions of one row, summed over a dataset. What is trusted here is that a cell is
   loaded as its value, and that each row is added once. The sum goes by halves, so that rounding
   grows with the logarithm of the rows and memory does not grow at all. */
#pragma once
#include "../problem/ridge.h"
#include "examiner.h"
#include <math.h>

enum { LOW_BITS = 30 };

typedef struct {
  const dataset *data;
  const row_proposal *proposed;
  norm norm;
  ridge row;
  vector point; /* the weights over the radius */
  num tens[1 << CHAR_BIT];
  num *kept; /* a slope, while the scratch memory under it is given back */
  num_scope outer;
  mpq_t exact;
} row_reader;

typedef struct {
  minorant below;
  num value;
  ridge_limits limits;
} row_sum;

static inline num load_whole(uint64_t k) {
  if (k <= INT_MAX) return num_int((int)k);
  const num upper = num_mul(num_int(1 << LOW_BITS), load_whole(k >> LOW_BITS));
  return num_add(upper, num_int((int)(k & ((1 << LOW_BITS) - 1))));
}

/* MPFR expects the default rounding. */
static inline num load_exact(row_reader *r) {
  num_end(r->outer);
  const num value = num_of_rational(r->exact);
  r->outer = num_begin();
  return value;
}

static inline num load_double(row_reader *r, double x) {
  mpq_set_d(r->exact, x);
  return load_exact(r);
}

static inline num load_cell(row_reader *r, cell c) {
  if (c.exponent == CELL_SPILLED) return cell_exact(r->data, c, r->exact), load_exact(r);
  const num whole = load_whole(c.digits);
  const num size = c.exponent == 0 ? whole : num_mul(whole, r->tens[c.exponent - CELL_SPILLED]);
  return c.negative ? num_neg(size) : size;
}

static inline row_sum sum_row(row_reader *r, int z) {
  const cell *cells = dataset_row(r->data, z);
  r->row.target = load_cell(r, cells[0]);
  r->row.features = vector_empty(r->data->dim);
  for (int i = 1; i <= r->data->dim; i++)
    r->row.features = vector_append(r->row.features, load_cell(r, cells[i]));
  num tilt = load_double(r, r->proposed->tilts[z]);
  if (r->proposed->trims) tilt = num_add(tilt, load_double(r, r->proposed->trims[z]));
  const ridge_limits unknown = {num_unknown(), num_unknown()};
  return (row_sum){ridge_minorant(&r->row, tilt), ridge_at(&r->row, r->point),
                   r->proposed->trims ? unknown : ridge_least_limits(&r->row, &r->norm)};
}

static row_sum sum_rows(row_reader *r, int first, int count) {
  if (count == 1) return sum_row(r, first);
  void *mark = scratch_mark();
  const row_sum a = sum_rows(r, first, count / 2);
  const row_sum b = sum_rows(r, first + count / 2, count - count / 2);
  row_sum sum = {
      minorant_sum(a.below, b.below),
      num_add(a.value, b.value),
      {num_max(a.limits.lipschitz, b.limits.lipschitz), num_max(a.limits.bound, b.limits.bound)}};
  if (count < 16) return sum;
  const int d = r->data->dim;
  for (int i = 0; i < d; i++) r->kept[i] = vector_at(sum.below.slope, i);
  scratch_release(mark);
  sum.below.slope = vector_empty(d);
  for (int i = 0; i < d; i++) sum.below.slope = vector_append(sum.below.slope, r->kept[i]);
  return sum;
}

static inline void load_reader(row_reader *r) {
  const dataset *data = r->data;
  r->norm = (norm){data->norm, num_of_rational(data->exponent)};
  r->row = (ridge){data->shape, num_of_rational(data->low), num_of_rational(data->high),
                   .radius = num_of_rational(data->radius)};
  for (int exponent = CELL_SPILLED + 1; exponent <= INT8_MAX; exponent++) {
    cell_exact(data, (cell){1, (int8_t)exponent, false}, r->exact);
    r->tens[exponent - CELL_SPILLED] = num_of_rational(r->exact);
  }
  r->point = vector_empty(data->dim);
  for (int i = 0; i < data->dim; i++) {
    mpq_set_d(r->exact, r->proposed->weights[i]);
    mpq_div(r->exact, r->exact, data->radius);
    r->point = vector_append(r->point, num_of_rational(r->exact));
  }
  r->kept = (num *)scratch_take((size_t)data->dim * sizeof(num));
}

/* The precondition of the proved code. */
static inline bool profile_formed(const dataset *data) {
  mpq_t sum;
  mpq_init(sum);
  mpq_add(sum, data->low, data->high);
  const bool even = mpq_sgn(sum) == 0;
  mpq_clear(sum);
  const bool unit = mpq_sgn(data->low) == 0 && mpq_cmp_ui(data->high, 1, 1) == 0;
  return mpq_sgn(data->low) <= 0 && mpq_sgn(data->high) >= 0 &&
         (data->shape == PROFILE_KINK || (data->shape == PROFILE_HUBER ? even : unit));
}

static inline enclosure enclose_if(mask has_low, num low, mask has_high, num high) {
  return (enclosure){mask_lane(has_low, 0) ? num_enclosure(low, 0).lo : -INFINITY,
                     mask_lane(has_high, 0) ? num_enclosure(high, 0).hi : INFINITY};
}

static row_findings examine_rows(const dataset *data, const row_proposal *proposed, double *pull) {
  if (data->rows < 1 || !profile_formed(data) ||
      (data->norm == NORM_LP && mpq_cmp_ui(data->exponent, 1, 1) <= 0))
    return (row_findings){{-INFINITY, INFINITY}, INFINITY, INFINITY};
  void *mark = scratch_mark();
  row_reader r = {.data = data, .proposed = proposed};
  mpq_init(r.exact);
  load_reader(&r);
  r.outer = num_begin();
  const row_sum sum = sum_rows(&r, 0, data->rows);
  const num rows = num_int(data->rows), zero = num_int(0);
  const num floor = num_div(minorant_floor(&r.norm, sum.below), rows);
  const mask inside = num_le(norm_primal(&r.norm, r.point), num_int(1));
  /* No loss of a row is negative. */
  const num low = num_max(zero, num_select(sum.below.valid, floor, zero));
  const row_findings found = {enclose_if(mask_of(true), low, inside, num_div(sum.value, rows)),
                              num_enclosure(sum.limits.lipschitz, 0).hi,
                              num_enclosure(sum.limits.bound, 0).hi};
  for (int i = 0; i < data->dim; i++) {
    const enclosure e = num_enclosure(num_div(vector_at(sum.below.slope, i), r.row.radius), 0);
    pull[i] = (e.lo + e.hi) / 2;
  }
  num_end(r.outer);
  mpq_clear(r.exact);
  scratch_release(mark);
  return found;
}
