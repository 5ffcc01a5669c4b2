"""The endings that a `Contest` does not cover: playing the bank, and being put out of a race."""

from fractions import Fraction
from typing import NamedTuple

from doorcard.cards import CardSet, of_ranks, rank_bits
from doorcard.engine.position import Holding, Position
from doorcard.engine.traits import Banked
from doorcard.engine.verdict import Contest
from doorcard.odds.structure import Structure


class BankResult(NamedTuple):
    gains: dict[int, int]
    """What each player but the bank gains or loses, in antes."""
    shares: dict[int, Fraction]
    """The pot is taken to be made of equal stakes, one between each player and the bank."""


def against_the_bank(bank: Banked, contest: Contest) -> BankResult:
    terms, position = contest.terms, contest.position
    *players, banker = contest.players
    values = {seat: terms.prizes[0].value(terms, position, position.holdings[seat]) for seat in contest.players}
    gains = {seat: bank.winnings(values[seat], values[banker], 1, bank.antes_bet) for seat in players}
    shares = {seat: Fraction((gain > 0) + (gain >= 0), 2 * len(players)) for seat, gain in gains.items()}
    return BankResult(gains, shares | {banker: 1 - sum(shares.values(), Fraction())})


def knocked_out(structure: Structure, position: Position, showing: CardSet, turned: CardSet) -> str | None:
    """Why a player in a race is out after turning some cards, if they are."""
    terms, table = structure.terms, position.table.get(structure.zone.zone, 0) if structure.zone else 0
    if "deadly" in structure.roles and turned & of_ranks(rank_bits(table)):
        return "turned a card of the table card's rank"
    if "ceiling" in structure.roles:
        hand, ceiling = (terms.prizes[0].best(terms, position, Holding(0, cards))[0] for cards in (showing, table))
        return "is over the ceiling" if hand > ceiling else None
    return None
