"""Damage copies of the verified tree. The gate must reject each one, and for the right reason.

With a statement's ID, only its twins are tried.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from gate.jobs import ROOT
from gate.sources import statements

from .copies import copy_cache
from .twins import CODE, FALSE_STATEMENTS, TWINS, Edit, Twin, any_constants

COPY = ROOT / "build" / "mutant"


def python(root: Path, *arguments: str, path: str = os.environ["PATH"]) -> tuple[int, str]:
    run = subprocess.run(
        [sys.executable, "-B", "-m", *arguments],
        cwd=root,
        env=os.environ | {"PYTHONPATH": str(root / "proofs"), "PATH": path},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    return run.returncode, run.stdout


def damage(edits: list[Edit]) -> None:
    """The copy keeps the caches of the intact run, so that a stale result would show."""
    shutil.rmtree(COPY, ignore_errors=True)
    for folder in ("specs", "proofs", "src"):
        shutil.copytree(ROOT / folder, COPY / folder)
    copy_cache(COPY)
    for edit in edits:
        text = (COPY / edit.file).read_text()
        if edit.old and text.count(edit.old) != 1:
            sys.exit(f"stale twin: {edit.old!r} must occur exactly once in {edit.file}")
        damaged = text.replace(edit.old, edit.new) if edit.old else text + edit.new
        (COPY / edit.file).write_text(damaged)


def path_without(program: str) -> str:
    if not program:
        return os.environ["PATH"]
    links = COPY / "bin"
    links.mkdir()
    for folder in os.get_exec_path():
        for file in Path(folder).glob("*"):
            if file.name != program and not (links / file.name).is_symlink():
                (links / file.name).symlink_to(file)
    return str(links)


def judge(name: str, expected: str, status: int, output: str) -> bool:
    rejected = status != 0 and re.search(f"REJECTED: .*{expected}", output) is not None
    print(f"rejected  {name}" if rejected else f"FAILED    {name}: expected {expected}\n{output}")
    sys.stdout.flush()
    return rejected


def rejects(twin: Twin) -> bool:
    damage(twin.edits)
    outcome = python(COPY, "gate", *twin.statement.split(), path=path_without(twin.without))
    return judge(f"{twin.statement:22} {twin.name}", twin.expected, *outcome)


def smoke_rejects_contradiction() -> bool:
    damage([Edit(CODE, "VariableFormed(in)", "VariableFormed(in) && TheValues(in) == \\Nil")])
    outcome = python(COPY, "mutants.smoke", CODE)
    return judge(f"{'bhatia-davis':22} a precondition that nothing meets", "smoke test", *outcome)


def derived_twins() -> list[Twin]:
    """For the statements that twins.py does not list."""
    listed = {twin.statement for twin in FALSE_STATEMENTS}
    unlisted = [each for each in statements() if each.id not in listed]
    if missing := [each.id for each in unlisted if not each.has_constants]:
        sys.exit(f"proofs/mutants/twins.py has no damaged twin of {', '.join(missing)}")
    return [any_constants(each) for each in unlisted]


def main() -> None:
    twins = [*derived_twins(), *TWINS]
    only = sys.argv[1:]
    for step in ["gate"] if only else ["gate", "mutants.smoke"]:
        print(f"Running {step} on the intact tree", flush=True)
        status, output = python(ROOT, step, *only)
        if status != 0:
            sys.exit(f"{output}\nthe intact tree must pass first")
    print(output, end="")
    results = [rejects(twin) for twin in twins if not only or twin.statement in only]
    if not only:
        results.append(smoke_rejects_contradiction())
    shutil.rmtree(COPY)
    print(f"mutants: {sum(results)} passed, {results.count(False)} failed")
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
