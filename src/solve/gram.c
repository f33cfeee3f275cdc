#include "gram.h"
#include "../engine/memory.h"
#include "population.h"
#include <math.h>
#include <stddef.h>
#include <string.h>

enum { BLOCK = 64 };

static double *row_of(const gram *g, int i) { return g->lower + (ptrdiff_t)i * g->dim; }

gram gram_new(int dim) {
  const size_t d = (size_t)dim;
  return (gram){dim, 0, zeroed(d * d, sizeof(double)), zeroed((d + 1) * BLOCK, sizeof(double)),
                zeroed(d * BLOCK, sizeof(double))};
}

void gram_free(gram *g) {
  free(g->lower);
  free(g->plain);
  free(g->weighed);
}

void gram_reset(gram *g) {
  memset(g->lower, 0, (size_t)g->dim * (size_t)g->dim * sizeof *g->lower);
  g->waiting = 0;
}

/* Two entries at a time share their loads; `plain` has a spare column for that. */
static void add_waiting(gram *g) {
  for (int i = 0; i < g->dim; i++)
    for (int j = 0; j <= i; j += 2) {
      const double *u = g->weighed + (ptrdiff_t)i * BLOCK, *v = g->plain + (ptrdiff_t)j * BLOCK;
      double first = 0, second = 0;
#pragma omp simd reduction(+ : first, second) simdlen(4)
      for (int k = 0; k < g->waiting; k++) {
        first += u[k] * v[k];
        second += u[k] * v[BLOCK + k];
      }
      row_of(g, i)[j] += first;
      if (j < i) row_of(g, i)[j + 1] += second;
    }
  g->waiting = 0;
}

void gram_add(gram *g, double weight, const double *row) {
  if (weight == 0) return;
  for (int i = 0; i < g->dim; i++) {
    g->plain[i * BLOCK + g->waiting] = row[i];
    g->weighed[i * BLOCK + g->waiting] = weight * row[i];
  }
  if (++g->waiting == BLOCK) add_waiting(g);
}

void gram_factor(gram *g, double ridge) {
  add_waiting(g);
  for (int i = 0; i < g->dim; i++) {
    double *row = row_of(g, i);
    for (int j = 0; j < i; j++) row[j] = (row[j] - dot_of(row, row_of(g, j), j)) / row_of(g, j)[j];
    const double pivot = row[i] * (1 + ridge) - dot_of(row, row, i);
    row[i] = pivot > 1e-15 * fabs(row[i]) ? sqrt(pivot) : INFINITY;
  }
}

void gram_forward(const gram *g, double *v) {
  for (int i = 0; i < g->dim; i++) v[i] = (v[i] - dot_of(row_of(g, i), v, i)) / row_of(g, i)[i];
}

void gram_backward(const gram *g, double *v) {
  for (int i = g->dim - 1; i >= 0; i--) {
    v[i] /= row_of(g, i)[i];
    for (int j = 0; j < i; j++) v[j] -= row_of(g, i)[j] * v[i];
  }
}

void gram_solve(const gram *g, double *v) {
  gram_forward(g, v);
  gram_backward(g, v);
}
