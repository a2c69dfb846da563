"""Runs inside Pyodide, since bytecode is only good for the Python that made it."""

import py_compile
import shutil
import site
import sys
from pathlib import Path

FOLDER, JOB = Path("/folder"), globals()["JOB"]


def compile_sources(names: list[str], optimize: int) -> None:
    undated = py_compile.PycInvalidationMode.UNCHECKED_HASH
    for name in names:
        py_compile.compile(FOLDER / name, f"{FOLDER / name}c", name, True, optimize, undated)
        (FOLDER / name).unlink()


def compile_templates() -> None:
    """In the place that the game has on a phone, as a compiled template is found by its path."""
    packages = Path(site.getsitepackages()[0])
    shutil.copytree(FOLDER, packages, dirs_exist_ok=True)
    sys.path.append("/libraries")
    from resistance.pocket.start import compile_templates

    compile_templates()
    compiled = "resistance/pocket/compiled"
    shutil.copytree(packages / compiled, FOLDER / compiled)


compile_sources(JOB["sources"], JOB["optimize"])
if JOB["libraries"]:
    compile_templates()
