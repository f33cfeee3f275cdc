#include "parts.h"
#include <math.h>

geometry numbered_geometry(int index, int dim) {
  static const geometry norms[NORMS] = {{NORM_L2, 0, 0},   {NORM_L1, 0, 0},    {NORM_LINF, 0, 0},
                                        {NORM_LP, 3, 0},   {NORM_LP, 1.5, 0},  {NORM_LP, 8, 0},
                                        {NORM_LP, 2.5, 0}, {NORM_LP, 1.125, 0}};
  return (geometry){norms[index].kind, norms[index].exponent, dim};
}

int pick_norm(const order *wanted, chooser *c) {
  enum { FIRST_LP = 3, LP_NORMS = NORMS - FIRST_LP };
  const int choice =
      statements[wanted->id].euclidean ? 0 : pick(c, 0, (FIRST_LP + 1) * LP_NORMS - 1);
  return choice < FIRST_LP * LP_NORMS ? choice / LP_NORMS : FIRST_LP + choice % LP_NORMS;
}

/* Equal weights on s coordinates; in l2 s is a square, and in lp only the axes are rational. */
void fill_boundary(chooser *c, geometry in, column *point, column *normal) {
  enter(c, ABOUT_SPACE);
  const int growth = in.kind == NORM_L2 ? 4 : 2, turn = pick(c, 0, 255);
  int support = 1;
  for (int steps = pick(c, 0, 7); steps > 0; steps--)
    if (in.kind != NORM_LP && support * growth <= in.dim) support *= growth;
  const double size = in.kind == NORM_L1   ? 1.0 / support
                      : in.kind == NORM_L2 ? 1 / sqrt(support)
                                           : 1;
  const int start = turn / 2 % (in.dim - support + 1);
  for (int i = 0; i < in.dim; i++) point[i] = normal[i] = every(0);
  if (in.kind == NORM_L1 || in.kind == NORM_LINF)
    add_noise(c, 1, in.kind == NORM_L1 ? normal : point, in.dim);
  for (int i = 0; i < support; i++) {
    const double sign = turn >> i % 8 & 1 ? -1 : 1;
    point[start + i] = every(sign * size);
    normal[start + i] = every(sign / (size * support));
  }
}

int pick_outcomes(chooser *c, int fewest, int most, int *sections) {
  int count = 0;
  for (int z = 0; z < most; z++) {
    enter(c, ABOUT_OUTCOME_0 + z);
    const bool present = z == 1 ? pick(c, 0, 7) > 0 : sometimes(c);
    if (present || z < fewest) sections[count++] = ABOUT_OUTCOME_0 + z;
  }
  return count;
}

void fill_shares(chooser *c, const int *sections, int count, double total, column *shares) {
  column left = every(64);
  for (int z = 0; z < count; z++) {
    enter(c, sections[z]);
    const int others = count - 1 - z;
    const column wish = column_round(left * dial(c, SHORT), 1);
    const column share =
        others ? column_max(every(1), column_min(wish, left - (double)others)) : left;
    shares[z] = share * (total / 64);
    left -= share;
  }
}

column small_fraction(chooser *c, int most_halvings) {
  const double scale = ldexp(1, -pick(c, 0, most_halvings));
  return scale * (1 - dial(c, LONG) / 2);
}
