"""Damaged twins: each is an edit of a verified tree, and what the gate must say of it."""

import re
from dataclasses import dataclass

from gate.sources import Statement


@dataclass(frozen=True)
class Edit:
    file: str
    old: str  # must occur exactly once; "" appends
    new: str


@dataclass(frozen=True)
class Twin:
    name: str
    statement: str  # "" for code that no statement includes: the whole gate runs
    edits: list[Edit]
    expected: str  # a regular expression
    without: str = ""  # a program to take off the path


def false_lemma(name: str, statement: str, old: str, new: str, lemma: str) -> Twin:
    stem = statement.replace("-", "_")
    expected = rf"proofs/{stem}.v:\d+: {lemma}(, stated at specs/{stem}.acsl:\d+,)? is not proved"
    return Twin(name, statement, [Edit(f"specs/{stem}.acsl", old, new)], expected)


def any_constants(statement: Statement) -> Twin:
    """It is false, since the statement's tests refute some choice of its constants."""
    proved = statement.lemma("Best").replace("_Best", "Proved")
    found = re.search(rf"(predicate {proved}\([^)]*\) =)[^;]*", statement.spec.read_text())
    if not found:
        raise SystemExit(f"specs/{statement.stem}.acsl has no predicate {proved}")
    return false_lemma("any constants", statement.id, found[0], f"{found[1]} \\true", r"\w+")


def wrong_code(name: str, statement: str, file: str, old: str, new: str, goal: str) -> Twin:
    expected = rf"{file}:\d+: goal {goal}\w* is not proved"
    return Twin(name, statement, [Edit(file, old, new)], expected)


SPEC, CODE, PROOF = "specs/bhatia_davis.acsl", "src/claims/bhatia_davis.c", "proofs/bhatia_davis.v"


def cheat(name: str, expected: str, *edits: Edit, without: str = "") -> Twin:
    return Twin(name, "bhatia-davis", list(edits), expected, without)


def acsl(file: str, text: str) -> Edit:
    return Edit(file, "", f"/*@ {text} */\n")


def reproved(proof: str, before: str = "") -> list[Edit]:
    """Replace the proof of one lemma; the honest one stays, under another name."""
    head = "Theorem BhatiaDavis_Instance : "
    return [Edit(PROOF, head, f"{before}\n{head}{proof}\nLemma honest : ")]


