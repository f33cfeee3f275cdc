#include "generate.h"
#include "../engine/statements.h"
#include "../propose/cover.h"
#include <math.h>

enum { MOST_RANDOM_DIM = 256 };

geometry random_geometry(rng *r, int dim) {
  static const double exponents[] = {1.125, 1.5, 2.5, 3, 8};
  const norm_kind kind = (norm_kind)random_between(r, NORM_L1, NORM_LP);
  return (geometry){kind, exponents[random_between(r, 0, 4)], dim};
}

/* Equal weights on s coordinates; in l2 s is a square, and in lp only the axes are rational. */
void random_boundary(rng *r, geometry in, double *point, double *normal) {
  int support = 1;
  const int growth = in.kind == NORM_L2 ? 4 : 2;
  while (in.kind != NORM_LP && support * growth <= in.dim && !one_in(r, 4)) support *= growth;
  const double size = in.kind == NORM_L1   ? 1.0 / support
                      : in.kind == NORM_L2 ? 1 / sqrt(support)
                                           : 1;
  const int start = random_between(r, 0, in.dim - support);
  for (int i = 0; i < in.dim; i++) {
    const double sign = start <= i && i < start + support ? random_sign(r) : 0;
    point[i] = sign == 0 && in.kind == NORM_LINF ? random_signed(r) : sign * size;
    normal[i] = sign == 0 && in.kind == NORM_L1 ? random_signed(r) : sign / (size * support);
  }
}

/* Small dimensions come most often: they are cheap, and the tight cases live there too. */
static int random_dim(rng *r) {
  if (one_in(r, 512)) return MOST_RANDOM_DIM;
  return random_between(r, 1, one_in(r, 64) ? MOST_RANDOM_DIM : one_in(r, 8) ? 24 : 4);
}

static batch *generate_cover(rng *r, int dim, int count) {
  static const double least_radius[] = {[1] = 0.01, [2] = 0.15, [3] = 0.7};
  if (dim == 0) dim = one_in(r, 8) ? 3 : random_between(r, 1, 2);
  if (dim > COVER_MOST_DIM) return NULL;
  const double radius = least_radius[dim] * pow(2.5 / least_radius[dim], random_fraction(r));
  batch *b = propose_cover(random_geometry(r, dim), radius, count);
  for (int index = 0; b && index < count; index++)
    batch_row(b, index)[AT_EPSILON] *= 1 + random_fraction(r) / 20;
  return b;
}

batch *generate(statement_id id, rng *r, int dim, int count) {
  if (statements[id].family == FAMILY_COVER) return generate_cover(r, dim, count);
  if (statements[id].family == FAMILY_VARIABLE) return generate_variable(id, r, count);
  return generate_erm(id, r, dim ? dim : random_dim(r), count);
}
