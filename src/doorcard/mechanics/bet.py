"""Betting rounds, and who opens them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Literal, NamedTuple, TypeAlias

from doorcard.cards import ACE, Card, card_of, rank_name
from doorcard.engine.betting import betting_round, can_bet
from doorcard.engine.decisions import Flow, Forced
from doorcard.engine.parts import require
from doorcard.engine.prizes import Prize
from doorcard.engine.ruleset import Ruleset, Step
from doorcard.engine.table import StateKey, Table
from doorcard.engine.traits import Traits
from doorcard.engine.verdict import Redeal
from doorcard.engine.wording import spoken, units
from doorcard.fields import Price, RankOrNone
from doorcard.mechanics.rankings import HIGH_HAND
from doorcard.ranking import HIGH

Opener: TypeAlias = Literal[
    "best-showing",
    "worst-showing",
    "high-hand",
    "first",
    "rotating",
    "same-lead",
    "last-raiser",
    "after-last-raiser",
    "bring-in",
    "high-card",
]
_LEAD: StateKey[int | None] = StateKey(lambda: None)


def rotate_lead(table: Table) -> int:
    """Move the rotating lead on by one live seat, and say where it is. It starts on the dealer's left."""
    previous = table.get(_LEAD)
    lead = table.live[0] if previous is None else table.left_of(previous)
    table.put(_LEAD, lead)
    return lead


def best_showing(table: Table, prize: Prize | None = None) -> int:
    """The seat with the best hand showing, ties to the dealer's left."""
    scores = table.showing(prize)
    return max(scores, key=scores.__getitem__)


def worst_showing(table: Table, prize: Prize | None = None) -> int:
    scores = table.showing(prize)
    return min(scores, key=scores.__getitem__)


def best_or_worst(table: Table, which: Literal["best-showing", "worst-showing"]) -> int:
    return best_showing(table) if which == "best-showing" else worst_showing(table)


def bet(table: Table, opener: Callable[[Table], int], forced: Forced = None) -> Flow[None]:
    """One round, with the rules that come before and after it. `opener` names who starts, and tells the table why."""
    return _between_rules(table, lambda: betting_round(table, opener(table), forced))


def _between_rules(table: Table, round: Callable[[], Flow[None]]) -> Flow[None]:
    for rule in table.terms.having("before_betting"):
        yield from rule.before_betting(table)
    table.chips.close()
    if can_bet(table):
        yield from round()
    table.rounds += 1
    for rule in table.terms.having("after_betting"):
        yield from rule.after_betting(table)
        table.chips.close()


def _openers(table: Table, rank: int) -> list[int]:
    position, least = table.position(table.live), HIGH.score(card_of(rank, 0).bit | card_of(rank, 1).bit)
    return [seat for seat, held in position.holdings.items() if HIGH_HAND.best(table.terms, position, held)[0] >= least]


def _least(rank: int | None) -> str:
    return rank_name(rank, plural=True) if rank else "anything"


def _opens(table: Table, seat: int, deed: str) -> str:
    """The end of the sentence that names an opener, who gives way if all in."""
    if table.stack(seat):
        return f"and {deed}."
    deputy = next(other for other in table.around(seat) if table.stack(other))
    return f"but is all in, so {table.names[deputy]} {deed}."


def _best_hand(table: Table) -> int:
    seat = best_showing(table)
    terms, name, ending = table.terms, table.names[seat], _opens(table, seat, "opens")
    position, holding = table.position(), table.cards.holding(seat)
    if holding.up and (not holding.piles or table.showing()[seat]):
        value = terms.prizes[0].value
        table.say(lambda: f"{name} shows {spoken(value(terms, position, holding.showing).name)} {ending}", seat)
    else:
        table.say(f"{name} is first after the dealer {ending}", seat)
    return seat


