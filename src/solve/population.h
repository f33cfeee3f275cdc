/* Losses and their ball in plain doubles, for solvers and experiments. No verdict rests on them. */
#pragma once
#include "../engine/batch.h"
#include "../engine/row_groups.h"

typedef struct {
  norm_kind norm;
  double exponent, radius;
  int dim;
} ball;

/* A loss is `offset` plus a function of its pieces r_k = <slope_k, x> + offset_k. */
typedef enum {
  TERM_KINK,     /* max(low r, high r) */
  TERM_HUBER,    /* r^2 / 2 while |r| <= high, and its tangents beyond */
  TERM_LOGISTIC, /* log(1 + exp(r)) */
  TERM_LARGEST,  /* the largest piece */
  TERM_NORM,     /* high times the norm of the pieces, which is not l-infinity */
  TERM_BALL      /* the solver's own: the pieces must lie in the unit ball */
} term_kind;

typedef struct {
  term_kind kind;
  int first, count; /* its pieces: one, for the first three kinds */
  double low, high, offset;
} term;

typedef struct {
  ball ball;
  int outcomes, pieces;
  term *terms;
  double *weights; /* the probabilities */
  double *slopes;  /* `dim` numbers a piece */
  double *offsets;
} population;

enum {
  POPULATION_MOST_DIM = 1000,
  POPULATION_MOST_NUMBERS = 1 << 26,
  POPULATION_MOST_DECADES = 100
};
#define POPULATION_LIMITS                                                                          \
  "the solver is limited to 1000 dimensions, 2^26 slopes and numbers up to 1e100"

/* Zeroed, but for the ball. */
population *population_new(ball in, int outcomes, int pieces);
void population_free(population *p);

/* Of a problem in rationals. Null past those limits. */
population *population_of_problem(const batch *b);
/* In the data's own units, with one outcome for each group. */
population *population_of_groups(const dataset *data, const row_groups *groups);

static inline const double *piece_slope(const population *p, int piece) {
  return p->slopes + (size_t)piece * (size_t)p->ball.dim;
}

double piece_at(const population *p, int piece, const double *x);
double term_of_pieces(const ball *in, const term *t, const double *r);

/* How many of the first terms are one and the same kink, as the rows of data are. Term z then has
   piece z, and loops over them run on vectors. */
int like_kinks(const population *p);
/* The mean loss where the pieces are r. */
double risk_of_pieces(const population *p, int kinks, const double *r);

double population_loss(const population *p, int z, const double *x);
double population_risk(const population *p, const double *weights, const double *x);

static inline double dot_of(const double *u, const double *v, int dim) {
  double sum = 0;
#pragma omp simd reduction(+ : sum)
  for (int i = 0; i < dim; i++) sum += u[i] * v[i];
  return sum;
}

double ball_norm(const ball *in, const double *x);
double ball_dual(const ball *in, const double *g);
/* The point of the ball that is farthest along g. */
void ball_extreme(const ball *in, const double *g, double *x);
