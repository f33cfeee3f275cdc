"""False statements, planted to measure the search: docs/hunt.md.

A fault is a statement with changed constants, a damaged evaluation, or both. Each says why it is
false, and the counterexample that the search certifies is the proof.
"""

from dataclasses import dataclass

TRUE = "answer_of(true)"

# Each edit is a file under src/, some text that stands there once, with [[ ]] around an
# expression, and what replaces the expression.
DAMAGES: dict[str, list[tuple[str, str, str]]] = {
    "plus-epsilon": [("claims/claim_4.c", "[[num_sub(excess, num_mul(constant, in->erm.epsilon))]]",
                      "num_add(excess, num_mul(constant, in->erm.epsilon))")],
    "plus-tangent": [("claims/claim_5.c", "[[vector_dot(view.empirical_gradient, v.at.step)]]",
                      "num_neg(vector_dot(view.empirical_gradient, v.at.step))")],
    "plus-kink": [("problem/rep.c", "vector_floored([[kink]],", "num_neg(kink)")],
    "plus-low": [("claims/bhatia_davis.c", "[[num_sub(mean, low)]]", "num_add(mean, low)")],
    "minus-level": [("claims/bernstein.c", "[[num_neg(t)]]", "t")],
    "plus-rate": [("claims/theorem_1_union.c", "num_exp(num_sub(net, num_div(num_mul([[eps]], n)",
                   "num_neg(eps)")],
    "twice-the-mean": [("claims/claim_6.c", "num_int(in->samples)), [[num_int(2)]])",
                        "num_div(num_int(1), num_int(2))")],
    "rising": [("claims/rad_monotone.c", "s->dim, [[n + 1]]), bound", "n > 1 ? n - 1 : n")],
    "downhill": [("claims/first_order_optimality.c",
                  "return [[judge_certificate((answer){stationary, minimizer_fails(p, at)})]]",
                  "judge(answer_if(mask_and(stationary, at.in_ball.yes)),"
                  " vector_dot(at.gradient, at.step), num_int(0))")],
    "beyond-the-ball": [("claims/subgradient_sum.c",
                         "return [[judge_certificate((answer){split, undercut})]]",
                         "judge(answer_if(split), vector_dot(g, at.step), rise)")],
    "any-gradient": [("claims/premises.c", "setting_is_euclidean(p), [[close]])", TRUE)],
    "any-sample-risk": [("claims/premises.c", "at.in_ball, [[near]])", TRUE)],
    "any-point": [("claims/premises.c", "answer_and([[at.in_ball]], near)", TRUE)],
    "any-rep": [("claims/premises.c", "v.premises, [[representative]])", TRUE)],
    "any-scale": [("problem/setting.c",
                   "[[answer_and(gentle, answer_le(p->space.bound, num_int(1)))]]", TRUE)],
    "any-limits": [("problem/setting.c", "mask_and([[admissible]], touches)", "mask_of(true)")],
    "any-subgradient": [("problem/setting.c", "admissible, [[touches]]))", "mask_of(true)")],
    "any-weights": [("problem/distribution.c", "[[answer_eq(vector_sum(p), num_int(1))]]", TRUE)],
    "any-mean": [("claims/bernstein.c", "[[answer_eq(vector_dot(p, v), zero)]]", TRUE)],
    "any-reach": [("claims/bernstein.c", "answer_and([[bounded]], centered)", TRUE)],
    "any-range": [("claims/bhatia_davis.c", "distribution_check(p), [[bounded]])", TRUE)],
    "any-swing": [("claims/mcdiarmid.c", "[[answer_le(lookup_swing(values, m, n), c0)]]", TRUE)],
    "any-size": [("claims/theorem_1.c", "setting, [[enough]])", TRUE),
                 ("claims/theorem_2_sharp.c", "sensible, [[nets_paid_for(in, k)]])", TRUE),
                 ("claims/theorem_2_sharp.c", "paid, [[linear_part_learnt(in)]])", TRUE),
                 ("claims/lower_bound_coin.c", "eps), [[few]])", TRUE)],
    "any-distance": [("claims/net_rounding.c", "y.in_ball, [[within_net_radius(in)]])", TRUE)],
    "any-bound": [("claims/theorem_2_union.c", "[[answer_le(eps, s->space.bound)]]", TRUE)],
    "any-excess": [("claims/theorem_1_inclusion.c",
                    "[[answer_lt(num_mul(k->at[0], eps), excess)]]", TRUE)],
    "any-minimiser": [("problem/setting.c", "basics.yes, [[optimal]])", "mask_of(true)")],
    "primal-subgradients": [
        ("claims/proposition_3.c", "[[dual_norm]](&p->space.norm, matrix_row", "norm_primal"),
        ("claims/proposition_3.c", "[[norm_primal]](&p->space.norm, e.step)", "norm_dual")],
    "primal-rep": [("problem/rep.c", "[[norm_dual]](&p->space.norm, slope)", "norm_primal")],
    "primal-slopes": [("problem/max_affine.c", "steepness = [[norm_dual]](", "norm_primal")],
    "dual-distance": [("claims/net_rounding.c", "apart = [[norm_primal]](", "norm_dual")],
    "whole-tangents": [("problem/rep.c",
                        "[[vector_floored(kink, matrix_products(p->subgradients, step))]]",
                        "matrix_products(p->subgradients, step)")],
    "whole-rep": [("problem/peak.c", "num_sub([[fall]], num_mul", "num_int(0)")],
}


