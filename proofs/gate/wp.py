"""Goals from WP. WP proves only what its simplifier, Qed, closes; the rest it saves for us."""

import json
import os
import re
import shutil
from dataclasses import asdict, dataclass
from pathlib import Path

from .jobs import BUILD, ROOT, Rejected, digest, progress, run, write

OPTIONS = [
    *("-no-unicode", "-machdep", "x86_64", "-warn-signed-downcast", "-warn-unsigned-overflow"),
    *("-wp", "-wp-model", "typed", "-wp-rte", "-wp-cache", "none", "-wp-par", "8", "-wp-print"),
    *("-wp-definitions-terminate", "-wp-declarations-terminate", "-wp-timeout", "600"),
    *("-wp-warn-key", "pedantic-assigns=inactive"),
]
# Termination is asked of every function by default; a failed smoke test is read as a goal.
EXPECTED = re.compile(r"populates 'terminates \\true'|Failed smoke-test")


@dataclass(frozen=True)
class Goal:
    name: str
    file: str | None  # None: Qed has closed it
    line: int | None


@dataclass(frozen=True)
class Generated:
    folder: Path
    goals: list[Goal]
    program: str  # as Frama-C has parsed it

    def text(self, goal: Goal) -> str:
        return (self.folder / str(goal.file)).read_text()


def read_goals(source: Path, log: str) -> list[Goal]:
    """WP exits 0 whatever happens, so account for every goal that it counts."""
    lines, goals = {}, []
    for block in re.split(r"^-{60}$", log, flags=re.M):
        found = re.search(r"^saved (\w+)", block, re.M)
        place = re.search(rf"\(file \S*{re.escape(source.name)}, line (\d+)\)", block)
        file, line = found[1] if found else None, int(place[1]) if place else None
        lines[file] = line
        # WP reports that a smoke test has passed as soon as it is saved.
        if smoke := re.search(r"^Goal (Wp_smoke\w+) in '(\w+)'", block, re.M):
            goals.append(Goal(f"{smoke[2]}_{smoke[1].lower()}", file, line))
    results = r"^\[wp\] \[.+?\] Goal (?:typed_)?(\w+) : (\w+).*\n(?:  (.*))?"
    for name, verdict, message in re.findall(results, log, re.M):
        if saved := re.fullmatch(r"saved (\w+)", message):
            goals.append(Goal(name, saved[1], lines.get(saved[1])))
        elif verdict == "Valid":
            goals.append(Goal(name, None, None))
        else:
            raise Rejected(f"{source.relative_to(ROOT)}: WP cannot print goal {name}: {message}")
    total = re.search(r"^\[wp\] Proved goals: +\d+ / (\d+)$", log, re.M)
    if not goals or not total or int(total[1]) != len(goals):
        raise Rejected(f"{source.relative_to(ROOT)}: WP gives no goals, or loses some")
    return sorted(goals, key=lambda goal: goal.name)


async def generate(source: Path, inputs: frozenset[Path], tools: str, *options: str) -> Generated:
    folder = BUILD / "wp" / f"{source.stem}-{digest(str(source.relative_to(ROOT)), *options)[:8]}"
    key = digest(tools, *(file.read_text() for file in sorted(inputs)))
    index, program = folder / f"{key}.json", folder / "program.c"
    if not index.exists():
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        status, log = await run(
            *("frama-c", str(source), *OPTIONS, *options, "-print", "-ocode", str(program)),
            WHY3CONFIG=str(ROOT / "proofs/why3/why3.conf"),
            PATH=f"{ROOT / 'proofs/why3'}:{os.environ['PATH']}",
            GOAL_FOLDER=str(folder),
        )
        write(folder / "log", log)
        complaints = re.findall(r"^\[.*\b(?:Warning|Error|[Ff]ailure):.*(?:\n  .*)*", log, re.M)
        complaints = [text for text in complaints if not EXPECTED.search(text)]
        if status != 0 or complaints:
            raise Rejected("\n".join(complaints) or log)
        progress(f"  goals {source.relative_to(ROOT)}")
        write(index, json.dumps([asdict(goal) for goal in read_goals(source, log)]))
    goals = [Goal(**fields) for fields in json.loads(index.read_text())]
    return Generated(folder, goals, program.read_text())
