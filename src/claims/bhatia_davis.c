#include "../../specs/bhatia_davis.acsl"
#include "../problem/distribution.h"
#include "../problem/vectors.h"
#include "instance.h"
#include "outcome.h"

/*@ requires VariableFormed(in) && \valid_read(k);
    assigns \nothing;
    ensures meaning: MEANS(\result,
      BhatiaDavisPremises(TheWeights(in), TheValues(in), Value(in->variable.low),
                          Value(in->variable.high)),
      BhatiaDavis(TheWeights(in), TheValues(in), Value(in->variable.low),
                  Value(in->variable.high), K(0)),
      BhatiaDavisProved(K(0)));
    ensures slack: SLACK_IS(\result,
      BhatiaDavisBound(TheWeights(in), TheValues(in), Value(in->variable.low),
                       Value(in->variable.high), K(0))
      - Variance(TheWeights(in), TheValues(in))); */
PROVED outcome bhatia_davis(const instance *in, const constants *k) {
  const vector p = in->variable.weights, v = in->variable.values;
  const num low = in->variable.low, high = in->variable.high, mean = vector_dot(p, v);
  const answer bounded = vector_within(v, low, high);
  const answer premises = answer_and(distribution_check(p), bounded);
  const num bound = num_mul(k->at[0], num_mul(num_sub(high, mean), num_sub(mean, low)));
  return judge(premises, distribution_variance(p, v), bound);
}

/*@ assigns \nothing; ensures printed: BhatiaDavisPrinted(RESULT_K(0)); */
PROVED constants bhatia_davis_printed(void) { return (constants){{num_int(1)}}; }

/*@ assigns \nothing; ensures best: BhatiaDavisProved(RESULT_K(0)); */
PROVED constants bhatia_davis_best(void) { return bhatia_davis_printed(); }

/*@ requires \valid_read(k); assigns \nothing;
    ensures covered: \result ==> BhatiaDavisProved(K(0)); */
PROVED mask bhatia_davis_covered(const constants *k) {
  return constants_reach(k, bhatia_davis_best(), 1);
}
