"""The project's own virtual environment, made on first use. This needs only the standard library."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
HOME = ROOT / ".venv"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def prepare(extras: str = "") -> None:
    """Install Doorcard there with these extras, unless that was done since pyproject.toml last changed."""
    if sys.version_info < (3, 11):  # noqa: UP036 - this may be run by any Python
        sys.exit(f"Doorcard needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = HOME / f"installed-{wanted[:16]}"
    installed = set(stamp.read_text(encoding="utf-8").split(",")) if stamp.exists() else set()
    if installed >= {"", *extras.split(",")} and PYTHON.exists():
        return
    print(f"Setting up Doorcard in {HOME}. This takes a minute, once.", flush=True)
    try:
        if not PYTHON.exists() or subprocess.call([PYTHON, "-c", "import pip"], stderr=subprocess.DEVNULL):
            venv.create(HOME, with_pip=True, symlinks=os.name != "nt")
    except (OSError, subprocess.CalledProcessError, SystemExit):
        sys.exit("Python could not make a virtual environment. On Debian or Ubuntu, install python3-venv.")
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable"]
    if subprocess.call([PYTHON, *install, f".[{extras}]" if extras else "."], cwd=ROOT):
        sys.exit("The install failed; pip's message is above.")
    stamp.write_text(",".join(installed | {"", *extras.split(",")}), encoding="utf-8")


def become(*arguments: str) -> NoReturn:
    """Hand over to the environment's Python, so that signals and the exit code are its own."""
    if os.name != "nt":
        os.execv(PYTHON, [str(PYTHON), *arguments])
    try:
        sys.exit(subprocess.call([PYTHON, *arguments]))
    except KeyboardInterrupt:
        sys.exit(130)