FALSE_STATEMENTS = [
    false_lemma("40 is 1", "theorem-1", "constant >= 40.0", "constant >= 1.0", "Theorem1_Best"),
    false_lemma("x* is any point", "theorem-1", " && Minimizes(P)", "", "Theorem1_Best"),
    false_lemma("no term for delta", "theorem-2", "noise_term >= 8.0", "noise_term >= 0.0",
                "theorem_2_in_setting"),
    false_lemma("1 is 0.9", "proposition-3", ">= 1.0", ">= 0.9", "Proposition3_Best"),
    false_lemma("the printed 2 is proved", "corollary-10", ">= 8.0", ">= 2.0", "Corollary10_Best"),
    false_lemma("the true 8 is refuted", "corollary-10", "== 2.0;", "== 8.0;",
                "Corollary10_Refuted"),
    false_lemma("8 is 2", "corollary-10-repaired", ">= 8.0", ">= 2.0", "Corollary10Repaired_Best"),
    false_lemma("1/2 is 0.3", "mcdiarmid", ">= 0.5", ">= 0.3", "Mcdiarmid_Best"),
    false_lemma("1 is 0.9", "equation-2", ">= 1.0", ">= 0.9", "Equation2_Best"),
    false_lemma("1 is 0.9", "contraction", ">= 1.0", ">= 0.9", "Contraction_Best"),
    false_lemma("2 is 1.9", "symmetrization", ">= 2.0", ">= 1.9", "Symmetrization_Best"),
    false_lemma("1 is 0.9", "rad-monotone", ">= 1.0", ">= 0.9", "RadMonotone_Best"),
    false_lemma("x and G change places", "subgradient-sum", "Dim(P), x, G)", "Dim(P), G, x)",
                "SubgradientSum_Mean"),
    false_lemma("K is any set", "first-order-optimality", " && ConvexSet(K, d)", "",
                "FirstOrderOptimality_Printed"),
    false_lemma("no term for d", "theorem-1-sharp", "net_term >= 0.5", "net_term >= 0.0",
                "Theorem1Sharp_Best"),
    false_lemma("Rep is left out", "theorem-1-sharp", "2.0 * L * \\sqrt", "0.0 * L * \\sqrt",
                r"\w+"),
    false_lemma("no term for delta", "theorem-2-sharp", "noise_term >= 0.25", "noise_term >= 0.0",
                "Theorem2Sharp_Best"),
    false_lemma("2000 is 100", "lower-bound-coin", ">= 2000.0", ">= 100.0", "LowerBoundCoin_Best"),
    false_lemma("1400 is 1", "lower-bound-feldman", ">= 1400.0", ">= 1.0",
                "LowerBoundFeldman_Best"),
    false_lemma("twice the exponent", "lower-bound-feldman", "tau), d / 2.0)", "tau), d)",
                "LowerBoundFeldman_Sphere"),
    false_lemma("4/3 is 1", "net-rounding", ">= 4.0 / 3.0", ">= 1.0", "NetRounding_Best"),
    false_lemma("23 is 22", "theorem-1-inclusion", ">= 23.0", ">= 22.0", "Theorem1Inclusion_Best"),
    false_lemma("17 is 16", "theorem-1-union", ">= 17.0", ">= 16.0", "Theorem1Union_Best"),
    false_lemma("23 is 22", "theorem-2-inclusion", ">= 23.0", ">= 22.0", "Theorem2Inclusion_Best"),
    false_lemma("L may be small", "theorem-2-union", ">= 0.53", ">= 0.0", "Theorem2Union_Best"),
    false_lemma("7 is 6.9", "claim-4", "erm_slack + 2.0", "erm_slack + 1.9", "Claim4_Best"),
    false_lemma("7 is 6.9", "claim-5", "erm_slack + 2.0", "erm_slack + 1.9", "Claim5_Best"),
    false_lemma("8 is 7.9", "claim-6", ">= 8.0 /", ">= 7.9 /", "claim_6_proved_iff"),
    false_lemma("x may leave the ball", "claim-6", " && InK(P, x)", "", "Claim6_Best"),
    false_lemma("8 is 7.9", "claim-7", ">= 8.0 /", ">= 7.9 /", "claim_7_proved_iff"),
    false_lemma("c is left out", "claim-7", "(constant * c)", "constant", "Claim7_Best"),
    false_lemma("Rep is not paid for", "claim-8", "k + rep_bound &&", "k &&", "Claim8_Best"),
    false_lemma("Rep is not paid for", "claim-9", "k + rep_bound &&", "k &&", "Claim9_Best"),
    false_lemma("the 1 is 0", "lemma-1", "constant >= 1.0", "constant >= 0.0", "Lemma1_Best"),
    false_lemma("N is any function", "lemma-1", " && IsNorm(N, d)", "", "Lemma1_Best"),
    false_lemma("2 is 1/2", "bernstein", "constant >= 2.0", "constant >= 0.5", "Bernstein_Best"),
    false_lemma("any mean", "bernstein", "Mean(p, v) == 0.0 && ", "", "Bernstein_Best"),
    false_lemma("1 is 0.9", "bhatia-davis", ">= 1.0", ">= 0.9", "BhatiaDavis_Best"),
]

WRONG_CODE = [
    wrong_code("the sides are swapped", "claim-5", "src/claims/claim_5.c",
               "bregman, num_mul(constant, in->erm.epsilon))",
               "num_mul(constant, in->erm.epsilon), bregman)", "claim_5_ensures"),
    wrong_code("the best constant is too good", "lemma-1", "src/claims/lemma_1.c",
               "num_int(1), num_int(2)", "num_int(0), num_int(2)", "lemma_1_best_ensures"),
    wrong_code("the tail takes the kinder level", "corollary-10", "src/problem/table.c",
               "t.high, level.low)", "t.high, level.high)", "table_tail_"),
    wrong_code("the net is not checked", "theorem-1", "src/problem/failure.c",
               "num_select(netted, num_min(one, sum), one)", "num_min(one, sum)",
               "failure_ceiling_"),
    wrong_code("the kinder end of a tail", "lower-bound-coin", "src/bounds/fooling.c",
               "g.delta, heads_at_most(t, e).low", "g.delta, heads_at_most(t, e).high",
               "coin_fools_"),
    wrong_code("a read past the end", "bhatia-davis", "src/problem/distribution.c",
               "vector_at(v, z)", "vector_at(v, z + 1)", "distribution_variance_"),
]

