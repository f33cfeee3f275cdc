"""The gate's cache, for a copy of the tree."""

import os
import shutil
from pathlib import Path

from gate.jobs import BUILD, ROOT


def clone(source: str, target: str) -> None:
    """Goals and answers are many, and never rewritten in place, so a link will do."""
    if any(Path(source).is_relative_to(BUILD / name) for name in ("wp", "smt")):
        os.link(source, target)
    else:
        shutil.copy2(source, target)


def copy_cache(root: Path) -> None:
    shutil.copytree(BUILD, root / BUILD.relative_to(ROOT), copy_function=clone)
