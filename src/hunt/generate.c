#include "generate.h"
#include "../engine/statements.h"
#include "../propose/cover.h"
#include <limits.h>
#include <math.h>

enum { MOST_RANDOM_DIM = 256 };

geometry random_geometry(rng *r, int dim) {
  static const double exponents[] = {1.125, 1.5, 2.5, 3, 8};
  const norm_kind kind = (norm_kind)random_between(r, NORM_L1, NORM_LP);
  return (geometry){kind, exponents[random_between(r, 0, 4)], dim};
}

bool is_euclidean(statement_id id) {
  return id == THEOREM_1 || id == THEOREM_1_SHARP || id == CLAIM_4 || id == CLAIM_5 ||
         id == CLAIM_6 || id == EQUATION_2 || id == THEOREM_1_INCLUSION;
}

geometry geometry_for(statement_id id, rng *r, int dim) {
  return is_euclidean(id) ? (geometry){NORM_L2, 2, dim} : random_geometry(r, dim);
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
  const double radius = least_radius[dim] * pow(2.5 / least_radius[dim], random_fraction(r));
  batch *b = propose_cover(random_geometry(r, dim), radius, count);
  for (int index = 0; b && index < count; index++)
    batch_row(b, index)[AT_RADIUS] *= 1 + random_fraction(r) / 20;
  return b;
}

bool is_theorem(statement_id id) {
  return id == THEOREM_1 || id == THEOREM_2 || id == THEOREM_1_SHARP || id == THEOREM_2_SHARP;
}

static bool is_enumerated(statement_id id) {
  return id == COROLLARY_10 || id == COROLLARY_10_REPAIRED || id == EQUATION_2 ||
         id == CONTRACTION || id == SYMMETRIZATION;
}

int generate_most_dim(statement_id id) {
  if (statements[id].family == FAMILY_COVER) return COVER_MOST_DIM;
  if (statements[id].family != FAMILY_ERM) return 0;
  if (is_theorem(id)) return 2;
  return is_enumerated(id) ? 32 : INT_MAX;
}

batch *generate(statement_id id, rng *r, int dim, int count) {
  const int most = generate_most_dim(id);
  if (dim > most) return NULL;
  switch (statements[id].family) {
  case FAMILY_COVER: return generate_cover(r, dim, count);
  case FAMILY_VARIABLE: return generate_variable(id, r, count);
  case FAMILY_LOOKUP: return generate_lookup(r, count);
  case FAMILY_SIZES: return generate_sizes(id, r, count);
  case FAMILY_ERM: break;
  }
  while (dim < 1 || dim > most) dim = random_dim(r);
  if (is_theorem(id)) return generate_theorem(id, r, dim, count);
  if (is_enumerated(id)) return generate_enumerable(id, r, dim, count);
  return generate_erm(id, r, dim, count);
}
