"""Dealing streets, and what happens when the cards run out."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from doorcard.cards import listed
from doorcard.engine.decisions import Flow, Option
from doorcard.engine.parts import require
from doorcard.engine.ruleset import Ruleset, Step
from doorcard.engine.table import Table
from doorcard.engine.traits import Traits
from doorcard.engine.wording import number, units
from doorcard.engine.zones import NOBODY, SHARED, includes, only
from doorcard.fields import Cost, Facings, Number

_FACINGS = {"D": "down", "U": "up", "B": "down (no peeking)", "F": "that only the other players see"}
_DOWN_OR_UP = (
    Option("down", "Down", "gain", gains=(None,), up=False),
    Option("up", "Up", "gain", gains=(None,), up=True),
)


def street(table: Table, first: int | None = None, *, last: bool | None = None) -> Iterator[int]:
    """The seats to give one card each, from `first` or the dealer's left, with a card kept back for each.

    If there are too few cards, one is turned for all to share and no seat comes up. The muck is shuffled in to make up
    any street but the `last`, which is by default the game's last step that gives cards.
    """
    cards = table.cards
    last = table.step == table.game.last_street if last is None else last
    waiting = list(table.live) if first is None else table.around(first)
    if len(cards.stock) < len(waiting) and ((last and not table.game.counts_cards) or not cards.supply(len(waiting))):
        share_a_card(table)
        return
    for served, seat in enumerate(waiting, 1):
        cards.reserved = len(waiting) - served
        if seat in table.live:
            yield seat


def share_a_card(table: Table) -> None:
    """Turn one card for everyone. It may be wild, but triggers nothing."""
    if table.game.board_shape:
        table.say("There are too few cards to go round, so nobody gets one.")
    elif table.cards.supply():
        table.say("There are too few cards to go round, so one is turned for everyone to share.")
        table.cards.draw(table.cards.zone(SHARED, "Shared by all"), up=True)
    else:
        table.say("There are no cards left to deal.")


def describe_cards(letters: str) -> str:
    """Some letters of a pattern in words: "two cards down and one up"."""
    runs = [(len(list(run)), _FACINGS[letter]) for letter, run in itertools.groupby(letters)]
    (count, facing), *rest = runs
    first = f"{number(count)} card{'s' * (count > 1)} {facing}"
    return listed([first, *(f"{number(count)} {facing}" for count, facing in rest)])


@dataclass(frozen=True)
class Deal(Step, word="deal"):
    """Everyone is dealt some cards. If the deck cannot go round, one card is turned for all to share."""

    letters: Annotated[
        str, Facings("A letter for each card: D down, U up, B seen by nobody, F by all but its owner.", "DUBF")
    ]
    choice: Annotated[
        Literal["none", "either-way", "by-turning"],
        "A player may have the last of them the other way up; or may have it down, by turning up a down card.",
    ] = "none"
    price: Annotated[int, Cost("What it costs to have it the other way up.")] = 0
    left_chooses: Annotated[bool, "That choice, and its price, belong to the player on their left."] = False
    most_down: Annotated[int, Number("If not 0, a player with this many down cards gets the rest up.", 0, 13)] = 0

    @property
    def traits(self) -> Traits | None:
        return () if self.choice == "none" and not self.most_down else None

    @property
    def turns_up(self) -> bool:
        return self.choice == "either-way" or bool(self.most_down)

    @property
    def sells(self) -> bool:
        return bool(self.price)

    def check(self, game: Ruleset, index: int) -> None:
        letters = {"none": "DUBF", "either-way": "DU", "by-turning": "U"}[self.choice]
        require(self.letters[-1] in letters, f"For that choice, the last letter is {listed(letters, 'or')}.")
        require(self.choice == "either-way" or not (self.price or self.left_chooses), 'It needs choice = "either-way".')
        require(not self.most_down or not self.letters.strip("DU"), "Only ordinary down cards can have a most.")
        require(self.choice == "none" or not (game.last_card and index == game.last_street), "It has its own choice.")

    @property
    def gives(self) -> str:
        return self.letters

    def play(self, table: Table) -> Flow[None]:
        cards, tracked = table.cards, table.game.reads_ups
        plain = self.choice == "none" and not (self.most_down or tracked or table.terms.card_rules)
        for passes, letter in enumerate(self.letters, 1):
            last = passes == len(self.letters) and table.step == table.game.last_street
            enough = len(cards.stock) >= len(table.live)
            if plain and enough and letter in "DU" and not (last and table.terms.last_card):
                cards.deal_round(table.live, up=letter == "U")
                continue
            known = NOBODY if letter == "B" else None
            chosen = self.choice != "none" and passes == len(self.letters)
            for seat in street(table, last=last):
                up = letter == "U"
                if last and table.terms.last_card:
                    up = yield from last_card_up(table, seat)
                elif self.most_down and cards.hands[seat].down.bit_count() >= self.most_down:
                    up = True
                elif chosen:
                    up = yield from self._chosen_up(table, seat, up)
                    if seat not in table.live or not cards.stock:  # the card that was turned may have had an effect
                        continue
                if letter == "F":
                    known = sum(only(other) for other in table.order if other != seat)
                piece = cards.draw(cards.hands[seat], up=up, known=known)
                if table.terms.card_rules:
                    yield from table.land(seat, piece, "dealt")
                elif up and tracked:
                    table.record_up(seat, piece)

    def _chosen_up(self, table: Table, seat: int, up: bool) -> Flow[bool]:
        if self.choice == "by-turning":
            return (yield from up_or_turn_another(table, seat))
        usual, other = _DOWN_OR_UP[:: -1 if up else 1]
        chooser, card = seat, "this card"
        if self.left_chooses:
            chooser, card = table.left_of(seat), f"{table.names[seat]}'s card"
            usual, other = replace(usual, seat=seat), replace(other, seat=seat)
        if (price := table.price(self.price)) > table.stack(chooser):
            return up
        other = replace(other, label=f"{other.label}, for {table.written(price)}", price=price) if price else other
        chosen = yield from table.choose(chooser, f"Do you want {card} down or up?", [usual, other])
        table.chips.pay(chooser, chosen.price, f"to have it {chosen.key}")
        return bool(chosen.up)

    def describe(self) -> str:
        text = f"Everyone is dealt {describe_cards(self.letters)}."
        if self.choice != "none":
            how = f", by paying {units(self.price)}" if self.price else ""
            how = ", by turning up one of your down cards" if self.choice == "by-turning" else how
            card, way = "it" if len(self.letters) == 1 else "the last", "up" if self.letters[-1] == "D" else "down"
            who = "The player on your left may have you get" if self.left_chooses else "You may have"
            text += f" {who} {card} {way} instead{how}."
        if self.most_down:
            text += f" Once you have {number(self.most_down)} down, the rest come up."
        return text + " Watchers and shared screens see none until the showdown." * (self.letters == "F")


def last_card_up(table: Table, seat: int) -> Flow[bool]:
    if table.terms.last_card != "choice":
        return table.terms.last_card == "up"
    option = yield from table.choose(seat, "Do you want your last card down or up?", _DOWN_OR_UP)
    return bool(option.up)


def up_or_turn_another(table: Table, seat: int) -> Flow[bool]:
    """Whether a player's next card comes up. If not, they have turned up a down card in its place."""
    downs = {f"turn-{piece.handle}": piece for piece in table.cards.hands[seat].down_pieces}
    options = [Option("up", "Take it up", "gain", gains=(None,), up=True)]
    for place, (key, piece) in enumerate(downs.items(), 1):
        card = f"the {piece.card.name}" if includes(piece.known, seat) else f"down card {place}"
        options.append(Option(key, f"Turn up {card}", "reveal", gains=(None,), gives=(piece.handle,), up=False))
    prompt = "Take your next card up, or turn up a down card and take it down."
    if not downs or (key := (yield from table.choose(seat, prompt, options)).key) == "up":
        return True
    table.cards.reserved += 1
    yield from table.turn_up(seat, downs[key])
    table.cards.reserved = max(table.cards.reserved - 1, 0)
    return False


@dataclass(frozen=True)
class ShuffleIn(Step, word="shuffle-in"):
    """The discards are shuffled back into the deck."""

    def play(self, table: Table) -> Flow[None]:
        table.cards.shuffle_in()
        yield from ()

    def describe(self) -> str:
        return "The discards are shuffled back into the deck."