@dataclass(frozen=True)
class Fault:
    statement: str
    change: str  # a damage and NAME=VALUE, in any number
    why: str


# The search was tuned on these,
TUNED = [
    Fault("corollary-10", "constant=2", "as printed: docs/errata.md"),
    Fault("claim-4", "constant=6.999993", "7 is attained"),
    Fault("claim-5", "constant=6.999993", "7 is attained"),
    Fault("claim-8", "constant=7.999992", "8 is attained"),
    Fault("claim-9", "constant=6.999993", "7 is attained"),
    Fault("proposition-3", "constant=0.999999", "1 is attained"),
    Fault("contraction", "constant=0.999999", "1 is attained"),
    Fault("bhatia-davis", "constant=0.999999", "1 is attained"),
    Fault("claim-6", "constant=23.464", "a rare spike needs over 26"),
    Fault("claim-7", "constant=23.464", "a rare spike needs over 26"),
    Fault("equation-2", "constant=0.99", "one fair toss is 1 from its mean"),
    Fault("mcdiarmid", "constant=0.3", "n heads have chance 2^-n"),
    Fault("bernstein", "range=0", "a rare event is not Gaussian"),
    Fault("lemma-1", "constant=0 numerator=1/2", "a cover has at least one point"),
    Fault("theorem-1", "constant=0.9", "an eps-ERM can have excess 0.95 eps"),
    Fault("theorem-2", "net_term=0 rad_term=0 noise_term=0", "one toss misleads"),
    Fault("theorem-1-sharp", "net_term=0 noise_term=0", "one toss misleads"),
    Fault("lower-bound-coin", "constant=1", "theorem-1-sharp needs 1/6"),
    Fault("net-rounding", "drop=0.33", "a step of eps/3L can lose eps/3"),
    Fault("theorem-1-inclusion", "excess=20", "the tangent can take 7 eps of the excess"),
    Fault("theorem-2-union", "floor=0.477", "the net's term then grows with d"),
    Fault("claim-4", "plus-epsilon", "the divergence is at most the excess"),
    Fault("claim-9", "plus-kink", "the divergence loses 2c"),
    Fault("bernstein", "minus-level", "a sum is usually above -t"),
    Fault("first-order-optimality", "downhill", "G is not 0 on the boundary"),
    Fault("claim-4", "any-gradient", "the sample can hide the whole slope"),
    Fault("claim-5", "any-point", "beyond K the tangent falls without end"),
    Fault("claim-8", "any-sample-risk", "the divergence is then unbounded"),
    Fault("claim-6", "any-scale", "the exponent scales with the losses"),
    Fault("bernstein", "any-mean", "a drift passes any level"),
    Fault("bhatia-davis", "any-range", "the range can be a point"),
    Fault("theorem-1", "any-size", "one toss misleads"),
    Fault("theorem-1-inclusion", "any-excess", "x can be x*"),
    Fault("proposition-3", "primal-subgradients", "(1, 1) is 1-Lipschitz in l1"),
    Fault("corollary-10-repaired", "primal-slopes", "in linf a slope counts d times too little"),
    Fault("claim-7", "whole-tangents", "a divergence can be 2L, far above c"),
    Fault("claim-5", "any-minimiser", "the tangent can fall"),
]

