"""Generates and proves the goals of a set of C files and ACSL lemmas."""

import asyncio
import re
from pathlib import Path

from . import coq, lint, smt, wp
from .jobs import BUILD, ROOT, Rejected, progress, write
from .sources import Place, closure, declarations, logic_files, place_of
from .translate import module_of, translate

Provers = dict[str, str]  # of each goal, by name
C_GOALS = ("-wp-prover", "smt", "-wp-prop=-@lemma")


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


async def generate_lemmas(tools: str) -> wp.Generated:
    source = BUILD / "logic.c"
    files = logic_files()
    write(source, "".join(f'#include "../../{file.relative_to(ROOT)}"\n' for file in files))
    generated = await wp.generate(source, frozenset(files), tools, "-wp-prover", "coqtext")
    lint.check_program(frozenset(files), generated.program)
    return generated


async def prove_lemmas(
    generated: wp.Generated, files: set[Path], programs: dict[Path, str], tools: str
) -> Provers:
    """Prove the lemmas of `files`, and check that the programs assume no others."""
    goals = {goal.name.removeprefix("lemma_"): goal for goal in generated.goals}
    translation = translate({name: generated.text(g) for name, g in goals.items() if g.file})
    wanted = {name: goal for name, goal in goals.items() if declarations()[name].file in files}
    for unit, program in programs.items():
        included = {name for name, place in declarations().items() if place.file in closure(unit)}
        for name in sorted(lint.lemmas(program) - (wanted.keys() & included)):
            raise lint.refuse(closure(unit), rf"lemma {name}\b", f"{name} is outside specs/")
        well_founded = translation.recursive & included
        for name in sorted(lint.recursive_definitions(program) - well_founded):
            reason = f"{name} is recursive, and no lemma brings it to Coq"
            raise lint.refuse(closure(unit), rf"\b{name}\(", reason)
    modules = [module_of(file) for file in logic_files() if file in files]
    hard = [name for name, goal in wanted.items() if goal.file]
    await coq.Project(translation.modules, tools).prove(hard, modules)
    return {name: "coq" if goal.file else "qed" for name, goal in wanted.items()}