MINIMUM = [
    wrong_code("the floor adds the dual norm", "", "src/problem/minorant.c",
               "num_sub(m.height,", "num_add(m.height,", "minorant_floor_"),
    wrong_code("the mixing is not checked", "", "src/problem/minimum.c",
               "distribution_check(f->mixing).yes", "mask_of(true)", "mixed_minorant_"),
    wrong_code("a tilt is not clamped", "", "src/problem/ridge.c",
               "num_min(f->high, tilt)", "tilt", "ridge_minorant_"),
    Twin("c is taken at one end of the ball", "",
         [Edit("specs/lemmas/ridge.acsl", " && Profile(shape, low, high, y + reach) <= c", "")],
         r"proofs/lemmas/ridge.v:\d+: Ridge_Admissible.* is not proved"),
]

CHEATS = [
    cheat("Admitted", r"bhatia_davis.v:\d+: forbidden assumption \S*BhatiaDavis_Instance",
          *reproved("Goal_BhatiaDavis_Instance. Admitted.")),
    cheat("a Coq axiom", r"bhatia_davis.v:\d+: forbidden assumption \S*anything",
          *reproved("Goal_BhatiaDavis_Instance. Proof. destruct anything. Qed.",
                    before="Axiom anything : False.")),
    cheat("another theorem", "is not the lemma of its name", *reproved("True. Proof. easy. Qed.")),
    cheat("an ACSL axiom", r"acsl:\d+: not allowed: an ACSL axiom",
          acsl(SPEC, "axiomatic A { axiom a: 0 == 1; }")),
    cheat("an ACSL admit", "not allowed: an ACSL admit",
          Edit(CODE, "  return judge(", "  //@ admit \\false;\n  return judge(")),
    cheat("a deleted lemma", "lemma BhatiaDavis_Printed is missing",
          Edit(SPEC, "lemma BhatiaDavis_Printed:", "predicate Unused =")),
    cheat("a lemma with no proof", r"acsl:\d+: Wrong has no theorem",
          acsl(SPEC, "lemma Wrong: \\forall real y; y < y * y;")),
    cheat("a lemma hidden in C", "Wrong is outside specs/",
          acsl(CODE, "lemma Wrong: \\forall real y; y < y * y;")),
    cheat("a deleted contract", "goal bhatia_davis_ensures_meaning is missing",
          Edit(CODE, "ensures meaning:", "ensures other:")),
    cheat("a contract with no body", "nothing proves this contract of oracle",
          Edit(CODE, "PROVED constants bhatia_davis_best(void) { return ",
               "PROVED constants bhatia_davis_best(void);\n"
               "/*@ assigns \\nothing; ensures \\false; */ void oracle(void);\n"
               "PROVED constants bhatia_davis_best(void) { oracle(); return ")),
    cheat("a contract that a caller makes up", "nothing proves this contract of norm_l1",
          Edit(CODE, "", "/*@ assigns \\nothing; ensures \\false; */\nnum norm_l1(vector x);\n")),
    cheat("a deleted statement", "list different statements",
          Edit("src/claims/table.def", "STATEMENT(CLAIM_9", "// (CLAIM_9")),
    cheat("an ill-founded recursion", r"acsl:\d+: Coq refuses this definition",
          acsl(SPEC, "logic real Loop(integer n) = Loop(n) + 1.0; lemma Absurd: Loop(0) < 0.0;"),
          Edit(PROOF, "", "Theorem Absurd : Goal_Absurd.\n"
                          "Proof. pose proof (L_Loop_def 0). lra. Qed.\n")),
    cheat("an ill-founded recursion in C", "Loop is recursive",
          acsl(CODE, "logic real Loop(integer n) = Loop(n) + 1.0;")),
    cheat("integer division", "integer division", Edit(SPEC, ">= 1.0", ">= 3 / 2")),
    cheat("code that WP does not see", "WP must see the code",
          Edit(CODE, "", "#ifndef __FRAMAC__\n#endif\n")),
    cheat("C in a specification", "not allowed: C in a specification",
          Edit(SPEC, "", "#define num_le num_lt\n")),
    cheat("a true statement called refuted", "lemma BhatiaDavis_Refuted is missing",
          Edit("proofs/pins.json", '"refuted": [', '"refuted": ["bhatia-davis",')),
    Twin("a refuted statement called proved", "corollary-10",
         [Edit("proofs/pins.json", '"corollary-10"\n', "")],
         "lemma Corollary10_Printed is missing"),
    cheat("a missing SMT solver", "z3 is not installed", without="z3"),
    cheat("a missing Coq", "coqc is not installed", without="coqc"),
]

TWINS = [*FALSE_STATEMENTS, *WRONG_CODE, *MINIMUM, *CHEATS]
