"""The scores of `ranking.HIGH`."""

from doorcard.cards import ACE
from doorcard.odds.kernels.jit import inline, routine
from doorcard.odds.kernels.lanes import (
    ACE_BIT,
    Four,
    filled_from_top,
    highest,
    layers,
    natural_runs,
    run_digits,
    runs,
    suited_runs,
    suits,
    top_five,
)
from doorcard.odds.kernels.simd import Sets, Vec, any_of, as_vec, bit_count, bit_length, larger, top_bit, where
from doorcard.ranking.scores import STANDARD, tier

PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH, FIVES = (
    tier(STANDARD, category) for category in STANDARD[1:]
)


@inline
def _best(at_least: Four, flush: Vec, straights: Vec) -> Vec:
    """The best hand short of a straight flush, given the best flush's suit (or 0) and the straights."""
    held, twos, threes, fours = at_least
    quads, trips = fours != 0, threes != 0
    first = top_bit(where(quads, fours, where(trips, threes, twos)))
    second = where(quads, 0, top_bit(twos ^ first))
    paired, twice = first != 0, second != 0
    kind = where(quads, QUADS, where(trips, where(twice, FULL_HOUSE, TRIPS), where(twice, TWO_PAIR, PAIR)))
    sets = kind | highest(first) * where(quads, 0x11110, where(trips, 0x11100, 0x11000))
    sets |= highest(second) * where(trips, 0x11, 0x110)
    used = where(quads, 16, where(trips, 12, 8)) + where(twice, 8, 0)

    # One pass finds the digits of either the kickers or the flush.
    flushed = (flush != 0) & (kind < FLUSH)
    digits = top_five(where(flushed, flush, held ^ first ^ second))
    score = where(flushed, FLUSH | digits, where(paired, sets | digits >> used, digits))
    return where(straights != 0, larger(score, STRAIGHT | run_digits(bit_length(straights), 5)), score)


@inline
def _or_straight_flush(score: Vec, straights: Vec) -> Vec:
    return where(straights != 0, STRAIGHT_FLUSH | run_digits(bit_length(straights), 5), score)


@routine
def natural_high(cards: Sets) -> Vec:
    lanes = c, d, h, s = suits(cards)
    at_least = layers(lanes)
    flush = larger(
        larger(where(bit_count(c) > 4, c, 0), where(bit_count(d) > 4, d, 0)),
        larger(where(bit_count(h) > 4, h, 0), where(bit_count(s) > 4, s, 0)),
    )
    straights = natural_runs(at_least[0])
    score = _best(at_least, flush, straights)
    if any_of((flush != 0) & (straights != 0)):
        return _or_straight_flush(score, natural_runs(c) | natural_runs(d) | natural_runs(h) | natural_runs(s))
    return score


@routine
def wild_high(naturals: Sets, wilds: Vec) -> Vec:
    lanes = suits(naturals)
    held, twos, threes, fours = layers(lanes)

    # Wilds do most for matched cards by all joining the highest of the largest sets.
    joined = top_bit(where(threes != 0, where(fours != 0, fours, threes), where(twos != 0, twos, held)))
    joined = where(held != 0, joined, ACE_BIT)
    size = wilds + as_vec(held != 0) + as_vec(twos != 0) + as_vec(threes != 0) + as_vec(fours != 0)
    at_least = (
        where(size > 0, held | joined, held),
        where(size > 1, twos | joined, twos),
        where(size > 2, threes | joined, threes),
        where(size > 3, fours | joined, fours),
    )

    flush, needed, several = as_vec(0), 5 - wilds, wilds < 0
    for suit in lanes:
        flushes = bit_count(suit) >= needed
        several |= flushes & (flush != 0)
        flush = where(flushes, suit, flush)
    # Three wilds make four of a kind, so a plain flush has two at most, and only a large hand has a choice of suits.
    flush = where(flush != 0, filled_from_top(flush, wilds, 2), 0)
    if any_of(several & (wilds < 3)):
        for suit in lanes:
            flush = larger(flush, where(bit_count(suit) >= needed, filled_from_top(suit, wilds, 2), 0))
    score = _or_straight_flush(_best(at_least, flush, runs(held, wilds, 5)), suited_runs(lanes, wilds, 5))

    fives = where(wilds > 2, where(wilds > 3, held, twos), where(wilds > 1, threes, fours))
    return where(size > 4, FIVES | where(wilds > 4, ACE, highest(fives)) * 0x11111, score)
