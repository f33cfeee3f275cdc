#include "batch.h"
#include "exact_row.h"
#include "memory.h"
#include <assert.h>
#include <stdint.h>
#include <string.h>

/* The start of the next `rows` x `columns` numbers. Past the limit, `width` stays just above it. */
static int claim(layout *at, int rows, int columns) {
  const int start = at->width;
  const long long end = start + (long long)rows * columns;
  at->width = end > BATCH_MOST_NUMBERS ? BATCH_MOST_NUMBERS + 1 : (int)end;
  return start;
}

static loss_layout lay_out_loss(layout *at, loss_shape s, int dim) {
  const int pieces = s.kind == LOSS_MAX_AFFINE ? s.pieces : 1;
  loss_layout loss = {.shape = {s.kind, pieces}};
  loss.vectors = claim(at, pieces, dim);
  loss.offsets = claim(at, pieces, 1);
  loss.mixing = claim(at, pieces, s.kind == LOSS_MAX_AFFINE);
  loss.scale = claim(at, 1, s.kind == LOSS_DISTANCE);
  loss.shift = claim(at, 1, s.kind == LOSS_QUADRATIC);
  loss.threshold = claim(at, 1, s.kind == LOSS_QUADRATIC);
  return loss;
}

static int lookup_size(const shape *s) {
  long long size = 1;
  for (int j = 0; j < s->samples && s->outcomes > 1 && size <= BATCH_MOST_NUMBERS; j++)
    size *= s->outcomes;
  return size > BATCH_MOST_NUMBERS ? BATCH_MOST_NUMBERS + 1 : (int)size;
}

int value_count(const shape *s) {
  return s->family == FAMILY_LOOKUP     ? lookup_size(s)
         : s->family == FAMILY_VARIABLE ? s->outcomes
                                        : 0;
}

static void lay_out(batch *b, const shape *s) {
  layout *at = &b->at;
  const bool erm = s->family == FAMILY_ERM;
  at->width = AT_ARRAYS;
  at->weights = claim(at, 1, s->outcomes);
  at->values = claim(at, 1, value_count(s));
  at->minimizer = claim(at, erm, s->dim);
  at->point = claim(at, erm, s->dim);
  at->probe = claim(at, erm, s->dim);
  at->multipliers = claim(at, erm, s->outcomes);
  at->subgradients = claim(at, erm * s->outcomes, s->dim);
  for (int z = 0; erm && z < s->outcomes; z++)
    b->losses[z] = lay_out_loss(at, s->losses[z], s->dim);
  at->net = claim(at, s->net_size, s->dim);
  at->packing = claim(at, s->packing_size, s->dim);
}

static size_t numbers_in(const batch *b) { return (size_t)b->count * (size_t)b->at.width; }

/* A search makes a million batches a second, so the small arrays share one allocation. */
static batch *without_numbers(const shape *s) {
  const size_t m = (size_t)s->outcomes, wholes = m + (size_t)s->box_count;
  batch *b = zeroed(1, sizeof *b + m * sizeof *b->losses + wholes * sizeof(int));
  b->shape = *s;
  b->shape.losses = NULL;
  b->losses = (loss_layout *)(b + 1);
  b->counts = (int *)(b->losses + m);
  b->boxes = b->counts + m;
  if (m > 0) b->counts[0] = 1;
  lay_out(b, s);
  return b;
}

batch *batch_new(const shape *s, int count, number_kind numbers) {
  assert(count == 1 || (count == MOST_LANES && numbers == OF_DOUBLES));
  batch *b = without_numbers(s);
  if (b->at.width > BATCH_MOST_NUMBERS) {
    batch_free(b);
    return NULL;
  }
  b->count = count;
  if (numbers == OF_DOUBLES) {
    b->memory = zeroed(numbers_in(b) * sizeof(double) + sizeof(column) + LANES_ALIGNMENT, 1);
    b->doubles = (double *)(b->memory + -(uintptr_t)b->memory % LANES_ALIGNMENT);
    return b;
  }
  b->rationals = zeroed(numbers_in(b), sizeof *b->rationals);
  for (size_t i = 0; i < numbers_in(b); i++) mpq_init(b->rationals + i);
  return b;
}

