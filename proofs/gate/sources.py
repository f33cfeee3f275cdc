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
    has_constants: bool

    @property
    def unit(self) -> Path:
        return ROOT / f"src/claims/{self.stem}.c"

    @property
    def spec(self) -> Path:
        return ROOT / f"specs/{self.stem}.acsl"

    @property
    def status(self) -> str:
        return "refuted" if self.id in PINS["refuted"] else "proved"

    def lemma(self, kind: str) -> str:
        return f"{self.stem.title().replace('_', '')}_{kind}"

    @property
    def verdict(self) -> str:
        """The lemma that gives the statement its status."""
        return self.lemma("Refuted" if self.status == "refuted" else "Printed")

    @property
    def lemmas(self) -> list[str]:
        return [self.verdict, self.lemma("Instance")] + [self.lemma("Best")] * self.has_constants

    @property
    def contracts(self) -> list[str]:
        clauses = [f"ensures_{name}" for name in ("meaning", "slack")]
        if self.has_constants:
            clauses += [f"{x}_ensures_{x}" for x in ("printed", "best", "covered")]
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
        r'^STATEMENT\(\w+, (\w+), \.id = "([^"]+)"(.*(?:\n +.*)*)',
        (ROOT / "src/claims/table.def").read_text(),
        re.M,
    )
    found = [Statement(id, stem, ".constants" in rest) for stem, id, rest in rows]
    if not found or [statement.id for statement in found] != PINS["statements"]:
        raise Rejected("src/claims/table.def and proofs/pins.json list different statements")
    return found


def proved_files(suffix: str) -> list[Path]:
    folders = ("problem", "bounds", "claims")
    return sorted(file for name in folders for file in ROOT.glob(f"src/{name}/*{suffix}"))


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
def logic_parts() -> list[list[Path]]:
    """Logic that is generated and audited together. A file that includes a statement stands alone,
    so that editing one costs little. The others come first, as one part."""
    specs = frozenset(ROOT.glob("specs/*.acsl"))
    shared = [file for file in logic_files() if not closure(file) & specs]
    return [shared, *([file] for file in logic_files() if file not in shared)]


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
