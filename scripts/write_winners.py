"""Find what usually wins each game, for its rules page. Run scripts/write_rules.py afterwards."""

import json
from pathlib import Path
from typing import Any

import doorcard
from doorcard.bots.sharp import Sharp
from doorcard.engine.decisions import Bet, Choose
from doorcard.lab import simulate

DATA = Path(__file__).resolve().parent.parent / "src" / "doorcard" / "games" / "winners.json"
PLAYERS = 5
HANDS = 400


class Stayer(Sharp):
    """Chooses its cards as sharp does, but never bets or folds."""

    def decide(self, view: doorcard.View, decision: doorcard.Decision[Any]) -> object:
        may_fold = isinstance(decision, Choose) and any(option.effect == "fold" for option in decision.options)
        return decision.passive if may_fold or isinstance(decision, Bet) else super().decide(view, decision)


if __name__ == "__main__":
    winners = {
        name: simulate(name, players=PLAYERS, hands=HANDS, seed=1, bots=[Stayer]).to_dict()["winners"]
        for name in doorcard.game_ids()
    }
    rows = ",\n".join(f"{json.dumps(name)}: {json.dumps(counts)}" for name, counts in winners.items())
    text = f'{{"version": 1, "players": {PLAYERS}, "hands": {HANDS}, "games": {{\n{rows}\n}}}}\n'
    DATA.write_text(text, encoding="utf-8", newline="\n")
