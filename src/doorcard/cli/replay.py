"""`doorcard replay`: a recorded hand, step by step."""

from typing import Annotated

import typer

from doorcard.cli._common import AsJson, print_json
from doorcard.errors import OptionError

EXAMPLES = [
    "doorcard replay doorcard-hand-31.json",
    "doorcard replay session.phhs",
    "doorcard replay session.phhs --hand 12",
    "doorcard replay hand.phh --to text",
]


def command(
    file: Annotated[str, typer.Argument(help="A Doorcard hand record, or a .phh or .phhs file.")],
    hand: Annotated[int | None, typer.Option(help="Which hand of many; by default, check them all.")] = None,
    to: Annotated[str | None, typer.Option(metavar="text|json|phh", help="Write the hand in this format.")] = None,
    pause: Annotated[bool, typer.Option(help="In a terminal, wait for Enter at each street.")] = True,
    as_json: AsJson = False,
) -> None:
    """Replay a recorded hand, or check a file of many."""
    from doorcard.cli import _replay
    from doorcard.records import HandFile

    if to and as_json:
        raise OptionError("Give --to or --json, not both; --to json writes the hand as a record.")
    hands = HandFile.open(file)
    if hand is None and len(hands) > 1:
        if to:
            raise OptionError(f"This file has {len(hands):,} hands; say which to write with --hand.")
        _replay.check_all(hands, as_json=as_json)
        return
    replay = hands.hand(1 if hand is None else hand)
    if as_json:
        print_json(replay.summary() | {"record": replay.record.to_dict()})
    elif to:
        _replay.convert(replay, to.lower())
    else:
        _replay.step_through(replay, pause=pause)
