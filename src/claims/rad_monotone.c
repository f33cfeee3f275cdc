#include "../../specs/rad_monotone.acsl"
#include "../bounds/rad.h"
#include "instance.h"
#include "outcome.h"

/*@ logic real TheRad(instance *in, integer n) =
      Rad(Primal(&in->sizes.space.norm), in->sizes.space.dim, n); */

/*@ requires SizesFormed(in) && \valid_read(k);
    assigns \nothing;
    ensures meaning: MEANS(\result,
      RadMonotonePremises(Primal(&in->sizes.space.norm), in->sizes.space.dim, in->samples),
      RadMonotone(Primal(&in->sizes.space.norm), in->sizes.space.dim, in->samples, K(0)),
      RadMonotoneProved(K(0)));
    ensures slack:
      SLACK_WITHIN(\result, K(0) * TheRad(in, in->samples) - TheRad(in, in->samples + 1)); */
PROVED outcome rad_monotone(const instance *in, const constants *k) {
  const space *s = &in->sizes.space;
  const int n = in->samples;
  const answer premises = answer_of(n >= 1);
  if (n < 1 || n == INT_MAX) return judge_premises(premises);
  //@ ghost norm_is_standard(&s->norm, s->dim);
  const bracket bound = bracket_scaled(k->at[0], rad(&s->norm, s->dim, n));
  //@ assert Between(bound, K(0) * TheRad(in, n));
  return judge_brackets(premises, rad(&s->norm, s->dim, n + 1), bound);
}

/*@ assigns \nothing; ensures printed: RadMonotonePrinted(RESULT_K(0)); */
PROVED constants rad_monotone_printed(void) { return (constants){{num_int(1)}}; }

/*@ assigns \nothing; ensures best: RadMonotoneProved(RESULT_K(0)); */
PROVED constants rad_monotone_best(void) { return rad_monotone_printed(); }

/*@ requires \valid_read(k); assigns \nothing;
    ensures covered: \result ==> RadMonotoneProved(K(0)); */
PROVED mask rad_monotone_covered(const constants *k) {
  return constants_reach(k, rad_monotone_best(), 1);
}