def _worst_hand(table: Table) -> int:
    seat = worst_showing(table)
    table.say(f"{table.names[seat]} has the worst hand showing {_opens(table, seat, 'opens')}", seat)
    return seat


def _high_hand(table: Table) -> int:
    seat = best_showing(table, HIGH_HAND)
    table.say(f"{table.names[seat]} has the highest hand showing {_opens(table, seat, 'opens')}", seat)
    return seat


def last_raiser(table: Table, after: bool = False) -> int:
    """The last to bet or raise in the round before, or else the first after the dealer."""
    return table.live[0] if table.aggressor is None else table.around(table.aggressor + after)[0]


def _first(table: Table) -> int:
    """The player after the last blind, or else the first after the dealer."""
    return table.left_of(table.blinds[-1][0]) if table.blinds else table.live[0]


def _same_lead(table: Table) -> int:
    lead = table.get(_LEAD)
    seat = rotate_lead(table) if lead is None else table.around(lead)[0]
    table.say(f"{table.names[seat]} has the lead {_opens(table, seat, 'opens')}", seat)
    return seat


def _next_lead(table: Table) -> int:
    rotate_lead(table)
    return _same_lead(table)


def _as_ace(card: Card) -> Card:
    return card if card.rank else card_of(ACE, card.suit)


def _worst_card(table: Table) -> int:
    """The worst up card for the game's ranking, and then by suit."""
    ranking = table.terms.prizes[0].ranking
    by_suit = -1 if ranking.low else 1
    doors = [
        (ranking.score((card := _as_ace(piece.card)).bit), by_suit * card.suit, seat, piece.card)
        for seat in table.live
        for piece in table.cards.hands[seat].pieces
        if piece.up
    ]
    if not doors:
        return _best_hand(table)
    *_, seat, card = min(doors)
    worst = "high" if ranking.low else "low"
    table.say(f"{table.names[seat]} is {worst} with the {card.name} {_opens(table, seat, 'brings it in')}", seat)
    return seat


def _highest_card(table: Table) -> int:
    doors = [
        (_as_ace(piece.card), seat, piece.card) for seat in table.live for piece in table.cards.hands[seat].up_pieces
    ]
    if not doors:
        return _best_hand(table)
    _, seat, card = max(doors)
    table.say(f"{table.names[seat]} is high with the {card.name} {_opens(table, seat, 'must bet')}", seat)
    return seat


class _Opening(NamedTuple):
    find: Callable[[Table], int]
    text: str = ""
    forced: Forced = None


_ROTATING = "the lead moves one seat to the left each round"
_OPENERS_NAMED = {"best-showing": "the best hand showing opens", "first": "the first after the dealer opens"}
_OPENINGS: dict[Opener, _Opening] = {
    "best-showing": _Opening(_best_hand),
    "worst-showing": _Opening(_worst_hand, "the worst hand showing opens"),
    "high-hand": _Opening(_high_hand, "the highest poker hand showing opens, whatever wins"),
    "first": _Opening(_first),
    "last-raiser": _Opening(last_raiser, "the last to bet or raise in the round before opens"),
    "after-last-raiser": _Opening(
        partial(last_raiser, after=True), "the player on the left of the last to bet or raise opens"
    ),
    "rotating": _Opening(_next_lead, _ROTATING),
    "same-lead": _Opening(_same_lead, _ROTATING),
    "bring-in": _Opening(
        _worst_card,
        "the worst up card (the lowest, or the highest if only low wins; then by suit) must start with the minimum bet,"
        " called the bring-in, or may complete it to twice that",
        "bring-in",
    ),
    "high-card": _Opening(_highest_card, "the highest up card (then by suit) must bet", "bet"),
}


