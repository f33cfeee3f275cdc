#include "batch.h"
#include "memory.h"
#include <math.h>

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

batch *batch_new(const shape *s, int count, number_kind numbers) {
  batch *b = zeroed(1, sizeof *b);
  b->shape = *s;
  b->shape.losses = NULL;
  b->losses = zeroed((size_t)s->outcomes, sizeof *b->losses);
  lay_out(b, s);
  if (b->at.width > BATCH_MOST_NUMBERS) {
    batch_free(b);
    return NULL;
  }
  b->counts = zeroed((size_t)s->outcomes, sizeof *b->counts);
  if (s->outcomes > 0) b->counts[0] = 1;
  b->boxes = zeroed((size_t)s->box_count, sizeof *b->boxes);
  b->count = count;
  if (numbers == OF_DOUBLES) {
    b->doubles = zeroed(numbers_in(b), sizeof *b->doubles);
    return b;
  }
  b->rationals = zeroed(numbers_in(b), sizeof *b->rationals);
  for (size_t i = 0; i < numbers_in(b); i++) mpq_init(b->rationals + i);
  return b;
}

void batch_free(batch *b) {
  if (!b) return;
  for (size_t i = 0; b->rationals && i < numbers_in(b); i++) mpq_clear(b->rationals + i);
  free(b->rationals);
  free(b->doubles);
  free(b->boxes);
  free(b->counts);
  free(b->losses);
  free(b);
}

double *batch_row(const batch *b, int index) {
  return b->doubles + (size_t)index * (size_t)b->at.width;
}

static bool exponents_exceed_one(const batch *b) {
  for (size_t at = AT_EXPONENT; at < numbers_in(b); at += (size_t)b->at.width)
    if (b->doubles ? b->doubles[at] <= 1 : mpq_cmp_ui(b->rationals + at, 1, 1) <= 0) return false;
  return true;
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
  bool finite = true;
  for (size_t i = 0; b->doubles && i < numbers_in(b); i++) finite &= isfinite(b->doubles[i]) != 0;
  if (!finite) return "a number is not finite";
  if (s->norm == NORM_LP && !exponents_exceed_one(b)) return "the norm's exponent is not above 1";
  return s->family == FAMILY_ERM ? erm_flaw(b) : NULL;
}
