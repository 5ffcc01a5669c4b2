"""PHH's codes for games."""

from collections.abc import Mapping
from typing import Any

STUD = {"F7S": "seven-card-stud", "F7S/8": "stud-eight", "FR": "razz"}
OTHERS = {
    "FT": "fixed-limit Texas hold 'em",
    "NT": "no-limit Texas hold 'em",
    "NS": "no-limit short-deck hold 'em",
    "PO": "pot-limit Omaha",
    "FO/8": "fixed-limit Omaha eight-or-better",
    "N2L1D": "no-limit deuce-to-seven single draw",
    "F2L3D": "fixed-limit deuce-to-seven triple draw",
    "FB": "fixed-limit badugi",
}


def code_of(game: Mapping[str, Any]) -> str | None:
    """The code of a game, given as `Game.to_dict` gives it. PHH has no way to state a house rule."""
    return next((code for code, id in STUD.items() if game["id"] == id and not game.get("options")), None)
