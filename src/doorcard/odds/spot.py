"""A moment in a deal as far as somebody knows it, and the what-ifs that lead from it to others."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from doorcard.cards import CardSet, cards_in, of_rank
from doorcard.engine.game import Game
from doorcard.engine.position import Holding, Position, Up
from doorcard.engine.terms import Terms
from doorcard.engine.views import View
from doorcard.engine.zones import SHARED
from doorcard.odds.errors import QuestionError
from doorcard.odds.results import Chances
from doorcard.odds.structure import Structure, structure_of

if TYPE_CHECKING:
    from doorcard.odds.results import Tally

TRIALS_AT_THE_TABLE = 20_000


class Player(NamedTuple):
    holding: Holding
    """The cards that are known."""
    hidden: int = 0
    """How many more are held, face down."""
    coming: str = ""
    """The cards still to be dealt: `D` down, `U` up."""


class Spot(NamedTuple):
    game: Game
    structure: Structure
    position: Position
    """What is public. Its holdings are not read."""
    players: Mapping[int, Player]
    """The seats still in, from the dealer's left."""
    dead: CardSet = 0
    """The known cards that are in no hand, and in no table zone that matters."""
    table: CardSet = 0
    """The known cards of the table zone that matters."""
    table_hidden: int = 0
    stock: int = 52
    step: int = 0
    """Omens at later steps are still to come."""

    @property
    def terms(self) -> Terms:
        return self.structure.terms

    @staticmethod
    def of(view: View) -> Spot:
        """The spot as one seat, or a watcher, sees it."""
        structure, holdings = structure_of(view.game, view.terms), view.position.holdings
        hidden = dict.fromkeys(holdings, 0)
        dead, table, table_hidden, stock = view.dead, 0, 0, view.stock
        for zone in view.zones:
            known = sum([seen.card.bit for seen in zone.cards if seen.card])
            unknown = len(zone.cards) - known.bit_count()
            if zone.owner in hidden:
                hidden[zone.owner] += unknown
            elif structure.zone and zone.name == structure.zone.zone:
                table, table_hidden = known, unknown
            elif zone.name != SHARED:  # cards on offer will serve players, though not as themselves
                dead, stock = dead | known, stock + len(zone.cards)

        letters = structure.letters
        current, later = letters[view.step], "".join(letters[view.step + 1 :])
        due = len(structure.shape) - len(later) - view.position.shared.bit_count()
        players = {}
        for seat, holding in holdings.items():
            held = holding.cards.bit_count() + hidden[seat]
            owed = min(max(due + (holding.up & structure.earners).bit_count() - held, 0), len(current))
            surplus = min(max(held - due, 0), hidden[seat]) if structure.thins else 0
            coming = "" if view.position.dealt else current[len(current) - owed :] + later
            players[seat] = Player(holding, hidden[seat] - surplus, coming)
        return Spot(view.game, structure, view.position, players, dead, table, table_hidden, stock, view.step)

    def tally(self, trials: int, seed: int | None = None) -> Tally:
        from doorcard.odds.run import run  # loads Numba

        return run(self, trials, seed)

    def chances(self, seat: int | None, trials: int = TRIALS_AT_THE_TABLE, seed: int | None = None) -> Chances:
        """One seat's chances if all stay to the end. The same seed deals the same cards."""
        if seat is None or seat not in self.players:
            raise QuestionError("Only a player who is still in the hand has chances.")
        return Chances.of(self, self.tally(trials, seed), seat)

    # What-ifs

    def giving(self, seat: int, cards: CardSet) -> Spot:
        """Some of a seat's known cards are thrown away."""
        spot = self._lifting(cards & self.players[seat].holding.cards)
        return spot._replace(dead=spot.dead | cards)

    def taking(self, seat: int, cards: CardSet, *, up: bool = False, owed: bool = False) -> Spot:
        """A seat gains known cards from wherever they lie; if they are `owed`, in place of its next ones to come."""
        spot = self._lifting(cards)
        (down, ups, piles), hidden, coming = spot.players[seat]
        holding = Holding(down | cards, ups, piles)
        spot = spot._with(seat, Player(holding, hidden, coming[cards.bit_count() :] if owed else coming))
        return spot.turning(seat, cards) if up else spot

    def drawing(self, seat: int, count: int = 1, *, up: bool = False) -> Spot:
        """A seat gains unknown cards or, with a negative count, loses unknown down cards."""
        holding, hidden, coming = self.players[seat]
        if up and count > 0:
            return self._with(seat, Player(holding, hidden, "U" * count + coming))
        return self._with(seat, Player(holding, max(hidden + count, 0), coming))

    def turning(self, seat: int, cards: CardSet) -> Spot:
        """A seat turns up some of its known down cards."""
        player = self.players[seat]
        down, up, piles = player.holding
        spot = self._with(seat, player._replace(holding=Holding(down & ~cards, up | cards, piles)))
        if not self.structure.changing or self.position.ups is None:
            return spot
        turned = [Up(seat, card, bool(up & of_rank(card.rank))) for card in cards_in(cards)]
        return spot._replace(position=replace(self.position, ups=(*self.position.ups, *turned), memo={}))

    def placing(self, seat: int, piles: Mapping[str, CardSet]) -> Spot:
        """A seat adds some of its known cards to piles."""
        player = self.players[seat]
        down, up, before = player.holding
        after = {**before, **{name: before.get(name, 0) | cards for name, cards in piles.items()}}
        return self._with(seat, player._replace(holding=Holding(down, up, after)))

    def declaring(self, seat: int, claims: Sequence[str]) -> Spot:
        """A seat declares for some prizes. Those who have not declared will do so by their cards."""
        return self._replace(position=replace(self.position, declared={**self.position.declared, seat: claims}))

    def knowing(self, name: str, value: object) -> Spot:
        """A public fact changes, and the terms with it."""
        position = replace(self.position, facts={**self.position.facts, name: value})
        return self._replace(position=position, structure=structure_of(self.game, self.game.terms.amended(position)))

    def without(self, *seats: int) -> Spot:
        """Some seats fold."""
        gone = sum(player.holding.cards for seat, player in self.players.items() if seat in seats)
        players = {seat: player for seat, player in self.players.items() if seat not in seats}
        return self._replace(players=players, dead=self.dead | gone)

    def _with(self, seat: int, player: Player) -> Spot:
        return self._replace(players={**self.players, seat: player})

    def _lifting(self, cards: CardSet) -> Spot:
        players = dict(self.players)
        for seat, ((down, up, piles), hidden, coming) in self.players.items():
            if (down | up) & cards:
                left = {name: pile & ~cards for name, pile in piles.items()}
                players[seat] = Player(Holding(down & ~cards, up & ~cards, left), hidden, coming)
        return self._replace(players=players, dead=self.dead & ~cards, table=self.table & ~cards)


def chances(view: View, *, trials: int = TRIALS_AT_THE_TABLE, seed: int | None = None) -> Chances:
    """The chances of a view's own seat, from nothing but that view."""
    return Spot.of(view).chances(view.seat, trials, seed)
