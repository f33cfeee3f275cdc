"""What WP would believe without a proof, found in the program as Frama-C has parsed it."""

import re
from pathlib import Path

from .jobs import Rejected
from .sources import INTERFACE, closure, place_of

FORBIDDEN = {
    r"\baxiom\b": "an ACSL axiom",
    r"\badmit\b": "an ACSL admit",
    r"\binductive\b": "an inductive predicate",
    r"\bterminates\b(?! \\true;)": "a termination clause",
    r"\\pow\b": "\\pow, which has no faithful Coq translation",
    r"\b(?:double|float)\b": "floating point outside the number interface",
}
INTEGER_QUOTIENT = r"(?<![\w.])\d+\s*/\s*\d+(?![\d.])"


def annotations(program: str) -> str:
    return "\n".join(re.findall(r"/\*@(.*?)\*/", program, re.S))


def refuse(files: frozenset[Path], pattern: str, reason: str) -> Rejected:
    guilty = [file for file in sorted(files) if re.search(pattern, file.read_text())]
    return Rejected(f"{place_of((guilty or sorted(files))[-1], pattern)}: not allowed: {reason}")


def check_program(files: frozenset[Path], program: str) -> None:
    code = re.sub(r"/\*(?!@).*?\*/|//.*?$", "", program, flags=re.S | re.M)
    for pattern, reason in FORBIDDEN.items():
        if re.search(pattern, code):
            raise refuse(files, pattern, reason)
    if re.search(INTEGER_QUOTIENT, annotations(code)):
        raise refuse(files, INTEGER_QUOTIENT, "integer division; write 1.0 / 4.0")
    for file in files - {INTERFACE}:
        outside = re.sub(r"(?s:/\*.*?\*/)|#pragma once|#include .*", "", file.read_text())
        if file.suffix == ".acsl" and outside.strip():
            raise refuse(frozenset([file]), re.escape(outside.split()[0]), "C in a specification")
        if re.search(r"^\s*#\s*if", file.read_text(), re.M):
            raise refuse(frozenset([file]), r"#\s*if", "WP must see the code that is compiled")


def lemmas(program: str) -> set[str]:
    return set(re.findall(r"\blemma\s+(\w+)(?:\{.*?\})?\s*:", annotations(program)))


def recursive_definitions(program: str) -> set[str]:
    heads = r"\b(?:logic|predicate)\s[^;=(]*?(\w+)\s*(?:\{[^}]*\})?\s*(?:\([^)]*\))?\s*="
    body = r"(.*?)(?=\b(?:logic|predicate|lemma|axiomatic|type|requires|ensures)\s|\Z)"
    found = re.findall(heads + body, annotations(program), re.S)
    return {name for name, text in found if re.search(rf"(?<!\\)\b{name}\b", text)}


def functions(program: str) -> tuple[set[str], set[str]]:
    """The C functions that the program only declares, and those that it defines."""
    code = re.sub(r"/@.*?@/", "", program, flags=re.S)
    code = re.sub(r"/\*(?!@ ghost\s+[^(\s]).*?\*/", "", code, flags=re.S)
    found = re.findall(r"^(?:\w| +void )[\w \*]*?\b(\w+)\([^()]*\)\s*([;{])", code, re.M)
    defined = {name for name, end in found if end == "{"}
    return {name for name, _ in found} - defined, defined


def contracts(program: str) -> dict[str, str]:
    pattern = r"/\*?@ ((?:requires|terminates|ensures|assigns)(?:(?![*@]/).)*)[*@]/[\w\s*]*?(\w+)\("
    found = re.findall(pattern, program, re.S)
    return {name: " ".join(text.replace("terminates \\true;", "").split()) for text, name in found}


def check_calls(programs: dict[Path, str], logic: str) -> None:
    """Each contract that is relied on is the one that is proved, or that num.h states."""
    trusted = re.findall(r"^\w+ (\w+)\(.*\);$", INTERFACE.read_text(), re.M)
    known = {name: text for name, text in contracts(logic).items() if name in trusted}
    for program in programs.values():
        defined = functions(program)[1]
        known |= {name: text for name, text in contracts(program).items() if name in defined}
    for unit, program in programs.items():
        stated = contracts(program)
        for name in sorted(functions(program)[0] | stated.keys()):
            if name not in known or stated.get(name) != known[name]:
                reason = f"nothing proves this contract of {name}"
                raise refuse(closure(unit), rf"\b{name}\(", reason)
