"""Running the `doorcard` command in this process."""

import contextlib
import io
import sys
from typing import NamedTuple
from unittest import mock

from doorcard.cli import main


class Result(NamedTuple):
    code: int
    stdout: str
    stderr: str

    @property
    def out(self):
        """What a command that succeeded printed."""
        assert self.code == 0, self.stderr
        return self.stdout

    @property
    def refusal(self):
        """The one line with which bad input was refused."""
        assert self.code == 2, self
        (line,) = self.stderr.splitlines()
        return line


def run(*arguments):
    stdout, stderr, code = io.StringIO(), io.StringIO(), 0
    with (
        mock.patch.object(sys, "argv", ["doorcard", *map(str, arguments)]),
        contextlib.redirect_stdout(stdout),
        contextlib.redirect_stderr(stderr),
    ):
        try:
            main()
        except SystemExit as stop:
            code = stop.code or 0
    return Result(code, stdout.getvalue(), stderr.getvalue())
