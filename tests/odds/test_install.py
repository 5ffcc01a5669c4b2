"""The kernels' first compile, in a place where nothing can be written."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import doorcard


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
