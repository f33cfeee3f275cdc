"""The statements, and the files on which each one rests."""

import json
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from .jobs import ROOT, Rejected

INTERFACE = ROOT / "src/num/num.h"
PINS: dict[str, list[str]] = json.loads((ROOT / "proofs/pins.json").read_text())
DECLARATION = re.compile(r"\b(logic\s[^;=(]*?|predicate\s+|lemma\s+)\b([A-Z]\w*)\s*[(:;=]")


@dataclass(frozen=True)
class Statement:
    id: str
    stem: str

    @property
    def unit(self) -> Path:
        return ROOT / f"src/claims/{self.stem}.c"

    @property
    def lemmas(self) -> list[str]:
        name = self.stem.title().replace("_", "")
        return [f"{name}_{kind}" for kind in ("Best", "Printed", "Instance")]

    @property
    def contracts(self) -> list[str]:
        clauses = [f"ensures_{name}" for name in ("meaning", "slack")]
        clauses += ["printed_ensures_printed", "best_ensures_best"]
        return [f"{self.stem}_{clause}" for clause in clauses]


@dataclass(frozen=True)
class Place:
    file: Path
    line: int

    def __str__(self) -> str:
        return f"{self.file.relative_to(ROOT)}:{self.line}"


def place_of(file: Path, pattern: str, start: int = 0) -> Place:
    text = file.read_text()
    match = re.compile(pattern).search(text, start)
    return Place(file, text.count("\n", 0, match.start() if match else 0) + 1)


def statements() -> list[Statement]:
    rows = re.findall(
        r'^STATEMENT\(\w+, (\w+), \.id = "([^"]+)"',
        (ROOT / "src/claims/table.def").read_text(),
        re.M,
    )
    found = [Statement(id, stem) for stem, id in rows]
    if not found or [statement.id for statement in found] != PINS["statements"]:
        raise Rejected("src/claims/table.def and proofs/pins.json list different statements")
    return found


def proved_files(suffix: str) -> list[Path]:
    return sorted([*ROOT.glob(f"src/problem/*{suffix}"), *ROOT.glob(f"src/claims/*{suffix}")])


@cache
def includes(file: Path) -> list[Path]:
    if not file.exists():
        raise Rejected(f"{file.relative_to(ROOT)} is missing")
    names = re.findall(r'^#include "(.+)"', file.read_text(), re.M)
    return [(file.parent / name).resolve() for name in names]


@cache
def closure(file: Path) -> frozenset[Path]:
    """The file and all that it includes."""
    return frozenset([file]).union(*map(closure, includes(file)))


def units_below(unit: Path) -> set[Path]:
    """The C file, and those that implement the contracts which it relies on."""
    found, pending = {unit}, [unit]
    while pending:
        headers = (file for file in closure(pending.pop()) if file.suffix == ".h")
        bodies = {header.with_suffix(".c") for header in headers}
        fresh = {body for body in bodies if body.exists()} - found
        found |= fresh
        pending += fresh
    return found


@cache
def logic_files() -> list[Path]:
    """The files whose logic goes to Coq: specs/, and the headers that state a lemma."""
    headers = [file for file in proved_files(".h") if re.search(r"\blemma \w+:", file.read_text())]
    return sorted(frozenset().union(*map(closure, [*ROOT.glob("specs/**/*.acsl"), *headers])))


@cache
def declarations() -> dict[str, Place]:
    """Where each ACSL symbol and lemma stands, in the order of each file."""
    found: dict[str, Place] = {}
    for file in logic_files():
        text = file.read_text()
        for match in DECLARATION.finditer(text):
            place = Place(file, text.count("\n", 0, match.start()) + 1)
            if found.setdefault(match[2], place) != place:
                raise Rejected(f"{place}: {match[2]} also stands at {found[match[2]]}")
    return found