# and these were held out until it was: docs/hunt.md has their first score.
HELD_OUT = [
    Fault("claim-4", "erm_slack=5.001", "7 is attained at 5"),
    Fault("claim-9", "rep_bound=2.001", "7 is attained at 2"),
    Fault("corollary-10-repaired", "constant=3", "n rare tosses give Rep near 4"),
    Fault("symmetrization", "constant=1.9", "a rare slope needs over 1.999"),
    Fault("bernstein", "constant=1/2", "the central limit needs 2"),
    Fault("rad-monotone", "constant=0.999999", "Rad is the same at 2k and 2k + 1 on the line"),
    Fault("theorem-1", "net_term=0 noise_term=0", "one toss misleads"),
    Fault("theorem-2", "constant=1/2", "an eps-ERM can have excess 0.6 eps"),
    Fault("theorem-2-sharp", "constant=1/2", "an eps-ERM can have excess 0.6 eps"),
    Fault("lower-bound-feldman", "constant=1", "theorem-1-sharp needs 1/2"),
    Fault("net-rounding", "constant=1.3", "a step of eps/3L can add eps/3"),
    Fault("theorem-2-inclusion", "excess=20", "the tangent can take 7 eps of the excess"),
    Fault("theorem-1-union", "noise_term=15.3", "4/15.3 is above 1/4"),
    Fault("claim-5", "plus-tangent", "a linear loss counts twice"),
    Fault("bhatia-davis", "plus-low", "the bound can be negative"),
    Fault("theorem-1-union", "plus-rate", "the bound is above 1"),
    Fault("claim-6", "twice-the-mean", "a mean is usually below twice itself"),
    Fault("rad-monotone", "rising", "Rad falls from 1 to 1/2 on the line"),
    Fault("subgradient-sum", "beyond-the-ball", "a normal of K is no subgradient outside it"),
    Fault("claim-4", "any-sample-risk", "a linear loss has no divergence"),
    Fault("claim-9", "any-rep", "the sample can hide the whole slope"),
    Fault("claim-7", "any-limits", "c can be as small as one likes"),
    Fault("claim-6", "any-subgradient", "divergences of both signs concentrate slowly"),
    Fault("equation-2", "any-scale", "the error scales with the losses"),
    Fault("bernstein", "any-reach", "a rare event is not Gaussian"),
    Fault("bhatia-davis", "any-weights", "too much mass adds variance"),
    Fault("mcdiarmid", "any-swing", "c0 can be as small as one likes"),
    Fault("theorem-2-sharp", "any-size", "one toss misleads"),
    Fault("lower-bound-coin", "any-size", "enough samples succeed"),
    Fault("net-rounding", "any-distance", "the net point can be x*"),
    Fault("theorem-2-union", "any-bound", "the term in c^2 is then too small for delta"),
    Fault("claim-9", "primal-rep", "in linf Rep counts d times too little"),
    Fault("net-rounding", "dual-distance constant=4/3 drop=1/3", "in l1 a step is d times longer"),
    Fault("corollary-10-repaired", "whole-rep", "Rep then ranges over 2L, far above c"),
    Fault("claim-8", "whole-tangents", "a tangent can fall 2L while Rep sees 2c"),
    Fault("claim-8", "any-minimiser", "the tangent can fall"),
    Fault("theorem-1-inclusion", "any-minimiser", "the tangent can fall"),
]
