#include "../../specs/lemmas/untruncated.acsl"
#include "../problem/setting.h"
#include "../problem/signs.h"
#include "instance.h"
#include "outcome.h"

/*@ requires ProblemFormed(p); assigns \nothing;
    ensures Value(\result) == DeepestUpto(ProblemOf(p), Size(p->weights)); */
PROVED num deepest(const problem *p) {
  const int m = vector_size(p->weights);
  num depth = num_int(0);
  /*@ loop invariant 0 <= z <= m && Value(depth) == DeepestUpto(ProblemOf(p), z);
      loop assigns z, depth; loop variant m - z; */
  for (int z = 0; z < m; z++)
    depth = num_max(depth, depth_along(p, matrix_row(p->subgradients, z)));
  return depth;
}

/*@ assigns \nothing; ensures Value(\result) == Value(constant) * Value(a) - Value(a); */
PROVED num gain(num constant, num a) { return num_mul(num_sub(constant, num_int(1)), a); }

/*@ requires ErmFormed(in) && \valid_read(k);
    assigns \nothing;
    ensures meaning: MEANS(\result,
      ContractionPremises(TheProblem(in), TheSample(in)),
      Contraction(TheProblem(in), TheSample(in), K(0)),
      ContractionProved(K(0)));
    ensures slack: SLACK_WITHIN(\result,
      K(0) * LinearRad(TheProblem(in), TheSample(in))
      - TruncatedRadAt(TheProblem(in), TheSample(in))); */
PROVED outcome contraction(const instance *in, const constants *k) {
  const problem *p = &in->erm.problem;
  const answer premises = setting_check(p, problem_evaluate(p, in->erm.point));
  const draws s = draws_to_sign(p, in->erm.counts);
  //@ assert Draws(s) == TheSample(in);
  if (s.size == 0) return judge_premises(premises);
  const num linear = sample_rad(&p->space.norm, p->subgradients, s) /*@ ghost (p->space.dim) */;
  //@ assert Value(linear) == LinearRad(TheProblem(in), TheSample(in));
  if (mask_all(num_le(deepest(p), num_int(0)))) {
    //@ assert premises.yes ==> Untruncated(TheProblem(in), TheSample(in));
    return judge(premises, num_int(0), gain(k->at[0], linear));
  }
  const bracket bound = bracket_of(num_mul(k->at[0], linear));
  return judge_brackets(premises, truncated_rad(p, s), bound);
}

/*@ assigns \nothing; ensures printed: ContractionPrinted(RESULT_K(0)); */
PROVED constants contraction_printed(void) { return (constants){{num_int(1)}}; }

/*@ assigns \nothing; ensures best: ContractionProved(RESULT_K(0)); */
PROVED constants contraction_best(void) { return contraction_printed(); }

/*@ requires \valid_read(k); assigns \nothing;
    ensures covered: \result ==> ContractionProved(K(0)); */
PROVED mask contraction_covered(const constants *k) {
  return constants_reach(k, contraction_best(), 1);
}
