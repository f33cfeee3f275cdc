"""Generates and proves the goals of a set of C files and ACSL lemmas."""

import asyncio
import re
from dataclasses import dataclass
from pathlib import Path

from . import coq, lint, smt, wp
from .jobs import BUILD, ROOT, Rejected, progress, write
from .sources import Place, closure, declarations, logic_files, logic_parts, place_of
from .translate import module_of, translate

Provers = dict[str, str]  # of each goal, by name
LEMMA = r"\blemma\s+(\w+)\s*:"
C_GOALS = ("-wp-prover", "smt", "-wp-prop=-@lemma")


@dataclass(frozen=True)
class Logic:
    goals: dict[str, str | None]  # WP's Coq text of each lemma; None: Qed has closed it
    program: str  # the part that holds the contracts of num.h


def locate(unit: Path, generated: wp.Generated, goal: wp.Goal) -> Place:
    """WP gives a line for most goals; a named clause or a header's contract is found by name."""
    if goal.line:
        return Place(unit, goal.line)
    label = re.search(r"_ensures_([a-z_]+)$", goal.name)
    if label:
        return place_of(unit, rf"ensures {label[1]}:")
    owners = [name for name in lint.functions(generated.program)[1] if goal.name.startswith(name)]
    return place_of(unit, rf"PROVED \w+ {max(owners, default='')}\(")


async def generate_unit(unit: Path, tools: str, *options: str) -> wp.Generated:
    generated = await wp.generate(unit, closure(unit), tools, *C_GOALS, *options)
    lint.check_program(closure(unit), generated.program)
    return generated


async def prove_unit(unit: Path, generated: wp.Generated, tools: str) -> Provers:
    async def prove(goal: wp.Goal) -> str:
        if goal.file is None:
            return "qed"
        if prover := await smt.prove(generated.folder / goal.file, smt.THOROUGH, tools):
            return prover
        raise Rejected(
            f"{locate(unit, generated, goal)}: goal {goal.name} is not proved\n"
            f"  WP prints it, as `saved {goal.file}`, in {generated.folder.relative_to(ROOT)}/log"
        )

    provers = await asyncio.gather(*map(prove, generated.goals))
    progress(f"  SMT   {unit.relative_to(ROOT)}: {len(provers)} goals")
    return {goal.name: prover for goal, prover in zip(generated.goals, provers)}


async def generate_part(part: list[Path], tools: str) -> wp.Generated:
    """The goals of the part's own lemmas."""
    name = module_of(part[0]).replace("/", "-") if len(part) == 1 else "shared"
    source, files = BUILD / "logic" / f"{name}.c", frozenset().union(*map(closure, part))
    write(source, "".join(f'#include "../../../{file.relative_to(ROOT)}"\n' for file in part))
    own = [name for file in part for name in re.findall(LEMMA, file.read_text())]
    chosen = ("-wp-prover", "coqtext", *([f"-wp-prop={','.join(own)}"] if len(part) == 1 else []))
    generated = await wp.generate(source, files, tools, *chosen)
    lint.check_program(files, generated.program)
    return generated


async def generate_lemmas(tools: str) -> Logic:
    parts = await asyncio.gather(*(generate_part(part, tools) for part in logic_parts()))
    goals = {
        goal.name.removeprefix("lemma_"): part.text(goal) if goal.file else None
        for part in parts
        for goal in part.goals
    }
    return Logic(goals, parts[0].program)


async def prove_lemmas(
    logic: Logic, files: set[Path], programs: dict[Path, str], traced: set[str], tools: str
) -> tuple[Provers, coq.Uses]:
    """Prove the lemmas of `files`, check that the programs assume no others, and find the lemmas
    that the proofs of the `traced` ones use."""
    translation = translate({name: text for name, text in logic.goals.items() if text})
    wanted = {name: g for name, g in logic.goals.items() if declarations()[name].file in files}
    for unit, program in programs.items():
        included = {name for name, place in declarations().items() if place.file in closure(unit)}
        for name in sorted(lint.lemmas(program) - (wanted.keys() & included)):
            raise lint.refuse(closure(unit), rf"lemma {name}\b", f"{name} is outside specs/")
        well_founded = translation.recursive & included
        for name in sorted(lint.recursive_definitions(program) - well_founded):
            reason = f"{name} is recursive, and no lemma brings it to Coq"
            raise lint.refuse(closure(unit), rf"\b{name}\(", reason)
    modules = [module_of(file) for file in logic_files() if file in files]
    hard = [name for name, goal in wanted.items() if goal]
    uses = await coq.Project(translation.modules, tools).prove(hard, modules, traced)
    return {name: "coq" if goal else "qed" for name, goal in wanted.items()}, uses
