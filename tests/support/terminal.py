"""The `doorcard` command on a real pseudo-terminal, 80 columns wide."""

import os
import re
import select
import subprocess
import sys

import pytest

_STYLE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|\r")
_PATIENCE = 120


class Terminal:
    def __init__(self, *arguments, cwd=None, **environment):
        termios = pytest.importorskip("termios", reason="this system has no pseudo-terminals")
        self._ours, theirs = os.openpty()
        termios.tcsetwinsize(theirs, (24, 80))
        inherited = {
            name: value
            for name, value in os.environ.items()
            if name not in ("NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES")
        }
        # It takes the terminal as its own, so that a typed Ctrl-C is a signal.
        start = (
            "import os, signal; os.login_tty(0); signal.signal(signal.SIGINT, signal.default_int_handler);"
            "from doorcard.cli import main; main()"
        )
        self._process = subprocess.Popen(
            [sys.executable, "-c", start, *map(str, arguments)],
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            cwd=cwd,
            env=inherited | {"TERM": "xterm-256color", "PYTHONUTF8": "1"} | environment,
        )
        self._theirs = theirs
        self.raw = b""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.wait()
        os.close(self._ours)
        os.close(self._theirs)

    @property
    def text(self):
        """All that has been printed, without its styles."""
        return self._plain(0)

    def read(self, prompt="\n> "):
        """What is printed up to the next prompt, or until the command ends."""
        start, waited = len(self.raw), 0
        while not self._plain(start).endswith(prompt):
            ended = self._process.poll() is not None
            if select.select([self._ours], [], [], 0 if ended else 0.05)[0]:
                self.raw += os.read(self._ours, 1 << 16)
            elif ended:
                break
            else:
                waited += 0.05
                assert waited < _PATIENCE, self.text[-2000:]
        return self._plain(start)

    def press(self, keys):
        os.write(self._ours, keys.encode())

    def type(self, line, prompt="\n> "):
        self.press(f"{line}\n")
        return self.read(prompt)

    def finish(self, keys=""):
        """Press some last keys, and give what is printed until the command ends well."""
        self.press(keys)
        printed = self.read("\0")
        assert self._process.returncode == 0, self.text[-2000:]
        assert "Traceback" not in self.text
        return printed

    def _plain(self, start):
        return _STYLE.sub("", self.raw[start:].decode(errors="replace"))
