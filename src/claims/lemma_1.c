#include "../../specs/lemma_1.acsl"
#include "../problem/power.h"
#include "instance.h"
#include "outcome.h"

/*@ requires \valid_read(in) && CoverFormed(&in->cover) && \valid_read(k);
    assigns \nothing;
    ensures meaning: MEANS(\result,
      Lemma1Premises(Primal(&in->cover.norm), in->cover.dim, Value(in->cover.radius)),
      Lemma1(Primal(&in->cover.norm), in->cover.dim, Value(in->cover.radius), K(0), K(1)),
      Lemma1Proved(K(0), K(1)));
    ensures slack: SLACK_IS(\result,
      Lemma1Bound(in->cover.dim, Value(in->cover.radius), K(0), K(1))
      - \length(RowsOf(\result.holds ? in->cover.net : in->cover.packing))); */
PROVED outcome lemma_1(const instance *in, const constants *k) {
  const num constant = k->at[0], numerator = k->at[1];
  const cover *c = &in->cover;
  const answer premises = answer_lt(num_int(0), c->radius);
  const num bound = natural_power(num_add(constant, num_div(numerator, c->radius)), c->dim);
  const num most = num_int(matrix_rows(c->net)), least = num_int(matrix_rows(c->packing));
  /* A large net refutes nothing, and a small packing confirms nothing. */
  const mask holds = mask_and(mask_and(premises.yes, num_le(most, bound)), cover_has_net(c));
  const mask crowded = mask_and(premises.yes, num_lt(bound, least));
  const mask violated = mask_and(crowded, cover_has_packing(c));
  //@ ghost norm_is_standard(&c->norm, c->dim);
  return (outcome){holds, violated, premises.no, num_sub(bound, num_select(holds, most, least)),
                   least};
}

/*@ assigns \nothing; ensures printed: Lemma1Printed(RESULT_K(0), RESULT_K(1)); */
PROVED constants lemma_1_printed(void) { return (constants){{num_int(2), num_int(2)}}; }

/*@ assigns \nothing; ensures best: Lemma1Proved(RESULT_K(0), RESULT_K(1)); */
PROVED constants lemma_1_best(void) { return (constants){{num_int(1), num_int(2)}}; }

/*@ requires \valid_read(k); assigns \nothing;
    ensures covered: \result ==> Lemma1Proved(K(0), K(1)); */
PROVED mask lemma_1_covered(const constants *k) { return constants_reach(k, lemma_1_best(), 2); }
