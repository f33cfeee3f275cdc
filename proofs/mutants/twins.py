"""Damaged twins: each is an edit of a verified tree, and what the gate must say of it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Edit:
    file: str
    old: str  # must occur exactly once; "" appends
    new: str


@dataclass(frozen=True)
class Twin:
    name: str
    statement: str
    edits: list[Edit]
    expected: str  # a regular expression
    without: str = ""  # a program to take off the path


def false_lemma(name: str, statement: str, old: str, new: str, lemma: str) -> Twin:
    stem = statement.replace("-", "_")
    expected = rf"proofs/{stem}.v:\d+: {lemma}(, stated at specs/{stem}.acsl:\d+,)? is not proved"
    return Twin(name, statement, [Edit(f"specs/{stem}.acsl", old, new)], expected)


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
    wrong_code("a read past the end", "bhatia-davis", "src/problem/distribution.c",
               "vector_at(v, z)", "vector_at(v, z + 1)", "distribution_variance_"),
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
    cheat("a missing SMT solver", "z3 is not installed", without="z3"),
    cheat("a missing Coq", "coqc is not installed", without="coqc"),
]

TWINS = [*FALSE_STATEMENTS, *WRONG_CODE, *CHEATS]
