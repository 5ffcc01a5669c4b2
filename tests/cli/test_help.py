"""What every command has."""

import io
import shlex
import sys
from pathlib import Path

import pytest
import typer.main
from support.cli import run

import doorcard
from doorcard.cli import build_app, main

COMMANDS = typer.main.get_command(build_app()).commands


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_examples_whose_options_exist(name):
    examples = [line.strip() for line in run(name, "--help").out.partition("Examples:")[2].strip().splitlines()]
    assert examples
    known = {option for parameter in COMMANDS[name].params for option in (*parameter.opts, *parameter.secondary_opts)}
    for example in examples:
        words = shlex.split(example, comments=True)
        assert words[:2] == ["doorcard", name]
        assert {word for word in words if word.startswith("--")} <= known


def test_version():
    assert run("--version").out == f"doorcard {doorcard.__version__}\n"


def test_shell_completion(monkeypatch):
    assert "--install-completion" in run("--help").out
    monkeypatch.setenv("_DOORCARD_COMPLETE", "source_bash")
    assert "complete -o default -F _doorcard_completion doorcard" in run().out
    monkeypatch.setenv("_DOORCARD_COMPLETE", "complete_bash")
    for typed, offered in [("doorcard pl", "play"), ("doorcard play --deal", "--dealers-choice")]:
        monkeypatch.setenv("COMP_WORDS", typed)
        monkeypatch.setenv("COMP_CWORD", str(typed.count(" ")))
        assert run().out.split() == [offered]


def test_output_sent_to_a_file_keeps_its_suit_symbols(monkeypatch):
    file = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")  # as Windows opens it
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    monkeypatch.setattr(sys, "stdout", file)
    monkeypatch.setattr(sys, "argv", ["doorcard", "replay", str(Path(__file__).parents[1] / "records/version-1.json")])
    with pytest.raises(SystemExit):
        main()
    file.flush()
    assert "♠" in file.buffer.getvalue().decode("utf-8")
