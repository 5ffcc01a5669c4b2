"""Arithmetic on lanes: sets of ranks as thirteen bits, deuce lowest, such as one suit of a `CardSet`."""

from typing import Final, TypeAlias

from doorcard.cards import ACE, LANE, RANKS, CardSet

Lane: TypeAlias = int


def _top_five() -> list[int]:
    table = [0]
    for rank in RANKS:
        table += [rank << 16 | lower >> 4 for lower in table]
    return table


TOP: Final = _top_five()
"""For every lane, its five highest ranks as the digits of a score. Shift right to use them as kickers."""

# For straights a lane grows a fourteenth bit at the bottom, the low ace, so that rank r is bit r - 1.
_WINDOWS: Final = {
    length: [(top, ((1 << length) - 1) << (top - length)) for top in range(ACE, length - 1, -1)] for length in (3, 4, 5)
}


def suits(cards: CardSet) -> tuple[Lane, Lane, Lane, Lane]:
    return cards & LANE, cards >> 13 & LANE, cards >> 26 & LANE, cards >> 39


def layers(cards: CardSet) -> tuple[Lane, Lane, Lane, Lane]:
    """The ranks held at least once, twice, three times and four times."""
    c, d, h, s = cards & LANE, cards >> 13 & LANE, cards >> 26 & LANE, cards >> 39
    either_minor, either_major, both_minor, both_major = c | d, h | s, c & d, h & s
    return (
        either_minor | either_major,
        both_minor | both_major | either_minor & either_major,
        both_minor & either_major | both_major & either_minor,
        both_minor & both_major,
    )


def highest(lane: Lane) -> int:
    """The highest rank in a lane that is not empty."""
    return lane.bit_length() + 1


def only(rank: int) -> Lane:
    """The lane of one rank."""
    return 1 << (rank - 2)


def filled_from_top(lane: Lane, wilds: int) -> Lane:
    """A suit after each wild has taken the highest rank that it lacks."""
    for _ in range(wilds):
        lane |= 1 << (LANE ^ lane).bit_length() >> 1
    return lane


def straight_top(lane: Lane, wilds: int, length: int = 5) -> int:
    """The top rank of the best straight, in which the ace runs high or low, or 0 if there is none."""
    ranks = lane << 1 | lane >> 12
    if not wilds and length == 5:
        bottoms = ranks & ranks >> 1 & ranks >> 2 & ranks >> 3 & ranks >> 4
        return bottoms and bottoms.bit_length() + 4
    needed = length - wilds
    for top, window in _WINDOWS[length]:
        if (ranks & window).bit_count() >= needed:
            return top
    return 0
