"""Prove every statement, or one, and say what was proved."""

import argparse
import asyncio
import json
import sys
import time
from collections import Counter
from pathlib import Path

from . import evidence, lint, listing, smt
from .coq import Uses
from .evidence import Provers
from .jobs import ROOT, Rejected, progress, run, toolchain, write
from .sources import PINS, Statement, closure, declarations, logic_files, proved_files
from .sources import statements, units_below

RECORD = ROOT / "proofs/record.json"
Rows = dict[Statement, dict[str, int]]
PROVERS = ["qed", *smt.SOLVERS, "coq"]


def files_of(units: set[Path]) -> set[Path]:
    return set().union(*map(closure, units))


def require(statement: Statement, lemmas: set[str], contracts: set[str]) -> None:
    """WP is content with fewer goals. These must exist."""
    for name in statement.lemmas:
        if name not in lemmas:
            raise Rejected(f"specs/{statement.stem}.acsl:1: lemma {name} is missing")
    for name in statement.contracts:
        if name not in contracts:
            raise Rejected(f"src/claims/{statement.stem}.c:1: goal {name} is missing")


def tally(statement: Statement, code: dict[Path, Provers], lemmas: Provers) -> dict[str, int]:
    """The goals of the statement's own two files, then all that it includes, then by prover."""
    units = units_below(statement.unit)
    files = files_of(units)
    stated = {name: declarations()[name].file for name in lemmas}
    counts = Counter(prover for unit in units for prover in code[unit].values())
    counts.update(prover for name, prover in lemmas.items() if stated[name] in files)
    own = len(code[statement.unit]) + sum(file.stem == statement.stem for file in stated.values())
    return {"own": own, "goals": counts.total()} | {prover: counts[prover] for prover in PROVERS}


def depends(statement: Statement, uses: Uses) -> list[str]:
    """The statements that the proof applies, directly or not. A _Value lemma is a definition."""
    used = uses.get(statement.verdict, set())
    files = {declarations()[name].file for name in used if not name.endswith("_Value")}
    return [other.id for other in statements() if other != statement and other.spec in files]


def print_table(rows: Rows) -> None:
    print(f"\n{'statement':23}" + "".join(f"{title:>7}" for title in ["own", "goals", *PROVERS]))
    for statement, counts in rows.items():
        cells = "".join(f"{count:7}" for count in counts.values())
        print(f"{statement.id:23}{cells}  {statement.status}")
    print("own: in the statement's two files; goals: with all that they include, mostly shared.")


def write_record(sources: str, total: int, rows: Rows, uses: Uses) -> None:
    listed = {each: listing.of(each) for each in rows}
    entries: dict[str, dict[str, str | int]] = {
        each.id: {
            "status": each.status,
            **counts,
            "depends": " ".join(depends(each, uses)),
            "statement": " ".join(listed[each][0]),
            "definitions": " ".join(listed[each][1]),
        }
        for each, counts in rows.items()
    }
    needed = {name for _, names in listed.values() for name in names}
    logic = {item.name: item.text for item in listing.items() if item.name in needed}
    record = {"sources": sources, "goals": total, "axioms": PINS["axioms"]}
    write(RECORD, json.dumps(record | {"statements": entries, "logic": logic}, indent=1) + "\n")


async def source_digest() -> str:
    status, output = await run("sh", "proofs/digest.sh")
    if status != 0:
        raise Rejected(f"proofs/digest.sh fails\n{output}")
    return output.strip()


async def verify(only: str | None) -> None:
    start, sources = time.monotonic(), await source_digest()
    chosen = [statement for statement in statements() if only in (None, statement.id)]
    if not chosen:
        raise Rejected(f"there is no statement {only}; there are {', '.join(PINS['statements'])}")
    tools = await toolchain(["frama-c", "why3", "coqc", *smt.SOLVERS])
    units = sorted(units_below(chosen[0].unit) if only else proved_files(".c"))
    files = files_of(set(units)) | (set() if only else set(logic_files()))

    progress(f"Generating the goals of {len(units)} C files and of the lemmas")
    logic, parsed = await asyncio.gather(
        evidence.generate_lemmas(tools),
        asyncio.gather(*(evidence.generate_unit(unit, tools) for unit in units)),
    )
    generated = dict(zip(units, parsed))
    programs = {unit: result.program for unit, result in generated.items()}
    lint.check_calls(programs, logic.program)
    for statement in chosen:
        contracts = {goal.name for goal in generated[statement.unit].goals}
        require(statement, lint.lemmas(programs[statement.unit]), contracts)

    progress("Proving")
    (lemmas, uses), proved = await asyncio.gather(
        evidence.prove_lemmas(logic, files, programs, {each.verdict for each in chosen}, tools),
        asyncio.gather(*(evidence.prove_unit(unit, generated[unit], tools) for unit in units)),
    )
    code = dict(zip(units, proved))
    rows = {each: tally(each, code, lemmas) for each in chosen}
    print_table(rows)
    total = len(lemmas) + sum(map(len, proved))
    if await source_digest() != sources:
        raise Rejected("the sources have changed during the run")
    if not only:
        write_record(sources, total, rows, uses)
    print(
        f"VERIFIED: {total} of {total} goals in {time.monotonic() - start:.0f} s, with no axiom "
        f"beyond the {len(PINS['axioms'])} pinned ones of Coq's library."
    )
    print("Only a full run writes the record." if only else f"Wrote {RECORD.relative_to(ROOT)}.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", metavar="ID", help="one statement, such as claim-4")
    try:
        asyncio.run(verify(parser.parse_args().only))
    except Rejected as reason:
        sys.exit(f"REJECTED: {reason}")
