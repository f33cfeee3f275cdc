"""WP's Coq text of all lemmas, as one Coq module for each ACSL file, with nothing assumed.

- A lemma L becomes the proposition Goal_L. WP's copies of it as a hypothesis are dropped.
- A recursive definition becomes a real one, and WP's equation for it a proved lemma.
- A declared Function, Event, Statistic or Domain F is its companion FAt.
- A declared real F is the least r with FAtMost(r). Other declared names are in Model.v.
"""

import re
from dataclasses import dataclass
from pathlib import Path

from .jobs import ROOT, Rejected
from .sources import declarations, includes, logic_files

SENTENCE = re.compile(r"(Parameter|Axiom|Definition|Theorem) (\w+)\s*(.*)", re.S)
IGNORED = re.compile(r"|Require Prelude|.*WhyType.*|Axiom (Q_\w+ :.*|A_\w+ : Type)", re.S)
DIVIDES_INTEGERS = {"L_Digits", "L_Digit"}
MAPS = ("A_Function", "A_Event", "A_Statistic", "A_Domain")


@dataclass(frozen=True)
class Translation:
    modules: dict[str, str]  # path below Spec/, without .v
    recursive: set[str]


def module_of(file: Path) -> str:
    return str(file.relative_to(ROOT).with_suffix("")).removeprefix("specs/")


def sentences(goal: str) -> list[tuple[str, str, str]]:
    text = re.sub(r"\(\*.*?\*\)", "", goal, flags=re.S).split("\nProof.")[0]
    text = re.sub(r"\(-(\d+)%([ZR])\)%[ZR]", r"(-\1)%\2", text)  # a literal, not an opposite
    text = re.sub(r"\bthen\b", ") then", re.sub(r"\bif\b", "if decide (", text))
    found = []
    for sentence in map(str.strip, re.split(r"\.(?:\s+|$)", text)):
        if IGNORED.fullmatch(sentence):
            continue
        if not (match := SENTENCE.fullmatch(sentence)):
            raise Rejected(f"proofs/why3/coq.drv does not cover: {sentence}")
        found.append((match[1], match[2], match[3]))
    return found


def recursion(name: str, signature: str, equation: str) -> str:
    shape = re.fullmatch(r":\s*forall (.*?),\s*\(\(\w+\s([^=]*)\) =\s(.*)\)", equation, re.S)
    if not shape:
        raise Rejected(f"{declarations()[name[2:]]}: {name[2:]} has an unsupported recursion")
    binders, arguments, body = shape.groups()
    counter = arguments.split()[-1]
    return (
        f"Definition {name} {binders} :=\n"
        f"  unroll (fun ({name} {signature}) {binders} => {body})\n"
        f"  (Z.to_nat {counter}) {arguments}.\n"
        f"Lemma {name}_def {equation}.\n"
        f"Proof. intros {arguments}. unrolls {name} {counter}. Qed.\n"
        f"Global Opaque {name}.\n"
    )


def definition(name: str, printed: dict[str, tuple[str, str]]) -> str:
    keyword, rest = printed[name]
    if re.search(r"Z\.(quot|rem)", rest + printed.get(f"{name}_def", ("", ""))[1]):
        if name not in DIVIDES_INTEGERS:
            raise Rejected(f"{declarations()[name.split('_', 1)[1]]}: integer division")
    if keyword != "Parameter":
        return f"Definition {name} {rest}.\n"
    if f"{name}_def" in printed:
        return recursion(name, rest, printed[f"{name}_def"][1])
    for companion in (f"L_{name[2:]}At", f"P_{name[2:]}At"):
        if companion in printed and rest.endswith(MAPS):
            return f"Definition {name} {rest} := {companion}.\n"
    if (bound := f"P_{name[2:]}AtMost") in printed:
        arguments = " ".join(f"a{i}" for i in range(rest.count("->")))
        return f"Definition {name} {rest} := fun {arguments} => infimum ({bound} {arguments}).\n"
    return f"Check (Model.{name} {rest}).\n"


def translate(goals: dict[str, str]) -> Translation:
    printed: dict[str, tuple[str, str]] = {}
    for lemma, text in goals.items():
        for keyword, name, rest in sentences(text):
            name = f"Goal_{lemma}" if keyword == "Theorem" else name
            entry = (keyword, f": Prop :={rest[1:]}" if keyword == "Theorem" else rest)
            printed.setdefault(name, entry)

    bodies = {file: "" for file in logic_files()}
    placed = set()
    for symbol, place in declarations().items():
        for name in (f"L_{symbol}", f"P_{symbol}", f"Goal_{symbol}"):
            if name in printed:
                bodies[place.file] += f"\n(* {place} *)\n{definition(name, printed)}"
                placed |= {name, f"{name}_def"}

    layout = "From Proofs Require Export Model.\n"
    for name, (keyword, rest) in printed.items():
        if keyword == "Definition" and name.startswith(("shift", "is_sint32", "is_uint32")):
            layout += f"Definition {name} {rest}.\n"
        elif name not in placed:
            raise Rejected(f"WP declares {name}, which no ACSL file accounts for")

    modules = {"src/layout": layout}
    for file, body in bodies.items():
        imports = [module_of(other) for other in includes(file) if other in bodies]
        imports += ["src/layout"] if file.suffix == ".h" else []
        header = "From Proofs Require Export Model.\n"
        header += "".join(f"Require Export Spec.{name.replace('/', '.')}.\n" for name in imports)
        modules[module_of(file)] = header + body
    recursive = {name[2:-4] for name in printed if name.endswith("_def")}
    return Translation(modules, recursive)
