"""Run the commands that pages show, and look for the output that they show: docs/commands.md."""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

COMMAND = re.compile(r"(\$ )?(build/)?ermcheck ")
PLACEHOLDER = re.compile(r" \[|\.\.\.| [A-Z]+( |$)|\$\{?[A-Za-z]")
NOT_RUN = "<!-- not run:"
ANSWERS = (0, 1, 3)
PATIENCE = 300  # seconds: only a hang takes this long

Lines = list[tuple[int, str]]


@dataclass
class Command:
    place: str
    text: str
    marked: bool
    output: list[str] = field(default_factory=list)

    @property
    def is_synopsis(self) -> bool:
        return PLACEHOLDER.search(self.text.split(" #")[0]) is not None


def blocks(page: Path) -> list[tuple[str, Lines]]:
    """Each run of code, with the line of prose before it."""
    found: list[tuple[str, Lines]] = [("", [])]
    fenced = False
    for number, line in enumerate(page.read_text().splitlines(), 1):
        if line.lstrip().startswith("```"):
            fenced = not fenced
            if not fenced:
                found.append(("", []))
        elif line.strip() and (fenced or line.startswith("    ")):
            found[-1][1].append((number, line.strip()))
        elif line.strip():
            found.append((line.strip(), []))
    return found


def commands_of(page: Path) -> list[Command]:
    found: list[Command] = []
    for before, code in blocks(page):
        lines, prompted = iter(code), False
        for number, line in lines:
            if COMMAND.match(line) and (line.startswith("$ ") or not prompted):
                while line.endswith("\\"):
                    line = line[:-1] + next(lines, (0, ""))[1]
                prompted = line.startswith("$ ")
                marked = before.startswith(NOT_RUN)
                found.append(Command(f"{page}:{number}", line.removeprefix("$ "), marked))
            elif line.startswith("$ "):
                prompted = False
            elif prompted:
                found[-1].output.append(line)
    return found


def first_missing(shown: list[str], printed: str) -> str | None:
    """The lines must come in order. Spacing is free, and ... stands for any text."""
    rest = (" ".join(line.split()) for line in printed.splitlines())
    for line in shown:
        parts = (re.escape(part.strip()) for part in " ".join(line.split()).split("..."))
        pattern = re.compile(".*".join(parts))
        if line != "..." and not any(map(pattern.fullmatch, rest)):
            return line
    return None


def failure_of(command: Command, folder: Path) -> str | None:
    run = subprocess.run(
        ["timeout", str(PATIENCE), "bash", "-o", "pipefail", "-ec", command.text],
        cwd=folder,
        env=os.environ | {"PATH": f"{folder / 'build'}:{os.environ['PATH']}"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    if run.returncode not in ANSWERS:
        cause = f"exits with {run.returncode}"
    elif missing := first_missing(command.output, run.stdout):
        cause = f"does not print: {missing}"
    else:
        return None
    return f"{command.place}: {command.text}\n  {cause}\n{run.stdout}"


def failures_of(commands: list[Command]) -> list[str]:
    """One page's commands share a folder, so that one can read what another has written."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for part in ("examples", "witnesses"):
            shutil.copytree(part, folder / part)
        (folder / "build").mkdir()
        (folder / "build/ermcheck").symlink_to(Path("build/ermcheck").resolve(strict=True))
        return [text for command in commands if (text := failure_of(command, folder))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="+", type=Path)
    parser.add_argument("--at-least", type=int, default=1, help="fail with fewer commands")
    parser.add_argument("--marked-too", action="store_true", help=f"ignore {NOT_RUN} ... -->")
    asked = parser.parse_args()
    pages: list[list[Command]] = []
    for page in asked.pages:
        pages.append([])
        for command in commands_of(page):
            if command.is_synopsis or (command.marked and not asked.marked_too):
                print(f"left out  {command.place}: {command.text}")
            else:
                pages[-1].append(command)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failures = [text for texts in pool.map(failures_of, pages) for text in texts]
    for text in failures:
        print(f"FAILED    {text}")
    run = [command for page in pages for command in page]
    lines = sum(len(command.output) for command in run)
    print(f"docs: {len(run)} commands with {lines} lines of output, {len(failures)} failed")
    if len(run) < asked.at_least:
        sys.exit(f"Too few commands: there should be at least {asked.at_least}.")
    sys.exit(1 if failures else 0)


if __name__ == "__main__":
    main()
