"""Hands to record, and PHH to read."""

import json
from random import Random

import doorcard
from doorcard.records import HandFile, Record

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]


def played(game, stacks, seed, *, passive=False, watch=lambda hand: None, **setup):
    """A hand played at random, or by checking and calling. `watch` sees it before each answer, and at the end."""
    setup.setdefault("names", NAMES[: len(stacks)])
    hand, random = doorcard.game(game).deal(stacks, seed=seed, **setup), Random(seed)
    while not hand.over:
        watch(hand)
        decision = hand.pending[0]
        hand.act(decision.seat, decision.passive if passive else decision.sample(random))
    watch(hand)
    return hand


def record_of(hand, seat=0, **details):
    return Record(hand.events(seat), seat, hand.stakes, **details)


def phh(actions, stacks=(100, 100, 100), **fields):
    """A hand of 4/8 stud with an ante of 1 and a bring-in of 2. Its actions are parted by commas."""
    usual = {"variant": "F7S", "antes": [1] * len(stacks), "bring_in": 2, "small_bet": 4, "big_bet": 8}
    listed = [action.strip() for action in actions.split(",")] if isinstance(actions, str) else actions
    fields = usual | {"starting_stacks": list(stacks), "actions": listed} | fields
    lines = (f"{name} = {json.dumps(value)}\n" for name, value in fields.items() if value is not None)
    return "".join(lines).replace("Infinity", "inf")


def replayed(data):
    return HandFile(data).hand(1)


THIRD = "d dh p1 AsAhKd, d dh p2 QsQh9d, d dh p3 7c8h2c"
"""Aces, queens and rags. The third player brings it in."""
CHECKED_DOWN = (
    "d dh p1 3s, d dh p2 4h, p1 cc, p2 cc, d dh p1 5d, d dh p2 6c, p1 cc, p2 cc, "
    "d dh p1 Jc, d dh p2 Tc, p1 cc, p2 cc, d dh p1 8s, d dh p2 2d, p1 cc, p2 cc"
)
"""The later streets for the first two, in which neither improves."""
SHOWDOWN = f"{THIRD}, p3 pb, p1 cbr 4, p2 cc, p3 f, {CHECKED_DOWN}"
"""The aces win 3 in antes, the bring-in of 2, and 4 from the queens."""
SHOWDOWN_STACKS = [108, 95, 97]
