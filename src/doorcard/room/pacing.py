"""How long a table rests after each event.

The page is sent these pauses with the events, and the scheduler waits for their sum, so the two cannot disagree.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from doorcard.engine.events import Json

PAUSES = {
    "none": 0,
    "glance": 50,
    "down-card": 110,
    "up-card": 220,
    "move": 320,
    "exchange": 450,
    "remark": 650,
    "turn": 750,
    "board": 900,
    "runout": 1400,
    "payment": 2000,
    "unopposed": 600,
    "verdict": 1500,
    "verdict-line": 800,
    "win": 700,
    "redeal": 2500,
    "redeal-pot": 2000,
}
"""In milliseconds."""
_MOST_LINES = 5
_GATHERED = ("ante", "collect")


def pauses(events: Sequence[Json]) -> list[int]:
    """The milliseconds to rest after each of some consecutive events. They are the same for every viewer."""
    return list(_pauses(events))


def animation(events: Sequence[Json]) -> float:
    """The seconds that a page takes to show these events."""
    return sum(_pauses(events)) / 1000


def _pauses(events: Iterable[Json]) -> Iterator[int]:
    verdicts, running_out = 0, False
    for event, following in pairwise([*events, {}]):
        if event["kind"] == "deal":
            verdicts, running_out = 0, False
        # Hands that are shown with cards still to come are all in, and each of those cards may decide them.
        running_out |= event.get("cause") == "shown" and _turns_board(following)
        if event["kind"] == "verdict":
            verdicts += 1
            yield _verdict(event)
        elif event["kind"] == "redeal":
            yield PAUSES["redeal"] + PAUSES["redeal-pot"] * verdicts
        elif running_out and (_turns_board(event) or _turns_board(following)):
            yield PAUSES["runout"]
        else:
            yield PAUSES[_beat(event, following)]


def _turns_board(event: Json) -> bool:
    return event.get("cause") in ("dealt", "turned") and event["seat"] is None and event["up"]


def _verdict(event: Json) -> int:
    if len(event["players"]) == 1:
        return PAUSES["unopposed"]
    lines = len(event["remarks"]) + sum(len(share["winners"]) + bool(share.get("why")) for share in event["shares"])
    return PAUSES["verdict"] + PAUSES["verdict-line"] * min(lines, _MOST_LINES)


def _beat(event: Json, following: Json) -> str:
    match event["kind"]:
        case "card":
            return _card_beat(event, following)
        case "chips":
            return _chips_beat(event, following)
        case "terms":
            return "none" if following.get("kind") == "chips" else "turn"
        case "say" | "out" | "show":
            return "remark"
        case "marker" if following.get("kind") == "marker" and following["label"] == event["label"]:
            return "none"
        case "shuffle":
            return "exchange" if event["seat"] is None else "none"
        case "start" | "end":
            return "none"
    return "move"


def _chips_beat(event: Json, following: Json) -> str:
    if event["reason"] == "win":
        # Chips that pass from one player to another are a result, which has no verdict to be read in.
        if event["from"].startswith("stack:") and following.get("kind") == "marker":
            return "payment"
        return "move" if following.get("reason") == "win" else "win"
    return "none" if event["reason"] in _GATHERED and following.get("reason") == event["reason"] else "move"


def _card_beat(event: Json, following: Json) -> str:
    more = following.get("kind") == "card"
    same_seat = more and following["seat"] == event["seat"]
    match event["cause"]:
        case "turned":
            # Cards that several players turn together go quickly. One player's, one by one, keep their suspense.
            return "up-card" if more and not same_seat else "turn"
        case "dealt" if event["up"]:
            return "board" if event["seat"] is None and not same_seat else "up-card"
        case "dealt":
            return "down-card"
        case "discarded" if same_seat and following["cause"] == "discarded":
            return "down-card"
        case "discarded" | "taken":
            return "exchange"
    return "glance"
