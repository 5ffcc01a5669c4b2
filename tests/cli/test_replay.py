"""`doorcard replay`."""

import json

import pytest
from support.cli import run
from support.hands import SHOWDOWN, SHOWDOWN_STACKS, THIRD, phh, played, record_of, replayed
from support.terminal import Terminal


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (tmp_path / "hand").write_text(text, encoding="utf-8")
        return tmp_path / "hand"

    return save


def many(*hands):
    return "\n".join(f"[{number}]\n{hand}" for number, hand in enumerate(hands, 1))


def test_a_hand_of_phh(saved):
    path = saved(phh(SHOWDOWN, players=["Ann", "Bo", "Cy"], finishing_stacks=[107, 95, 97]))
    printed = " ".join(run("replay", path).out.split())
    for words in ("Dealt: Ann [A♠ A♥] K♦,", "Cy brings it in for 2.", "Stacks: Ann 108, Bo 95, Cy 97.", "108, not 107"):
        assert words in printed
    told = json.loads(run("replay", path, "--json").out)
    assert (told["game"], told["stacks"], told["matches"]) == ("seven-card-stud", SHOWDOWN_STACKS, False)
    assert "Result: Ann +8, Bo -5, Cy -3." in run("replay", path, "--to", "text").out
    for format in ("json", "PHH"):
        assert replayed(run("replay", path, "--to", format).out).stacks == SHOWDOWN_STACKS


def test_a_record_cannot_drive_the_terminal(saved):
    hand = played("baseball", [100, 100], 1, names=["\x1b[2J[red]Ann", "Bo\x07\x9b"])
    path = saved(record_of(hand, title="\x1b]0;x\x07").to_json())
    for printed in (run("replay", path).out, run("replay", path, "--to", "text").out):
        assert "[red]Ann" in printed
        assert printed.replace("\n", "").isprintable()


def test_many_hands(saved):
    good, raked = phh(SHOWDOWN, finishing_stacks=SHOWDOWN_STACKS), phh(SHOWDOWN, finishing_stacks=[107, 95, 97])
    assert "2 of 2 hands: 1 match their finishing_stacks and 1 differ" in run("replay", saved(many(good, raked))).out
    path = saved(many(good, phh(f"{THIRD}, p1 pb"), raked))
    result = run("replay", path)
    assert "1 of 3 hands cannot be replayed. Hand 2: Action 4" in result.refusal
    assert "Hand 3: The file's finishing_stacks differ" in result.stdout
    hands = json.loads(run("replay", path, "--json").stdout)["hands"]
    assert [hand.get("stacks") for hand in hands] == [SHOWDOWN_STACKS, None, SHOWDOWN_STACKS]
    assert "These are the file's finishing_stacks." in run("replay", path, "--hand", 1).out
    assert "this file has 3" in run("replay", path, "--hand", 0).refusal
    assert "--hand" in run("replay", path, "--to", "text").refusal


def test_progress_is_shown(saved):
    path = saved(many(*[phh(f"{THIRD}, p3 pb, p1 f, p2 f")] * 1000))
    assert run("replay", path).stderr == "Replayed 1,000 of 1,000 hands.\n"
    with Terminal("replay", saved(many(*[phh(SHOWDOWN)] * 20))) as terminal:
        assert "20/20" in terminal.finish()


def test_a_terminal_waits_at_each_street(saved):
    prompt = "q stops: "
    with Terminal("replay", saved(phh(SHOWDOWN))) as terminal:
        assert "brings it in" not in terminal.read(prompt)
        assert "[A♠ A♥] K♦ 3♠ " in terminal.type("", prompt)
        assert "Player 1 wins 13." in terminal.finish("a\n")


def test_refusals(saved, tmp_path):
    assert "no such file" in run("replay", tmp_path / "missing.phh").refusal
    assert "Cannot read" in run("replay", tmp_path).refusal
    assert "json, text or phh" in run("replay", saved(phh(SHOWDOWN)), "--to", "pdf").refusal
    assert "at most 32 MB" in run("replay", saved(" " * (33 << 20))).refusal
