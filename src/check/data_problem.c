/* A dataset as a problem in the paper's own terms: on the unit ball, with L and c at most 1. */
#include "../engine/memory.h"
#include "../propose/rationals.h"
#include "../propose/rough.h"
#include "steps.h"
#include <math.h>

/* The residual of a row is row[0] + <row + 1, x>. */
static void load_residual(const dataset *data, int z, mpq_ptr row) {
  for (int i = 0; i <= data->dim; i++) {
    cell_exact(data, dataset_row(data, z)[i], row + i);
    if (i > 0) mpq_mul(row + i, row + i, data->radius), mpq_neg(row + i, row + i);
  }
}

static void add_scaled_residual(batch *b, mpq_srcptr factor, mpq_srcptr row, int slope,
                                int offset) {
  rationals_add_scaled(b->rationals + offset, factor, row, 1);
  rationals_add_scaled(b->rationals + slope, factor, row + 1, b->shape.dim);
}

/* A Huber loss is divided by the unit when its residual and threshold are divided by the root. */
static void fill_loss(const check *c, int z, mpq_srcptr row, mpq_srcptr root) {
  batch *b = c->instance;
  const loss_layout *at = b->losses + z;
  mpq_t factor;
  mpq_init(factor);
  mpq_set_ui(b->rationals + b->at.weights + z, 1, (unsigned long)c->data->rows);
  if (at->shape.kind == LOSS_QUADRATIC) {
    mpq_inv(factor, root);
    add_scaled_residual(b, factor, row, at->vectors, at->shift);
    mpq_div(b->rationals + at->threshold, c->data->high, root);
  }
  for (int k = 0; at->shape.kind == LOSS_MAX_AFFINE && k < 2; k++) {
    mpq_div(factor, k ? c->data->high : c->data->low, c->unit);
    add_scaled_residual(b, factor, row, at->vectors + k * c->dim, at->offsets + k);
  }
  mpq_clear(factor);
}

static batch *allocate(const dataset *data) {
  loss_shape *losses = zeroed((size_t)data->rows, sizeof *losses);
  for (int z = 0; z < data->rows; z++)
    losses[z] = (loss_shape){data->shape == PROFILE_HUBER ? LOSS_QUADRATIC : LOSS_MAX_AFFINE, 2};
  const shape s = {FAMILY_ERM, data->norm, data->dim, data->rows, .losses = losses};
  batch *b = batch_new(&s, 1, OF_RATIONALS);
  free(losses);
  return b;
}

/* The least square of a number of three digits that reaches both L times the radius and c. */
static void choose_unit(check *c, mpq_srcptr steepness, mpq_ptr root) {
  const double most = mpq_get_d(mpq_cmp(steepness, c->bound) > 0 ? steepness : c->bound);
  set_rounded(root, most > 0 ? sqrt(most) * (1 + 1e-12) : 1, 3, MPFR_RNDU);
  mpq_mul(c->unit, root, root);
}

static void fill(check *c) {
  mpq_ptr numbers = c->instance->rationals, row = rationals_new(c->dim + 2),
          root = row + c->dim + 1;
  mpq_mul(numbers + AT_LIPSCHITZ, c->lipschitz, c->data->radius);
  choose_unit(c, numbers + AT_LIPSCHITZ, root);
  mpq_div(numbers + AT_LIPSCHITZ, numbers + AT_LIPSCHITZ, c->unit);
  mpq_div(numbers + AT_BOUND, c->bound, c->unit);
  mpq_set(numbers + AT_EXPONENT, c->data->exponent);
  c->gives = GIVES_LIPSCHITZ | GIVES_BOUND;
  for (int z = 0; z < c->data->rows; z++) {
    load_residual(c->data, z, row);
    fill_loss(c, z, row, root);
  }
  rationals_free(row, c->dim + 2);
}

void pose_data(check *c) {
  const dataset *data = c->data;
  if (data->shape == PROFILE_LOGISTIC)
    c->obstacle = "the statements are evaluated in exact fractions, which the logistic loss leaves";
  else if (!c->asked->any_named && (long long)data->rows * data->dim > CHECK_MOST_UNASKED_CELLS)
    c->obstacle = "past the limit of 4096 rows times weights; name a statement to evaluate it";
  else if (c->instance = allocate(data), !c->instance)
    c->obstacle = "past the limit of 2097152 exact numbers in one problem";
  else
    fill(c);
}
