#include "population.h"
#include "../engine/memory.h"
#include <math.h>

population *population_new(ball in, int outcomes, int pieces) {
  population *p = zeroed(1, sizeof *p);
  *p = (population){.ball = in, .outcomes = outcomes, .pieces = pieces};
  p->terms = zeroed((size_t)outcomes, sizeof *p->terms);
  p->weights = zeroed((size_t)outcomes, sizeof *p->weights);
  p->slopes = zeroed((size_t)pieces * (size_t)in.dim, sizeof *p->slopes);
  p->offsets = zeroed((size_t)pieces, sizeof *p->offsets);
  return p;
}

void population_free(population *p) {
  if (!p) return;
  free(p->terms);
  free(p->weights);
  free(p->slopes);
  free(p->offsets);
  free(p);
}

static double exponent_of(const ball *in) {
  return in->norm == NORM_LP   ? in->exponent
         : in->norm == NORM_L1 ? 1
         : in->norm == NORM_L2 ? 2
                               : INFINITY;
}

static double conjugate_of(const ball *in) { return 1 / (1 - 1 / exponent_of(in)); }

static double power_norm(const double *x, int dim, double p) {
  double largest = 0, sum = 0;
  for (int i = 0; i < dim; i++) largest = fabs(x[i]) > largest ? fabs(x[i]) : largest;
  if (largest == 0 || isinf(p)) return largest;
  for (int i = 0; i < dim; i++) {
    const double size = fabs(x[i]) / largest;
    sum += p == 1 ? size : p == 2 ? size * size : pow(size, p);
  }
  return largest * (p == 2 ? sqrt(sum) : pow(sum, 1 / p));
}

double ball_norm(const ball *in, const double *x) {
  return power_norm(x, in->dim, exponent_of(in));
}
double ball_dual(const ball *in, const double *g) {
  return power_norm(g, in->dim, conjugate_of(in));
}

void ball_extreme(const ball *in, const double *g, double *x) {
  const double dual = ball_dual(in, g), power = conjugate_of(in) - 1;
  bool spent = dual == 0; /* l1 spends its whole radius on one coordinate */
  for (int i = 0; i < in->dim; i++) {
    x[i] = spent || g[i] == 0 ? 0 : copysign(in->radius * pow(fabs(g[i]) / dual, power), g[i]);
    spent = spent || (in->norm == NORM_L1 && x[i] != 0);
  }
}

double piece_at(const population *p, int piece, const double *x) {
  return dot_of(piece_slope(p, piece), x, p->ball.dim) + p->offsets[piece];
}

static inline double kink_value(const term *t, double r) {
  const double left = t->low * r, right = t->high * r;
  return left > right ? left : right;
}

double term_of_pieces(const ball *in, const term *t, const double *r) {
  double value = *r;
  if (t->kind == TERM_KINK) value = kink_value(t, *r);
  if (t->kind == TERM_HUBER)
    value = fabs(*r) < t->high ? *r * *r / 2 : t->high * (fabs(*r) - t->high / 2);
  if (t->kind == TERM_LOGISTIC) value = fmax(*r, 0) + log1p(exp(-fabs(*r)));
  if (t->kind == TERM_NORM) value = t->high * ball_norm(in, r);
  for (int k = 1; t->kind == TERM_LARGEST && k < t->count; k++) value = fmax(value, r[k]);
  return value + t->offset;
}

int like_kinks(const population *p) {
  const term *t = p->terms;
  int z = 0;
  while (z < p->outcomes && t[z].kind == TERM_KINK && t[z].low == t->low && t[z].high == t->high &&
         t[z].offset == 0)
    z++;
  return z;
}

double risk_of_pieces(const population *p, int kinks, const double *r) {
  const term kink = *p->terms;
  double sum = 0;
#pragma omp simd reduction(+ : sum) simdlen(4)
  for (int z = 0; z < kinks; z++) sum += p->weights[z] * kink_value(&kink, r[z]);
  for (int z = kinks; z < p->outcomes; z++)
    sum += p->weights[z] * term_of_pieces(&p->ball, p->terms + z, r + p->terms[z].first);
  return sum;
}

double population_loss(const population *p, int z, const double *x) {
  const term *t = p->terms + z;
  double few[8] = {0}, *r = t->count <= 8 ? few : zeroed((size_t)t->count, sizeof *r);
  for (int k = 0; k < t->count; k++) r[k] = piece_at(p, t->first + k, x);
  const double value = term_of_pieces(&p->ball, t, r);
  if (r != few) free(r);
  return value;
}

double population_risk(const population *p, const double *weights, const double *x) {
  double sum = 0;
  for (int z = 0; z < p->outcomes; z++)
    if (weights[z] != 0) sum += weights[z] * population_loss(p, z, x);
  return sum;
}