@dataclass(frozen=True)
class BettingRound(Step, word="bet"):
    """A round of betting."""

    opener: Annotated[
        Opener,
        "Who opens: the best or worst hand showing, by the first prize in play, so in a low game the lowest is"
        " best; the highest poker hand showing, whatever wins; the first after the blinds or the dealer; a lead that"
        " starts there and moves left at each such bet, or stays where it was; the last to bet or raise, or the next"
        " after them; the worst up card, who must bring it in; or the highest up card, who must bet.",
    ] = "best-showing"
    needs: Annotated[int | None, RankOrNone("The least pair that may make the first bet.", range(2, 15))] = None
    must: Annotated[
        Literal["bet", "bet-or-fold"] | None, "The opener must bet; or nobody may check, but each bets or folds."
    ] = None
    all_check: Annotated[
        Literal["ante", "redeal", "play-on"] | None,
        "If all check: ante for a new deal, deal again with no ante, or play on. By default, ante if it needs openers.",
    ] = None
    least: Annotated[int, Price("The least first bet, where the limit leaves a choice.")] = 0
    then_needs: Annotated[
        tuple[Annotated[int | None, RankOrNone("", range(2, 15))], ...],
        "What it needs in the second deal, the third and so on, or none. The last of them stays.",
    ] = ()

    bets = True

    @property
    def traits(self) -> Traits | None:
        return None if self.redeals else ()

    @property
    def redeals(self) -> bool:
        return self.all_check != "play-on" and bool(self.needs or self.all_check)

    @property
    def tags(self) -> tuple[str, ...]:
        return (*["openers"] * bool(self.needs), *["redeal"] * self.redeals)

    def check(self, game: Ruleset, index: int) -> None:
        forced = _OPENINGS[self.opener].forced
        require(not (forced and self.must), "That opener already has to bet.")
        require(not ((forced or self.must) and (self.needs or self.all_check)), "A forced bet cannot need openers.")
        require(self.needs or not self.then_needs, "Say first what it needs in the first deal.")
        require(not self.needs or "B" not in game.shapes[index], "Players cannot open on cards they have not seen.")

    def play(self, table: Table) -> Flow[None]:
        return _between_rules(table, partial(self._round_to_open if self.needs or self.redeals else self._round, table))

    def _round(self, table: Table, openers: list[int] | None = None) -> Flow[None]:
        find, _, forced = _OPENINGS[self.opener]
        return betting_round(table, find(table), forced or self.must, openers, self.least and table.price(self.least))

    def openers(self, deal: int) -> int | None:
        return (self.needs, *self.then_needs)[min(deal - 1, len(self.then_needs))]

    def _round_to_open(self, table: Table) -> Flow[None]:
        needs = self.openers(table.deals)
        if self.then_needs:
            table.say(f"In this deal, it takes {_least(needs)} to open.")
        openers = _openers(table, needs) if needs else list(table.live) if self.redeals else None
        yield from self._round(table, openers)
        if self.redeals and table.aggressor is None and not table.final:
            table.live[:] = table.dealt_in  # who folded in an earlier deal stays out
            ante = self.all_check != "redeal"
            table.redeal(
                Redeal(f"Nobody opens, so {'everyone antes again for' if ante else 'there is'} a new deal.", ante=ante)
            )

    def describe(self) -> str:
        text = _OPENINGS[self.opener].text
        text = text or (_OPENERS_NAMED.get(self.opener, "") if self.must else "")
        opening = f"Bet: {text}" if text else "Bet"
        if self.needs:
            opening += f", but only a pair of {rank_name(self.needs, plural=True)} or better may make the first bet"
        if self.then_needs:
            opening += f" (in the deals after it: {', '.join(map(_least, self.then_needs))})"
        musts = {"bet": " The opener must bet.", "bet-or-fold": " Nobody may check: bet or fold.", None: ""}
        again = f" If all check, all {'ante again and ' * (self.all_check != 'redeal')}are dealt again." * self.redeals
        least = f" The first bet is at least {units(self.least)}." * bool(self.least)
        return f"{opening}.{musts[self.must]}{least}{again}"


BET = BettingRound()
BET_IN_TURN = BettingRound("first")
