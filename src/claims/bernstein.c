#include "../../specs/lemmas/bernstein_tail.acsl"
#include "../bounds/tail_bounds.h"
#include "../problem/distribution.h"
#include "../problem/tail.h"
#include "../problem/vectors.h"
#include "instance.h"
#include "outcome.h"

/*@ requires VariableFormed(in) && \valid_read(k);
    assigns \nothing;
    ensures meaning: MEANS(\result,
      BernsteinPremises(TheWeights(in), TheValues(in), Value(in->variable.high), in->samples,
                        Value(in->variable.level)),
      Bernstein(TheWeights(in), TheValues(in), Value(in->variable.high), in->samples,
                Value(in->variable.level), K(0), K(1)),
      BernsteinProved(K(0), K(1)));
    ensures slack: SLACK_IS(\result,
      BernsteinBound(Variance(TheWeights(in), TheValues(in)), Value(in->variable.high),
                     in->samples, Value(in->variable.level), K(0), K(1))
      - Probability(TheWeights(in), in->samples,
                    TotalAtLeast(TheValues(in), Value(in->variable.level)))); */
PROVED outcome bernstein(const instance *in, const constants *k) {
  if (in->samples < 1) return judge_premises(answer_of(false));
  const num constant = k->at[0], range = k->at[1], zero = num_int(0);
  const vector p = in->variable.weights, v = in->variable.values;
  const num reach = in->variable.high, t = in->variable.level;
  const answer positive = answer_and(answer_lt(zero, reach), answer_lt(zero, t));
  const answer bounded = vector_within(v, num_neg(reach), reach);
  const answer centered = answer_and(distribution_check(p), answer_eq(vector_dot(p, v), zero));
  const answer premises = answer_and(positive, answer_and(bounded, centered));
  const tail high = lower_tail(p, vector_scaled(num_int(-1), v), in->samples, num_neg(t));
  if (!high.computed) return judge_premises(premises);
  const num variance = distribution_variance(p, v);
  const num bound = bernstein_bound(variance, reach, in->samples, t, constant, range);
  return judge(premises, high.probability, bound);
}

/*@ assigns \nothing; ensures printed: BernsteinPrinted(RESULT_K(0), RESULT_K(1)); */
PROVED constants bernstein_printed(void) {
  return (constants){{num_int(2), num_div(num_int(2), num_int(3))}};
}

/*@ assigns \nothing; ensures best: BernsteinProved(RESULT_K(0), RESULT_K(1)); */
PROVED constants bernstein_best(void) { return bernstein_printed(); }

/*@ requires \valid_read(k); assigns \nothing;
    ensures covered: \result ==> BernsteinProved(K(0), K(1)); */
PROVED mask bernstein_covered(const constants *k) {
  return constants_reach(k, bernstein_best(), 2);
}
