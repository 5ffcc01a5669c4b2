"""The kernels' cache: what makes it stale, and the first compile in a place where nothing can be written."""

import ast
import json
import os
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import doorcard
from doorcard.odds.kernels import jit


def test_the_cache_is_keyed_on_every_module_that_the_kernels_import():
    trees = [ast.parse(path.read_bytes()) for path in Path(jit.__file__).parent.glob("*.py")]
    imports = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
    names = {f"doorcard.{node.names[0].name}" if node.module == "doorcard" else node.module for node in imports}
    files = {Path(import_module(name).__file__) for name in names if name.startswith("doorcard")}
    assert Path(doorcard.cards.__file__) in files and files <= set(jit.COMPILED_IN)


@pytest.mark.slow
@pytest.mark.parametrize("user_cache", [True, False])
def test_odds_work_from_a_read_only_install(tmp_path, user_cache):
    package = shutil.copytree(
        Path(doorcard.__file__).parent, tmp_path / "doorcard", ignore=shutil.ignore_patterns("__pycache__", "static")
    )
    # A file in the place of a folder stops even a user whom permissions do not.
    (package / "odds" / "kernels" / "__pycache__").touch()
    home = tmp_path / "home"
    home.mkdir() if user_cache else home.touch()
    environment = {name: value for name, value in os.environ.items() if name != "NUMBA_CACHE_DIR"}
    environment |= dict.fromkeys(("HOME", "XDG_CACHE_HOME"), str(home))
    hands = ["As 2d 3c / 4h 5s Kd Kc", "Ah 2c 3d / 4s 6h Qd Qc"]
    command = [sys.executable, "-m", "doorcard", "odds", "razz", *hands, "--json"]
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, check=True)
    assert json.loads(done.stdout)["shares"] == [1, 0]
    assert not list(package.rglob("*.nbc"))
    if os.name == "posix":
        assert bool(list(tmp_path.rglob("*.nbc"))) == user_cache
