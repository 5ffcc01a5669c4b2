"""The card that follows a queen is wild."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from doorcard.cards import QUEEN, describe_set, of_ranks, parse_set, rank_bits
from doorcard.engine.position import Fact, Position
from doorcard.engine.rules import ChangingWild
from doorcard.engine.voice import capital

_QUEENS = 1 << (QUEEN - 2)
LastQueen = Literal["middle", "queens-only", "nothing"]


def parse_ranks(text: str) -> int:
    """A referee's answer about wild ranks, as thirteen bits: `9`, `4 9` or `none`."""
    return 0 if text.strip().lower() in ("none", "no", "nothing", "-") else rank_bits(parse_set(text))


class Following(NamedTuple):
    wild: int
    """The wild ranks, as thirteen bits."""
    waiting: bool = False
    """Whether the last up card was a queen."""


@dataclass(frozen=True)
class FollowTheQueen(ChangingWild[Following]):
    fact = Fact("follower", "Which rank followed the last queen? Say none if no rank did.", parse_ranks)
    queens_wild: bool = True
    keep_followers: bool = False
    last_queen: LastQueen = "middle"

    @property
    def start(self) -> Following:
        return Following(_QUEENS if self.queens_wild else 0)

    def advance(self, state: Following, rank: int, pairs: bool) -> Following:
        if rank == QUEEN:
            return Following(state.wild, waiting=True)
        return Following(self._kept(state) | 1 << (rank - 2)) if state.waiting else state

    def ranks(self, state: Following) -> int:
        return state.wild

    def told(self, value: int) -> Following:
        return Following(self.start.wild | value & ~_QUEENS)

    def needs_card(self, state: Following) -> bool:
        return state.waiting and self.last_queen == "middle"

    def finish(self, state: Following, middle: int | None) -> Following:
        if not state.waiting:
            return state
        if self.last_queen != "middle":
            return self.start if self.last_queen == "queens-only" else Following(0)
        if middle == QUEEN:
            return Following(self._kept(state))
        return self.advance(state, middle, pairs=False) if middle else state

    def _kept(self, state: Following) -> int:
        return state.wild if self.keep_followers else self.start.wild

    def wild_news(self, position: Position) -> str:
        followers = self.state(position).wild & ~_QUEENS
        return f"{capital(describe_set(of_ranks(followers)))} follow the queen" if followers else ""

    def describe(self) -> str:
        earlier = "as well as any that did so before" if self.keep_followers else "in place of the last one that did"
        ending = {
            "middle": "one more card is turned in the middle to name the follower; nobody shares it",
            "queens-only": "only queens are wild",
            "nothing": "nothing is wild",
        }[self.last_queen]
        return (
            f"Queens are {'' if self.queens_wild else 'not '}wild. The next up card after a face-up queen, whoever gets"
            f" it, makes its rank wild, {earlier}. If the hand's last up card is a queen, {ending}."
        )
