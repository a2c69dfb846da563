"""Python for the browser: Pyodide from package-lock.json, the libraries from uv.lock, and the game.

All of it is compiled here, by Pyodide itself, so that a phone compiles nothing as it starts.
"""

import hashlib
import json
import re
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from importlib.metadata import distributions, version
from itertools import filterfalse
from pathlib import Path
from tempfile import TemporaryDirectory

from babel.core import get_global

from resistance.wording import LANGUAGES

ROOT = Path(__file__).parents[2]
PYODIDE = ROOT / "node_modules" / "pyodide"
# What only a server or a terminal needs. Any other dependency comes along by itself.
LEFT_OUT = (
    *("httptools", "ifaddr", "prompt-toolkit", "psutil", "rich", "truststore", "typer"),
    *("uvicorn", "uvloop", "wakepy", "websockets", "zeroconf"),
)
# It has no wheel for the browser, and works without its compiled part.
FROM_THE_HOSTS_WHEEL = "markupsafe"
UNUSED = (
    *("bin", ".lock", "**/__pycache__", "**/tests", "**/*.pyi", "**/*.pxd", "**/*.pyx", "**/*.a"),
    *("numpy/f2py", "numpy/testing", "numpy/_core/include", "numpy/random/_examples"),
    *("numpy/_core/_*_tests.*", "numpy/_core/_simd.*", "markupsafe/_speedups*"),
    *("sqlalchemy/testing", "alembic/testing", "alembic/templates", "*.dist-info/RECORD"),
    *("sqlalchemy/orm", "sqlalchemy/ext/asyncio", "sqlalchemy/ext/declarative"),
    *("sqlalchemy/dialects/mssql", "sqlalchemy/dialects/mysql", "sqlalchemy/dialects/oracle"),
    "*.dist-info/licenses",
)
UNUSED_OF_THE_STANDARD_LIBRARY = re.compile(
    r"(_pydatetime|_pyio|_pyrepl|bdb|doctest|ftplib|imaplib|mailbox|optparse|pdb|pickletools|poplib"
    r"|pydoc|smtplib|unittest|wsgiref|xml/dom|xml/etree|xmlrpc)\b"
)
# Anyio reads its own source, and migrations are found by their files.
KEEPS_ITS_SOURCE = re.compile(r"anyio/.*__init__|resistance/storage/migrations/")
NOT_IN_A_BROWSER = (
    "__pycache__",
    "cli",
    "shell",
    "launcher",
    "examples.txt",
    "unseen.txt",
    "chat.txt",
)


def prepare(scratch: Path) -> tuple[dict[str, bytes], str]:
    """The files of `runtime/`, and the text of the licences."""
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    compiled = dependencies(lock["info"])
    libraries, standard, game = compiled / "libraries", compiled / "standard", scratch / "game"
    licences = (compiled / "licences.txt").read_text(encoding="utf-8")
    copy_game(game, licences)
    compile_in_pyodide(game, libraries)
    files = {name: (PYODIDE / name).read_bytes() for name in ("pyodide.mjs", "pyodide.asm.mjs")}
    files |= {
        "pyodide.asm.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        # With no package listed, it never turns to another host for one.
        "pyodide-lock.json": json.dumps(lock | {"packages": {}}).encode(),
        "python_stdlib.zip": zipped(standard),
        "libraries.pack": pack(libraries),
        "game.pack": pack(game),
    }
    return {f"runtime/{name}": body for name, body in files.items()}, licences


def dependencies(pyodide: dict[str, str]) -> Path:
    """They take most of a build's time, so they are kept until what they follow from changes."""
    folder = ROOT / "dist" / "pocket-dependencies"
    inputs = [ROOT / "uv.lock", ROOT / "package-lock.json", ROOT / "LICENSE"]
    inputs += [Path(__file__), Path(__file__).with_name("compile.py")]
    digest = hashlib.sha256(b"".join(map(Path.read_bytes, inputs)) + repr(LANGUAGES).encode())
    if not (done := folder / digest.hexdigest()).exists():
        shutil.rmtree(folder, ignore_errors=True)
        install(libraries := folder / "libraries", pyodide)
        (folder / "licences.txt").write_text(licences_of(libraries), encoding="utf-8")
        trim(libraries)
        with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as archive:
            used = filterfalse(UNUSED_OF_THE_STANDARD_LIBRARY.match, archive.namelist())
            archive.extractall(folder / "standard", used)
        compile_in_pyodide(folder)
        done.touch()
    return folder


