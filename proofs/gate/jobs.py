"""Running tools, a few at a time, and remembering results by the hash of their inputs."""

import asyncio
import hashlib
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build" / "verify"
# A guard against a hung tool. It is an error, never a verdict: provers are limited in steps.
HUNG_SECONDS = 900

# Threads, since asyncio can hang when it cancels a subprocess that is starting.
_workers = ThreadPoolExecutor(len(os.sched_getaffinity(0)))


class Rejected(Exception):
    """A check fails; the message says where and why."""


def digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    draft.write_text(text)
    draft.replace(path)


async def run(*command: str, cwd: Path = ROOT, **variables: str) -> tuple[int, str]:
    start = partial(
        subprocess.run,
        command,
        cwd=cwd,
        # Frama-C resolves paths against $PWD. A small minor heap shortens the start-up of coqc.
        env=os.environ | variables | {"PWD": str(cwd), "OCAMLRUNPARAM": "s=1M,o=400"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        timeout=HUNG_SECONDS,
    )
    try:
        done = await asyncio.get_running_loop().run_in_executor(_workers, start)
    except FileNotFoundError:
        raise Rejected(f"{command[0]} is not installed") from None
    except subprocess.TimeoutExpired:
        raise Rejected(f"hung: {' '.join(command)}") from None
    return done.returncode, done.stdout


async def toolchain(programs: list[str]) -> str:
    """A hash of the gate and of its tools' versions, which is part of every cache key."""
    parts = []
    for program in programs:
        status, version = await run(program, "--version")
        if status != 0:
            raise Rejected(f"{program} is not installed, or does not run: {version}")
        parts.append(version)
    files = [*ROOT.glob("proofs/gate/*.py"), *ROOT.glob("proofs/why3/*")]
    return digest(*parts, *(file.read_text() for file in sorted(files)))


def progress(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
