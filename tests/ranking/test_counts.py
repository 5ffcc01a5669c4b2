"""How many hands of a whole deck fall in each category, against published and independently enumerated tables."""

from collections import Counter
from itertools import combinations, combinations_with_replacement
from math import comb, prod

import pytest

from doorcard.cards import DECK, RANKS, card_of, of_rank, set_of
from doorcard.ranking import ACE_TO_FIVE, HIGH, THREE_CARD
from doorcard.ranking.scores import TIER_SHIFT

BITS = [card.bit for card in DECK]
DEUCES = of_rank(2)


def rank_classes(ranks, size):
    """One hand for each multiset of ranks, its suits spread as evenly as can be, and how many hands it stands for."""
    for chosen in combinations_with_replacement(ranks, size):
        if weight := prod(comb(4, count) for count in Counter(chosen).values()):
            yield chosen, set_of(card_of(rank, at % 4) for at, rank in enumerate(chosen)), weight


def five_card_classes(deuces_wild):
    """As `rank_classes`, with the hands whose natural cards are all of one suit counted apart."""
    for wilds in range(5 if deuces_wild else 1):
        deuces, ways = set_of(card_of(2, suit) for suit in range(wilds)), comb(4, wilds)
        for chosen, cards, weight in rank_classes(RANKS[1:] if deuces_wild else RANKS, 5 - wilds):
            suited = 4 if len(set(chosen)) == len(chosen) else 0
            yield deuces | cards, ways * (weight - suited)
            yield deuces | set_of(card_of(rank, 0) for rank in chosen), ways * suited


def tally(ranking, weighted_hands, wild=0):
    """The counts, best category first."""
    counts = [0] * len(ranking.categories)
    for cards, weight in weighted_hands:
        counts[ranking.score(cards, wild) >> TIER_SHIFT] += weight
    return counts[::-1]


def every_hand(size):
    return ((sum(bits), 1) for bits in combinations(BITS, size))


FIVE_CARDS = pytest.mark.parametrize(
    ("wild", "counts"),
    [
        (0, [0, 40, 624, 3_744, 5_108, 10_200, 54_912, 123_552, 1_098_240, 1_302_540]),
        (DEUCES, [672, 2_552, 31_552, 12_672, 14_472, 62_232, 355_080, 95_040, 1_225_008, 799_680]),
    ],
    ids=["plain", "deuces wild"],
)


@FIVE_CARDS
def test_five_card_hands_by_class(wild, counts):
    assert tally(HIGH, five_card_classes(wild), wild) == counts


@pytest.mark.slow
@FIVE_CARDS
def test_five_card_hands_one_by_one(wild, counts):
    assert tally(HIGH, every_hand(5), wild) == counts


def test_five_cards_have_7462_distinct_values():
    assert len({HIGH.score(cards) for cards, weight in five_card_classes(False) if weight}) == 7_462


def test_three_card_hands():
    assert tally(THREE_CARD, every_hand(3)) == [48, 52, 720, 1_096, 3_744, 16_440]


def test_razz_hands_five_high_to_king_high():
    scores = Counter()
    for _, cards, weight in rank_classes(RANKS, 7):
        scores[ACE_TO_FIVE.score(cards)] += weight
    bars = [ACE_TO_FIVE.bar(rank) for rank in range(4, 14)]
    qualifying = [sum(weight for score, weight in scores.items() if score >= bar) for bar in bars]
    assert [qualifying[at + 1] - qualifying[at] for at in range(9)] == [
        *(781_824, 3_151_360, 7_426_560, 13_171_200, 19_174_400),
        *(23_675_904, 24_837_120, 21_457_920, 13_939_200),
    ]
