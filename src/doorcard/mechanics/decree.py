"""A table card decides whether the high or the low hand wins, and the worst hand showing may buy another."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from doorcard.cards import ACE, parse_card, parse_rank
from doorcard.engine.decisions import Flow, Option
from doorcard.engine.game import Step
from doorcard.engine.position import Fact, Position
from doorcard.engine.rules import Rule
from doorcard.engine.table import Table
from doorcard.engine.terms import Terms
from doorcard.engine.traits import ToldByCard
from doorcard.engine.voice import chips, units
from doorcard.errors import CardError, OptionError, quoted

Decree: TypeAlias = Literal["high", "low", "high-low"]
_WORDS: dict[str, Decree] = {"high": "high", "hi": "high", "low": "low", "lo": "low"}
_BOTH_WAYS = ("highlow", "hilo", "both", "split")
_LABEL = "Dictator"


def _decree_of(rank: int) -> Decree:
    return "high-low" if rank == ACE else "high" if rank >= 8 else "low"


def _parse_decree(text: str) -> Decree:
    word = "".join(filter(str.isalnum, text.lower()))
    if word in _WORDS or word in _BOTH_WAYS:
        return _WORDS.get(word, "high-low")
    try:
        return _decree_of(parse_rank(text))
    except CardError:
        try:
            return _decree_of(parse_card(text).rank)
        except CardError:
            raise OptionError(f"Give the table card, its rank, or high, low or high-low, not {quoted(text)}.") from None


DECREE = Fact(
    "dictator", "Which table card set the game? Give the last one that was not an ace, or A if all were.", _parse_decree
)
_PROSPECTS = ({DECREE.name: "low"}, {DECREE.name: "high"})


def _turn_card(table: Table) -> None:
    cards = table.cards
    zone = cards.zone(DECREE.name, _LABEL)
    cards.supply()  # before the old card reaches the muck, so that it cannot come back
    for old in list(zone.pieces):
        cards.discard(old)
    rank = cards.draw(zone, up=True).card.rank
    if rank == ACE and (standing := table.position().fact(DECREE)):
        table.say(f"An ace changes nothing: the game is still {standing}.")
    else:
        decree = _decree_of(rank)
        table.mark(DECREE.name, f"Playing {decree}", f"The game is {decree}.")
        table.set_fact(DECREE, decree)


@dataclass(frozen=True)
class TurnDecree(Step):
    tags = ("table cards",)

    def play(self, table: Table) -> Flow[None]:
        _turn_card(table)
        yield from ()

    def describe(self) -> str:
        return "One card is turned on the table to set the game. Nobody shares it."


@dataclass(frozen=True)
class HighOrLowByDecree(Rule):
    """It narrows a game that has both a high and a low prize to the side that the table card names."""

    tags = ("changing rules", "buying")
    fact = DECREE
    price: int
    traits = (ToldByCard(DECREE),)

    def amend(self, terms: Terms, position: Position) -> Terms:
        decree = position.fact(DECREE)
        prizes = tuple(prize for prize in terms.prizes if prize.side == decree)
        return replace(terms, prizes=prizes) if prizes else terms

    def goal(self, position: Position) -> str:
        return "" if position.fact(DECREE) else "The table card says whether the high hand or the low hand wins."

    def after_betting(self, table: Table) -> Flow[None]:
        scores, price = table.showing(), table.price(self.price)
        worst = min(scores, key=scores.__getitem__)
        if price > table.stack(worst) or table.cards.spare < 1:
            return
        table.say(f"{table.names[worst]} has the worst hand showing, and may buy a new table card.", worst)
        keep = Option("keep", f"Keep playing {table.position().fact(DECREE)}")
        buy = Option("buy", f"Buy a new card for {chips(price)}", "rules", price, prospects=_PROSPECTS)
        prompt = "You may buy a new table card: 2 to 7 makes the game low, 8 to king high, and an ace changes nothing."
        if (yield from table.choose(worst, prompt, [keep, buy])) is buy:
            table.chips.pay(worst, price, "for a new table card")
            _turn_card(table)
        else:
            table.say(f"{table.names[worst]} lets the table card stand.", worst)

    def describe(self) -> str:
        return (
            "The table card sets the game: with a 2 to 7 the best low hand takes the whole pot, with an 8 to king the"
            " best high hand does, and an ace changes nothing. After every betting round, the worst hand showing (the"
            f" highest, in a low game) may pay {units(self.price)} for a new table card."
        )
