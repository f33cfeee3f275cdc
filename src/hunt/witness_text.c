#include "witness_text.h"
#include "../engine/statements.h"
#include "../io/norm_name.h"
#include "../propose/estimate.h"
#include <stdlib.h>

static void print_vector(FILE *out, const char *before, mpq_srcptr v, int dim) {
  fputs(before, out);
  for (int i = 0; i < dim; i++) gmp_fprintf(out, "%s%Qd", i ? ", " : dim > 1 ? "(" : "", v + i);
  if (dim > 1) fputc(')', out);
}

/* Adds q times `name` to a sum, and returns whether the sum has a term yet. */
static bool print_term(FILE *out, bool started, mpq_srcptr q, const char *name) {
  if (mpq_sgn(q) == 0) return started;
  mpq_t size;
  mpq_init(size);
  mpq_abs(size, q);
  fputs(mpq_sgn(q) < 0 ? (started ? " - " : "-") : started ? " + " : "", out);
  if (!*name || mpq_cmp_ui(size, 1, 1) != 0) gmp_fprintf(out, "%Qd%s", size, *name ? " " : "");
  fputs(name, out);
  mpq_clear(size);
  return true;
}

static void print_affine(FILE *out, mpq_srcptr slope, int dim, mpq_srcptr offset) {
  bool started = false;
  for (int i = 0; i < dim; i++) {
    char name[16] = "x";
    if (dim > 1) snprintf(name, sizeof name, "x%d", i + 1);
    started = print_term(out, started, slope + i, name);
  }
  if (!print_term(out, started, offset, "")) fputc('0', out);
}

static void print_loss(FILE *out, const batch *b, const loss_layout *at) {
  const int d = b->shape.dim, pieces = at->shape.pieces;
  mpq_srcptr row = b->rationals;
  if (at->shape.kind == LOSS_MAX_AFFINE) {
    for (int k = 0; k < pieces; k++) {
      fputs(k ? ", " : pieces > 1 ? "max(" : "", out);
      print_affine(out, row + at->vectors + (ptrdiff_t)k * d, d, row + at->offsets + k);
    }
    if (pieces > 1) fputc(')', out);
    return;
  }
  if (at->shape.kind == LOSS_DISTANCE) {
    gmp_fprintf(out, "%Qd times the distance from x", row + at->scale);
    print_vector(out, " to ", row + at->vectors, d);
  } else {
    gmp_fprintf(out, "Huber's loss, with threshold %Qd, of (", row + at->threshold);
    print_affine(out, row + at->vectors, d, row + at->shift);
    fputc(')', out);
  }
  if (mpq_sgn(row + at->offsets)) gmp_fprintf(out, ", plus %Qd", row + at->offsets);
}

static void print_problem(FILE *out, const batch *b, int reads) {
  const int d = b->shape.dim;
  mpq_srcptr row = b->rationals;
  batch *rough = batch_copy(b, 0, MOST_LANES, OF_DOUBLES);
  for (int z = 0; z < b->shape.outcomes; z++) {
    fprintf(out, "  f%d(x) = ", z);
    print_loss(out, b, b->losses + z);
    gmp_fprintf(out, "\n      probability %Qd", row + b->at.weights + z);
    if (reads & READS_SAMPLE) fprintf(out, ", %d of the %d draws", b->counts[z], b->shape.samples);
    print_vector(out, ", subgradient at x* ", row + b->at.subgradients + (ptrdiff_t)z * d, d);
    if (reads & READS_POINT)
      fprintf(out, "; about %.6g at x* and %.6g at x",
              estimate_loss(rough, z, rough->columns + b->at.minimizer)[0] + 0,
              estimate_loss(rough, z, rough->columns + b->at.point)[0] + 0);
    fputc('\n', out);
  }
  batch_free(rough);
  print_vector(out, "  x* = ", row + b->at.minimizer, d);
  if (reads & READS_POINT) print_vector(out, "\n  x = ", row + b->at.point, d);
  if (reads & READS_PROBE) print_vector(out, "\n  the second vector = ", row + b->at.probe, d);
  fputc('\n', out);
}

static void print_variable(FILE *out, const batch *b, int reads) {
  mpq_srcptr row = b->rationals;
  for (int z = 0; z < b->shape.outcomes; z++)
    gmp_fprintf(out, "  X = %Qd with probability %Qd\n", row + b->at.values + z,
                row + b->at.weights + z);
  if (reads & READS_LEVEL)
    gmp_fprintf(out, "  M = %Qd\n  t = %Qd\n", row + AT_HIGH, row + AT_LEVEL);
  else
    gmp_fprintf(out, "  low = %Qd\n  high = %Qd\n", row + AT_LOW, row + AT_HIGH);
}

static void print_lookup(FILE *out, const batch *b) {
  const int m = b->shape.outcomes;
  print_vector(out, "  the outcomes 0, 1, ... have probabilities ", b->rationals + b->at.weights,
               m);
  for (int k = 0; k < value_count(&b->shape); k++) {
    for (int j = 0, left = k; j < b->shape.samples; j++, left /= m)
      fprintf(out, j ? ", %d" : "\n  h(%d", left % m);
    gmp_fprintf(out, ") = %Qd", b->rationals + b->at.values + k);
  }
  gmp_fprintf(out, "\n  c0 = %Qd\n", b->rationals + AT_HIGH);
}

static void print_packing(FILE *out, const batch *b) {
  gmp_fprintf(out, "  eps = %Qd\n  these points are over 2 eps apart:", b->rationals + AT_RADIUS);
  for (ptrdiff_t k = 0; k < b->shape.packing_size; k++)
    print_vector(out, k ? ", " : " ", b->rationals + b->at.packing + k * b->shape.dim,
                 b->shape.dim);
  fputc('\n', out);
}

void print_witness(FILE *out, const batch *b, statement_id id) {
  const int reads = statements[id].reads;
  const family kind = b->shape.family;
  mpq_srcptr row = b->rationals;
  char *norm = norm_name(b->shape.norm, row + AT_EXPONENT);
  if (b->shape.dim > 0)
    fprintf(out, "  K is the unit ball of %s, with d = %d\n", norm, b->shape.dim);
  free(norm);
  if (kind == FAMILY_ERM) print_problem(out, b, reads);
  if (kind == FAMILY_VARIABLE) print_variable(out, b, reads);
  if (kind == FAMILY_LOOKUP) print_lookup(out, b);
  if (kind == FAMILY_COVER) print_packing(out, b);
  if (kind == FAMILY_ERM || reads & READS_LIMITS)
    gmp_fprintf(out, "  L = %Qd\n  c = %Qd\n", row + AT_LIPSCHITZ, row + AT_BOUND);
  if (reads & READS_SIZE) fprintf(out, "  n = %d\n", b->shape.samples);
  if (kind == FAMILY_SIZES && reads & READS_LEVEL) gmp_fprintf(out, "  n = %Qd\n", row + AT_LEVEL);
  if (reads & READS_EPSILON) gmp_fprintf(out, "  eps = %Qd\n", row + AT_EPSILON);
  if (reads & READS_DELTA) gmp_fprintf(out, "  delta = %Qd\n", row + AT_DELTA);
}