def install(target: Path, pyodide: dict[str, str]) -> None:
    def uv(*arguments: str | Path, given: str | None = None) -> str:
        command = [sys.executable, "-m", "uv", "--quiet", *arguments]
        options = {"cwd": ROOT, "check": True, "text": True, "stdout": subprocess.PIPE}
        return subprocess.run(command, input=given, **options).stdout

    pruned = [f"--prune={name}" for name in LEFT_OUT]
    pinned = uv("export", "--frozen", "--no-default-groups", "--no-emit-project", *pruned)
    entries = re.findall(r"(?m)^\w.*(?:\n +--hash.*)+", pinned)
    platform = f"--python-platform=wasm32-pyemscripten_{pyodide['abi_version']}"
    browser = (platform, f"--python-version={pyodide['python']}")
    checked = ("--require-hashes", "--no-deps", "--only-binary=:all:", "--link-mode=copy")
    for hosts in (False, True):
        wanted = [each for each in entries if each.startswith(FROM_THE_HOSTS_WHEEL) == hosts]
        place = ("--python", sys.executable, "--target", target, *(() if hosts else browser))
        uv("pip", "install", *place, *checked, "--requirements=-", given="\n".join(wanted))


def trim(libraries: Path) -> None:
    unused = [path for pattern in UNUSED for path in libraries.glob(pattern)]
    spoken = {"root", *LANGUAGES}
    for facts in LANGUAGES.values():
        locale = facts.locale
        while locale not in spoken:
            spoken.add(locale)
            locale = get_global("parent_exceptions").get(locale) or locale.rpartition("_")[0]
    locales = libraries.glob("babel/locale-data/*.dat")
    unused += [each for each in locales if each.stem not in spoken]
    unused += [each for each in libraries.rglob("*.ttf") if not each.stem.endswith("-SemiBold")]
    for path in unused:
        shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)


def copy_game(game: Path, licences: str) -> None:
    ignore = shutil.ignore_patterns(*NOT_IN_A_BROWSER)
    shutil.copytree(ROOT / "src" / "resistance", game / "resistance", ignore=ignore)
    (game / "resistance/pocket/page/licences.txt").write_text(licences, encoding="utf-8")
    about = game / f"resistance-{version('resistance')}.dist-info" / "METADATA"
    about.parent.mkdir()
    about.write_text(f"Name: resistance\nVersion: {version('resistance')}\n", encoding="utf-8")


def compile_in_pyodide(folder: Path, libraries: Path | None = None) -> None:
    """With `libraries` it is the game, which keeps its docstrings and has templates."""
    names = sorted(each.relative_to(folder).as_posix() for each in folder.rglob("*.py"))
    sources = list(filterfalse(KEEPS_ITS_SOURCE.search, names))
    job = {
        "folder": str(folder),
        "libraries": str(libraries or ""),
        "optimize": 2 * (not libraries),
    }
    shares = [sources] if libraries else [sources[::2], sources[1::2]]
    with TemporaryDirectory() as scratch:
        running = []
        for number, share in enumerate(shares):
            (order := Path(scratch, str(number))).write_text(json.dumps(job | {"sources": share}))
            running.append(
                subprocess.Popen(["node", Path(__file__).with_name("compile.mjs"), order])
            )
        if {each.wait() for each in running} != {0}:
            sys.exit("Pyodide could not compile the game.")


def files_in(folder: Path) -> list[tuple[str, bytes]]:
    found = [each for each in folder.rglob("*") if each.is_file()]
    return sorted((each.relative_to(folder).as_posix(), each.read_bytes()) for each in found)


def pack(folder: Path) -> bytes:
    """`unpack` in python.js reads it."""
    files = files_in(folder)
    index = json.dumps([(name, len(body)) for name, body in files])
    return b"".join([index.encode(), b"\n", *(body for _, body in files)])


def zipped(folder: Path) -> bytes:
    """Stored and undated: it travels gzipped, and an unchanged file is never fetched again."""
    with zipfile.ZipFile(path := folder.with_suffix(".zip"), "w") as archive:
        for name, body in files_in(folder):
            archive.writestr(zipfile.ZipInfo(name), body)
    return path.read_bytes()


def licences_of(libraries: Path) -> str:
    pyodide = json.loads((PYODIDE / "package.json").read_bytes())
    python = Path(sysconfig.get_path("stdlib"), "LICENSE.txt")
    texts = {
        "Resistance": (ROOT / "LICENSE").read_text(encoding="utf-8"),
        f"Pyodide {pyodide['version']}": (
            f"Under the {pyodide['license']}: https://mozilla.org/MPL/2.0/\n"
            "Its source, with the licences of Emscripten and the C libraries built into it: "
            f"https://github.com/pyodide/pyodide/tree/{pyodide['version']}\n"
        ),
        "Python": python.read_text(encoding="utf-8")
        if python.exists()
        else "Under the PSF License: https://docs.python.org/3/license.html\n",
    }
    for library in sorted(distributions(path=[str(libraries)]), key=lambda each: each.name):
        found = [each for each in library.files if re.search("(?i)licen[cs]e|copying", str(each))]
        named = library.metadata.get("License-Expression") or library.metadata.get("License")
        whole = "\n".join(each.read_text(encoding="utf-8") for each in sorted(found))
        if not (whole or named):
            sys.exit(f"{library.name} names no licence.")
        texts[f"{library.name} {library.version}"] = whole or f"Under the {named} licence.\n"
    return "\n".join(f"{name}\n{'=' * len(name)}\n\n{text}" for name, text in texts.items())
