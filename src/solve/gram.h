/* A sum of weighted outer products, and the linear systems that it is the matrix of. */
#pragma once

typedef struct {
  int dim, waiting;
  double *lower;           /* the sum; and then its Cholesky factor, row by row */
  double *plain, *weighed; /* rows that are not yet added, as columns */
} gram;

gram gram_new(int dim);
void gram_free(gram *g);

void gram_reset(gram *g);
void gram_add(gram *g, double weight, const double *row);

/* Multiplies the diagonal by 1 + ridge first. A direction that is lost to rounding is left out of
   every solution. */
void gram_factor(gram *g, double ridge);

/* In place: by the inverse of the factor, of its transpose, and of the sum. */
void gram_forward(const gram *g, double *v);
void gram_backward(const gram *g, double *v);
void gram_solve(const gram *g, double *v);
