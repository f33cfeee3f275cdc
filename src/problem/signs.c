#include "signs.h"
#include "../../specs/lemmas/tally.acsl"
#include "budget.h"
#include "dual.h"
#include "vectors.h"

/*@ assigns \nothing; ensures Value(\result) == (Value(a) + Value(b)) / 2.0; */
PROVED num halfway(num a, num b) { return num_div(num_add(a, b), num_int(2)); }

/*@ requires NormFormed(n) && DrawsFormed(s) && Shaped(RowsOf(a), s.outcomes, Size(v));
    requires 0 <= j <= s.size; decreases j; assigns \nothing;
    ensures Value(\result) ==
      SignMean(Primal(n), Size(v), Drawn(RowsOf(a), Draws(s)), Coords(v), j); */
PROVED num sign_mean(const norm *n, matrix a, draws s, vector v, int j) {
  if (j == 0) return dual_norm(n, v);
  const vector g = matrix_row(a, draw_at(s, j - 1));
  //@ assert Coords(g) == \nth(Drawn(RowsOf(a), Draws(s)), j - 1);
  const num plus = sign_mean(n, a, s, vector_plus(v, g), j - 1);
  return halfway(plus, sign_mean(n, a, s, vector_minus(v, g), j - 1));
}

PROVED num sample_rad(const norm *n, matrix a, draws s) /*@ ghost (int d) */ {
  const vector zero = vector_scaled(num_int(0), matrix_row(a, draw_at(s, 0)));
  //@ assert Coords(zero) == Scaled(0.0, \nth(Drawn(RowsOf(a), Draws(s)), 0));
  return num_div(sign_mean(n, a, s, zero, s.size), num_int(s.size));
}

/*@ requires ProblemFormed(p) && DrawsFormed(s) && s.outcomes == Size(p->weights) == Size(w);
    requires 0 <= j <= s.size; decreases j; assigns \nothing;
    ensures Setting(ProblemOf(p)) ==>
      Between(\result, PeakMean(ProblemOf(p), Draws(s), Coords(w), j)); */
PROVED bracket peak_mean(const problem *p, draws s, vector w, int j) {
  if (j == 0) return peak(p, w);
  const int z = draw_at(s, j - 1);
  const vector up = vector_bumped(w, z, num_int(1)), down = vector_bumped(w, z, num_int(-1));
  //@ assert Coords(up) == Bumped(Coords(w), \nth(Draws(s), j - 1), 1.0);
  //@ assert Coords(down) == Bumped(Coords(w), \nth(Draws(s), j - 1), -1.0);
  /*@ assert 2.0 * PeakMean(ProblemOf(p), Draws(s), Coords(w), j) ==
             PeakMean(ProblemOf(p), Draws(s), Coords(up), j - 1) +
             PeakMean(ProblemOf(p), Draws(s), Coords(down), j - 1); */
  const bracket plus = peak_mean(p, s, up, j - 1), minus = peak_mean(p, s, down, j - 1);
  const num low = halfway(plus.low, minus.low);
  return (bracket){low, halfway(plus.high, minus.high)};
}

PROVED bracket truncated_rad(const problem *p, draws s) {
  const bracket total = peak_mean(p, s, vector_repeated(num_int(0), s.outcomes), s.size);
  return bracket_divided(total, s.size);
}

PROVED draws draws_to_sign(const problem *p, const int *counts) {
  const int m = vector_size(p->weights);
  draws s = draws_counted(counts, m);
  if (m > BUDGET_OUTCOMES || affordable_count(2, s.size, (long long)m + p->space.dim) == 0)
    s.size = 0;
  return s;
}