void batch_free(batch *b) {
  if (!b) return;
  for (size_t i = 0; b->rationals && i < numbers_in(b); i++) mpq_clear(b->rationals + i);
  row_drop_surds(b);
  free(b->rationals);
  free(b->memory);
  free(b);
}

/* With the losses and the sample of b, and no number set. */
static batch *batch_like(const batch *b, shape s, int count, number_kind numbers) {
  loss_shape *losses = zeroed((size_t)s.outcomes, sizeof *losses);
  for (int z = 0; z < s.outcomes; z++) losses[z] = b->losses[z].shape;
  s.losses = losses;
  batch *like = batch_new(&s, count, numbers);
  assert(like);
  free(losses);
  memcpy(like->counts, b->counts, (size_t)s.outcomes * sizeof *b->counts);
  memcpy(like->boxes, b->boxes, (size_t)s.box_count * sizeof *b->boxes);
  return like;
}

batch *batch_without_net(const batch *b) {
  shape s = b->shape;
  s.net_size = s.box_count = 0;
  batch *copy = batch_like(b, s, 1, OF_DOUBLES);
  for (ptrdiff_t i = 0; i < copy->at.width; i++)
    copy->doubles[i] = b->doubles[(i < b->at.net ? i : i - b->at.net + b->at.packing) * b->count];
  return copy;
}

batch *batch_copy(const batch *b, int row, int count, number_kind numbers) {
  batch *copy = batch_like(b, b->shape, count, numbers);
  if (numbers == OF_RATIONALS && b->rationals) return row_copy(copy, 0, b, 0, b->at.width), copy;
  for (int i = 0; i < b->at.width; i++) {
    const double x = b->doubles ? b->doubles[i * b->count + row] : row_estimate(b, i);
    for (int r = 0; numbers == OF_DOUBLES && r < count; r++) copy->doubles[i * count + r] = x;
    if (numbers == OF_RATIONALS) mpq_set_d(copy->rationals + i, x);
  }
  return copy;
}

bool batch_rows_equal(const batch *b, int row, int other) {
  for (int i = 0; row != other && i < b->at.width; i++)
    if (b->columns[i][row] != b->columns[i][other]) return false;
  return true;
}

static bool exponents_exceed_one(const batch *b) {
  if (b->rationals) return mpq_cmp_ui(b->rationals + AT_EXPONENT, 1, 1) > 0;
  for (int row = 0; row < b->count; row++)
    if (b->doubles[AT_EXPONENT * b->count + row] <= 1) return false;
  return true;
}

/* 0 x is 0, unless x is infinite or not a number. Zeros fill the last column. */
static bool all_finite(const batch *b) {
  duo zeros[MOST_LANES / 2] = {{0}};
  for (size_t i = 0; b->doubles && i * MOST_LANES < numbers_in(b); i++)
    EACH_DUO (k) zeros[k] += 0 * duos_of(b->columns + i)[k];
  bool finite = true;
  EACH_DUO (k) finite &= zeros[k][0] + zeros[k][1] == 0;
  return finite;
}

static const char *erm_flaw(const batch *b) {
  bool drawn = false;
  for (int z = 0; z < b->shape.outcomes; z++) {
    if (b->losses[z].shape.pieces < 1) return "a max-affine loss has no piece";
    if (b->counts[z] < 0) return "an outcome is drawn a negative number of times";
    drawn = drawn || b->counts[z] > 0;
  }
  return drawn ? NULL : "the sample is empty";
}

const char *batch_flaw(const batch *b) {
  const shape *s = &b->shape;
  const bool random = s->family != FAMILY_COVER && s->family != FAMILY_SIZES;
  const bool spatial = s->family != FAMILY_VARIABLE && s->family != FAMILY_LOOKUP;
  if (random && s->outcomes < 1) return "there is no outcome";
  if (spatial && s->dim < 1) return "the dimension is not positive";
  if (s->family == FAMILY_LOOKUP && s->samples < 1) return "the sample is empty";
  if (!all_finite(b)) return "a number is not finite";
  if (s->norm == NORM_LP && !exponents_exceed_one(b)) return "the norm's exponent is not above 1";
  return s->family == FAMILY_ERM ? erm_flaw(b) : NULL;
}
