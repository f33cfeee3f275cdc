#include "../problem/distribution.h"
#include "../problem/lookup.h"
#include "instance.h"
#include "outcome.h"

/*@ logic Statistic TheStatistic(instance *in) = Lookup(TheValues(in), \length(TheWeights(in)));

    predicate LookupFormed(instance *in) =
      \valid_read(in) && FullTable(TheValues(in), \length(TheWeights(in)), in->samples); */

/*@ assigns \nothing;
    ensures Value(\result) == McdiarmidRadius(n, Value(c0), Value(delta), Value(constant)); */
PROVED num mcdiarmid_radius(int n, num c0, num delta, num constant) {
  const num odds = num_log(num_div(num_int(2), delta));
  const num square = num_mul(num_mul(constant, odds), num_int(n));
  return num_mul(c0, num_sqrt(num_max(num_int(0), square)));
}

/*@ requires LookupFormed(in) && \valid_read(k);
    assigns \nothing;
    ensures meaning: MEANS(\result,
      McdiarmidPremises(TheWeights(in), TheStatistic(in), in->samples, Value(in->variable.high),
                        TheDelta(in)),
      Mcdiarmid(TheWeights(in), TheStatistic(in), in->samples, Value(in->variable.high),
                TheDelta(in), K(0)),
      McdiarmidProved(K(0)));
    ensures slack: SLACK_WITHIN(\result,
      TheDelta(in) - McdiarmidChance(TheWeights(in), TheStatistic(in), in->samples,
        McdiarmidRadius(in->samples, Value(in->variable.high), TheDelta(in), K(0)))); */
PROVED outcome mcdiarmid(const instance *in, const constants *k) {
  const vector p = in->variable.weights, values = in->variable.values;
  const int m = vector_size(p), n = in->samples;
  const num c0 = in->variable.high, delta = in->delta, zero = num_int(0);
  const answer likely = answer_and(answer_lt(zero, delta), answer_le(delta, num_int(2)));
  const answer basics = answer_and(answer_and(distribution_check(p), likely), answer_lt(zero, c0));
  if (affordable_count(m, n, 1) == 0) return judge_premises(basics);
  const answer premises = answer_and(basics, answer_le(lookup_swing(values, m, n), c0));
  /*@ assert DECIDES(premises,
        McdiarmidPremises(TheWeights(in), TheStatistic(in), n, Value(c0), Value(delta))); */
  const bracket radius = bracket_of(mcdiarmid_radius(n, c0, delta, k->at[0]));
  //@ assert Between(radius, McdiarmidRadius(n, Value(c0), Value(delta), K(0)));
  const bracket chance = table_tail(lookup_deviations(values, p, n), radius);
  /*@ assert premises.yes ==> Between(chance, McdiarmidChance(TheWeights(in), TheStatistic(in), n,
                                          McdiarmidRadius(n, Value(c0), Value(delta), K(0)))); */
  return judge_brackets(premises, chance, bracket_of(delta));
}

/*@ assigns \nothing; ensures printed: McdiarmidPrinted(RESULT_K(0)); */
PROVED constants mcdiarmid_printed(void) { return (constants){{num_div(num_int(1), num_int(2))}}; }

/*@ assigns \nothing; ensures best: McdiarmidProved(RESULT_K(0)); */
PROVED constants mcdiarmid_best(void) { return mcdiarmid_printed(); }

/*@ requires \valid_read(k); assigns \nothing;
    ensures covered: \result ==> McdiarmidProved(K(0)); */
PROVED mask mcdiarmid_covered(const constants *k) {
  return constants_reach(k, mcdiarmid_best(), 1);
}
