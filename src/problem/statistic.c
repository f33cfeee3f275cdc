#include "statistic.h"
#include "../../specs/lemmas/tally.acsl"
#include "budget.h"
#include "signs.h"
#include "vectors.h"

/*@ requires DrawsFormed(s); assigns \nothing;
    ensures Weighs(Coords(\result), Draws(s), s.outcomes); */
PROVED vector shares_of(draws s) {
  vector tally = vector_repeated(num_int(0), s.outcomes);
  /*@ loop invariant 0 <= j <= s.size && Size(tally) == s.outcomes;
      loop invariant Coords(tally) == DrawsTallied(Draws(s), s.outcomes, j);
      loop assigns j, tally; loop variant s.size - j; */
  for (int j = 0; j < s.size; j++) tally = vector_bumped(tally, draw_at(s, j), num_int(1));
  const vector shares = vector_scaled(num_div(num_int(1), num_int(s.size)), tally);
  //@ assert Coords(shares) == Shares(Draws(s), s.outcomes);
  return shares;
}

/*@ requires ProblemFormed(p) && DrawsFormed(s) && s.outcomes == Size(p->weights); assigns \nothing;
    ensures Value(\result) == GradientErrorAt(ProblemOf(p), Draws(s)); */
PROVED num gradient_error(const problem *p, draws s) {
  const vector empirical = matrix_mix(shares_of(s), p->subgradients, p->space.dim);
  //@ assert Coords(empirical) == EmpiricalGradient(ProblemOf(p), Draws(s));
  const vector gradient = matrix_mix(p->weights, p->subgradients, p->space.dim);
  return vector_squares(vector_minus(empirical, gradient));
}

/*@ requires ProblemFormed(p) && DrawsFormed(s) && s.outcomes == Size(p->weights); assigns \nothing;
    ensures Setting(ProblemOf(p)) ==>
      Between(\result, ValueOn(StatisticOf(kind, ProblemOf(p)), Draws(s))); */
PROVED bracket statistic_on(const problem *p, statistic kind, draws s) {
  if (kind == OF_GRADIENT_ERROR) return bracket_of(gradient_error(p, s));
  if (kind == OF_REP) return rep_bracket(p, shares_of(s));
  return truncated_rad(p, s);
}

/*@ requires ProblemFormed(p) && 1 <= n; assigns \nothing;
    ensures 0 <= \result && (\result != 0 ==> \result == SampleCount(Size(p->weights), n)); */
PROVED int affordable_samples(const problem *p, statistic kind, int n) {
  const int m = vector_size(p->weights);
  const long long width = (long long)m + p->space.dim;
  const int steps = kind == OF_TRUNCATED_RAD ? affordable_count(2, n, width) : n;
  if (steps == 0 || width > BUDGET_NUMBERS) return 0;
  return affordable_count(m, n, steps * width);
}

PROVED tabulation tabulate(const problem *p, statistic kind, int n) {
  const int m = vector_size(p->weights), count = affordable_samples(p, kind, n);
  vector low = vector_empty(count), high = vector_empty(count);
  if (count == 0) return (tabulation){false, {low, low, high}};
  /*@ loop invariant 0 <= k <= count && Size(low) == k && Size(high) == k;
      loop invariant Setting(ProblemOf(p)) ==>
        Brackets(Coords(low), Coords(high), StatisticOf(kind, ProblemOf(p)), m, n, k);
      loop assigns k, low, high; loop variant count - k; */
  for (int k = 0; k < count; k++) {
    const bracket value = statistic_on(p, kind, draws_numbered(k, m, n));
    const vector next_low = vector_append(low, value.low);
    const vector next_high = vector_append(high, value.high);
    /*@ assert Setting(ProblemOf(p)) ==>
          BracketsNext(Coords(low), Coords(high), StatisticOf(kind, ProblemOf(p)), m, n, k,
                       Value(value.low), Value(value.high), Coords(next_low), Coords(next_high)); */
    low = next_low;
    high = next_high;
  }
  return (tabulation){true, {table_likelihoods(p->weights, n, count), low, high}};
}
