"""The game in docs/extending.md, added to a copy of the package with no other change."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support.server import Server

import doorcard

ROOT = Path(__file__).parents[2]
(CODE,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/extending.md").read_text(encoding="utf-8"), re.DOTALL)

PLAY = """
import doorcard
from doorcard.bots import make_bot
from support import contract
from support.scene import Scene

for seed in range(10):
    contract.check_hand(doorcard.game("secret-agent"), [60, 200, 25, 200], seed)
    contract.check_secrecy(doorcard.game("secret-agent"), [200] * 4, seed)

scene = Scene("secret-agent", "2c 3c 7d", "As Kd 9h").pick(0, "Kd")
assert (scene.sees(0, 1), scene.sees(None, 1), scene.net) == ("?? Kd / 9h", "?? ?? / 9h", [-15, -5])

hand, bot = Scene("secret-agent", "2c 3c 7d", "As Kd 7h").hand, make_bot("sharp", 1)
while not hand.over:
    decision = hand.pending[0]
    hand.act(decision.seat, bot.decide(hand.view(decision.seat), decision))
"""


@pytest.fixture
def extended(tmp_path, monkeypatch):
    """Processes started from here on import the copy."""
    doorcard.equity("razz", ["As", "Kd"], trials=10)  # so that the copy has the compiled kernels
    shutil.copytree(Path(doorcard.__file__).parent, tmp_path / "doorcard")
    with (tmp_path / "doorcard/games/seven_card.py").open("a", encoding="utf-8") as family:
        family.write(f"\n\n{CODE}")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(tmp_path), str(ROOT / "tests")]))


def python(*arguments):
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_it_is_short():
    assert len(CODE.splitlines()) < 40


def test_it_keeps_the_contract_and_bots_play_it(extended):
    python("-c", PLAY)
    rules = json.loads(python("-m", "doorcard", "rules", "secret agent", "-o", "price=3", "--json"))
    assert "A face-up seven lets you pay 3 minimum bets" in str(rules)


def test_it_plays_in_a_browser(extended, open_page):
    page = open_page()
    with Server(seed=516, pause=1000) as server:  # with this seed, both door cards are sevens
        reply = page.request.post(f"{server.url}/play", form={"game": "secret-agent", "bots": 1}, max_redirects=0)
        page.goto(server.url + reply.headers["location"])
        played = page.evaluate("tester.playOut(60)")
        page.goto("about:blank")
    assert played["faults"] == []
    assert "pick" in played["kinds"]
