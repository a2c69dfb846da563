"""Built as a wheel, or installed from a git URL, it serves a game from outside the checkout."""

import shutil
import site
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.support.api import Table

CHECKOUT = Path(__file__).parents[1]


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


@pytest.fixture
def source(tmp_path):
    """A repository of the files that git would take, so that an ignored one is missed."""
    source = tmp_path / "source"
    shutil.copytree(CHECKOUT / "src", source / "src")
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(CHECKOUT / name, source)
    author = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
    for step in (("init",), ("add", "."), (*author, "commit", "--no-gpg-sign", "-m", "All")):
        run("git", *step, cwd=source)
    return source


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_an_installed_copy_serves_a_game(way, source, tmp_path, server_process):
    # The dependencies are borrowed from this environment, so that nothing is downloaded.
    home = tmp_path / "environment"
    venv.create(home)
    places = sysconfig.get_paths("venv", vars={"base": home, "platbase": home})
    Path(places["purelib"], "borrowed.pth").write_text("\n".join(site.getsitepackages()), "utf-8")
    python = shutil.which("python", path=places["scripts"])
    if way == "wheel":
        run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", cwd=source)
        (package,) = (source / "dist").iterdir()
    else:
        package = f"git+{source.as_uri()}"
    flags = ("--no-index", "--no-deps", "--no-build-isolation", "--ignore-installed")
    run(python, "-m", "pip", "install", *flags, package, cwd=tmp_path)
    shutil.rmtree(source, ignore_errors=True)
    loaded = run(python, "-c", "import resistance; print(resistance.__file__)", cwd=tmp_path)
    assert Path(loaded).is_relative_to(home)

    server = server_process(command=[shutil.which("resistance", path=places["scripts"])])
    table = Table(server, 1, hints=True)
    assert "Naskenuj a hraj" in server.http.get(f"/t/{table.code}?lang=cs").text
    table.host.send("start", fill=True)
    heard = table.host.send("say", text="jsem špion")["record"]["statements"]
    assert {"after": 0, "seat": 0, "about": 0, "stance": "suspect"} in heard
    game_id = table.play_until("over")["game_id"]
    for path in (
        f"/t/{table.code}",
        f"/games/{game_id}",
        "/static/any/table/table.css",
        "/notebook",
    ):
        assert server.http.get(path).status_code == 200, path
    assert "Traceback" not in server.output.read_text(encoding="utf-8")
