"""The ACSL that a reader must check for a statement, found by following the names in it."""

import re
import textwrap
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from .jobs import ROOT
from .sources import DECLARATION, Statement, includes

# A declaration starts in column 2, after its comments, and its other lines are indented further.
ITEM = re.compile(r"(?:^  //.*\n)*^  [a-z].*\n(?:^  [ }].*\n)*", re.M)
MEANINGS = ("Value", "Least")


@dataclass(frozen=True)
class Item:
    file: Path
    text: str
    declares: tuple[str, ...]
    mentions: frozenset[str]

    @property
    def name(self) -> str:
        return self.declares[0]


def parse(file: Path, text: str) -> Item:
    code = re.sub(r"//.*", "", text)
    names = re.findall(r"\btype (\w+)", code) + [found[1] for found in DECLARATION.findall(code)]
    words = frozenset(re.findall(r"\b[A-Z]\w*", code))
    return Item(file, textwrap.dedent(text).rstrip(), tuple(names), words)


def in_order(file: Path) -> list[Path]:
    return [*(below for included in includes(file) for below in in_order(included)), file]


@cache
def items() -> list[Item]:
    """Each comes after those that it uses."""
    tops = sorted(ROOT.glob("specs/*.acsl"))
    specs = dict.fromkeys(file for top in tops for file in in_order(top))
    return [parse(file, text) for file in specs for text in ITEM.findall(file.read_text())]


def reach(start: list[str], within: Path | None = None) -> set[Item]:
    """A declared F means what its lemma F_Value or F_Least says."""
    owners = {name: item for item in items() for name in item.declares}
    found, pending = set(), list(start)
    while pending:
        item = owners.get(pending.pop())
        if item and item not in found:
            found.add(item)
            if within in (None, item.file):
                pending += item.mentions
                pending += [f"{name}_{kind}" for name in item.declares for kind in MEANINGS]
    return found


def of(statement: Statement) -> tuple[list[str], list[str]]:
    """The statement with the formulas that it names; and the same with every definition."""
    forms = [statement.verdict, statement.lemma("General")]
    near, whole = reach(forms, statement.spec), reach(forms)
    formulas = {item for item in near if not re.search(r"^(type|axiomatic)\b", item.text, re.M)}
    return [x.name for x in items() if x in formulas], [x.name for x in items() if x in whole]
