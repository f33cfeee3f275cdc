/* A population from each of the two exact forms. */
#include "population.h"
#include <math.h>
#include <stddef.h>

static bool is_moderate(mpq_srcptr q) {
  return fabs(mpq_get_d(q)) <= pow(10, POPULATION_MOST_DECADES);
}

static int piece_count(const batch *b, int z) {
  const loss_shape s = b->losses[z].shape;
  return s.kind == LOSS_DISTANCE ? b->shape.dim * (b->shape.norm == NORM_LINF ? 2 : 1) : s.pieces;
}

/* In l-infinity a distance is the largest of 2 d pieces. */
static void fill_distance(population *p, term *t, const loss_layout *at, mpq_srcptr row) {
  const int d = p->ball.dim;
  const bool cube = p->ball.norm == NORM_LINF;
  t->kind = cube ? TERM_LARGEST : TERM_NORM;
  t->high = mpq_get_d(row + at->scale);
  t->offset = mpq_get_d(row + at->offsets);
  for (int k = 0; k < t->count; k++) {
    const double slope = !cube ? 1 : k < d ? t->high : -t->high;
    p->slopes[(ptrdiff_t)(t->first + k) * d + k % d] = slope;
    p->offsets[t->first + k] = -slope * mpq_get_d(row + at->vectors + k % d);
  }
}

static void fill_term(population *p, term *t, const loss_layout *at, mpq_srcptr row) {
  if (at->shape.kind == LOSS_DISTANCE) {
    fill_distance(p, t, at, row);
    return;
  }
  const bool quadratic = at->shape.kind == LOSS_QUADRATIC;
  t->kind = quadratic ? TERM_HUBER : TERM_LARGEST;
  for (int i = 0; i < t->count * p->ball.dim; i++)
    p->slopes[(ptrdiff_t)t->first * p->ball.dim + i] = mpq_get_d(row + at->vectors + i);
  for (int k = 0; k < t->count; k++)
    p->offsets[t->first + k] = mpq_get_d(row + (quadratic ? at->shift : at->offsets + k));
  if (!quadratic) return;
  t->high = mpq_get_d(row + at->threshold);
  t->low = -t->high;
  t->offset = mpq_get_d(row + at->offsets);
}

population *population_of_problem(const batch *b) {
  const shape *s = &b->shape;
  long long pieces = 0;
  for (int z = 0; z < s->outcomes; z++) pieces += piece_count(b, z);
  if (s->dim > POPULATION_MOST_DIM || pieces > POPULATION_MOST_NUMBERS / s->dim ||
      !is_moderate(b->rationals + AT_EXPONENT))
    return NULL;
  for (int at = b->losses[0].vectors; at < b->at.net; at++)
    if (!is_moderate(b->rationals + at)) return NULL;
  const ball in = {s->norm, mpq_get_d(b->rationals + AT_EXPONENT), 1, s->dim};
  population *p = population_new(in, s->outcomes, (int)pieces);
  for (int z = 0, first = 0; z < s->outcomes; first += p->terms[z++].count) {
    p->terms[z] = (term){.first = first, .count = piece_count(b, z)};
    p->weights[z] = mpq_get_d(b->rationals + b->at.weights + z);
    fill_term(p, p->terms + z, b->losses + z, b->rationals);
  }
  return p;
}

population *population_of_groups(const dataset *data, const row_groups *groups) {
  static const term_kind kinds[] = {
      [PROFILE_KINK] = TERM_KINK, [PROFILE_HUBER] = TERM_HUBER, [PROFILE_LOGISTIC] = TERM_LOGISTIC};
  const ball in = {data->norm, mpq_get_d(data->exponent), mpq_get_d(data->radius), data->dim};
  const double low = mpq_get_d(data->low), high = mpq_get_d(data->high);
  const int count = groups->count;
  population *p = population_new(in, count, count);
  double *slope = p->slopes;
  for (int z = 0; z < count; z++) {
    const cell *row = dataset_row(data, groups->firsts[z]);
    p->terms[z] = (term){kinds[data->shape], z, 1, low, high, 0};
    p->weights[z] = (double)groups->sizes[z] / data->rows;
    p->offsets[z] = cell_estimate(data, row[0]);
    for (int i = 1; i <= data->dim; i++) *slope++ = -cell_estimate(data, row[i]);
  }
  return p;
}
