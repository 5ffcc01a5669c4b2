"""Playing a script through the engine's own pure functions, for the games that the kernels cannot follow.

It gets the same cards as the kernel would and fills in the same tallies, so each is a check on the other.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import cycle, islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from doorcard.cards import DECK, Card, CardSet, cards_in, of_rank
from doorcard.engine import traits
from doorcard.engine.position import Holding, Position, Up
from doorcard.engine.rules import MIDDLE
from doorcard.engine.verdict import Contest
from doorcard.engine.zones import SHARED
from doorcard.odds.kernels import codes
from doorcard.odds.kernels.draw import BLOCK
from doorcard.odds.kernels.entries import draw_block
from doorcard.odds.outcomes import against_the_bank, knocked_out
from doorcard.odds.script import Script, first_racer, low_declaration
from doorcard.odds.spot import Spot
from doorcard.odds.structure import is_described, trait_of


def play_plainly(
    spot: Spot, script: Script, key: int, first: int, stop: int, walk: bool, tally: NDArray[Any], spread: NDArray[Any]
) -> None:
    prizes, places = spot.terms.prizes, {seat: place for place, seat in enumerate(spot.players)}
    for cards in islice(_draws(script, key, first, walk), stop - first):
        contest = _Deal(spot, script, cards).contest()
        shares, winners = _settle(spot, contest)
        for seat, share in shares.items():
            units = float(share * codes.POT)
            tally[places[seat], : codes.WINS] += (units, units * units, share == 1)
        for index, prize in enumerate(prizes):
            for seat in winners.get(prize.name, ()):
                tally[places[seat], codes.WINS + index] += 1
            for seat in spot.players if len(spread) else ():
                score = contest.scores(prize).get(seat, 0)
                if (top := trait_of(prize, traits.TopCard)) and score and is_described(prize):
                    score = (score - 13 * top.suit + 1) << 16
                spread[index, places[seat], min(max(score, 0) >> 16, codes.BUCKETS - 1)] += 1


def _draws(script: Script, key: int, first: int, walk: bool) -> Iterator[list[Card]]:
    numbers = np.empty((len(script.moves), BLOCK), np.uint8)
    while True:
        draw_block(script.pool, len(script.moves), key, first, walk, numbers)
        yield from ([DECK[number] for number in trial] for trial in numbers.T.tolist())
        first += BLOCK


def _settle(spot: Spot, contest: Contest) -> tuple[Mapping[int, Fraction], Mapping[str, Sequence[int]]]:
    if spot.structure.bank and len(contest.players) > 1:
        shares = against_the_bank(spot.structure.bank, contest).shares
        return shares, {spot.terms.prizes[0].name: [seat for seat, share in shares.items() if share]}
    verdict = contest.settle()
    return verdict.fractions(), {share.prize.name: share.winners for share in verdict.shares}


class _Deal:
    """One way that the rest of a deal goes."""

    def __init__(self, spot: Spot, script: Script, cards: Sequence[Card]) -> None:
        self.spot, self.structure = spot, spot.structure
        self.seats = list(spot.players)
        self.live = list(self.seats)
        self.down = {seat: player.holding.down for seat, player in spot.players.items()}
        self.up = {seat: player.holding.up for seat, player in spot.players.items()}
        self.piles = {seat: list(piles) for seat, piles in zip(self.seats, script.piles, strict=True)}
        self.unturned = {seat: cards_in(down) if self.structure.races else [] for seat, down in self.down.items()}
        self.zone = self.structure.zone.zone if self.structure.zone else ""
        self.table = {**spot.position.table, self.zone: spot.table, SHARED: spot.position.shared}
        self.ups = list(spot.position.ups or ())
        self.facts = dict(spot.position.facts)
        self.spares: list[Card] = []
        for (kind, place, pile), card in zip(script.moves, cards, strict=True):
            if pile != codes.NO_PILE:
                self.piles[self.seats[place]][pile] |= card.bit
            if kind in (codes.DOWN, codes.UP):
                self._give(self.seats[place], card, up=kind == codes.UP)
            else:
                self._lay(kind, card)
        if self.structure.races:
            self._race()

    def contest(self) -> Contest:
        terms, position = self.spot.terms, self._position()
        if position.declared:
            high, low, bar = terms.prizes[0], terms.prizes[-1], low_declaration(self.spot)
            scores = Contest(terms, position, self.live).scores(low)
            assumed = {seat: [(low if scores.get(seat, 0) >= bar else high).name] for seat in self.live}
            position.declared = {**assumed, **position.declared}
        return Contest(terms, position, self.live)

    def _position(self) -> Position:
        holdings = {
            seat: Holding(self.down[seat], self.up[seat], dict(zip(self.structure.piles, piles, strict=False)))
            for seat, piles in self.piles.items()
            if seat in self.live
        }
        before = self.spot.position
        ups = None if before.ups is None else tuple(self.ups)
        return replace(before, holdings=holdings, table=self.table, ups=ups, facts=self.facts, dealt=True, memo={})

    def _give(self, seat: int, card: Card, *, up: bool) -> None:
        if not up:
            self.down[seat] |= card.bit
            self.unturned[seat].insert(0, card)
            return
        self.ups.append(Up(seat, card, bool(self.up[seat] & of_rank(card.rank))))
        self.up[seat] |= card.bit
        if card.bit & self.structure.earners and self.spares:
            self.down[seat] |= self.spares.pop().bit

    def _lay(self, kind: int, card: Card) -> None:
        if kind == codes.SPARE:
            self.spares.append(card)
        elif kind == codes.LAST:
            if any(rule.needs_card(rule.running(self._position())) for rule in self.structure.changing):
                self.table[MIDDLE] = card.bit
        elif kind in (codes.SHARED, codes.TABLE):
            self.table[SHARED if kind == codes.SHARED else self.zone] |= card.bit
        else:
            self._strike(kind, card, of_rank(card.rank))

    def _strike(self, kind: int, card: Card, struck: CardSet) -> None:
        if kind == codes.PUT_OUT:
            self.live = [seat for seat in self.live if not self.up[seat] & struck] or self.live
        elif kind == codes.DISCARD:
            for cards in (self.down, self.up):
                cards.update({seat: held & ~struck for seat, held in cards.items()})
        else:
            facts = [omen.fact for _, _, omen in self.structure.omens if omen.fact]
            self.facts |= {fact.name: fact.parse(str(card)[0]) for fact in facts}

    def _race(self) -> None:
        terms, position = self.spot.terms, self._position()
        prize = terms.prizes[0]
        mark = prize.ranking.score(self.table[self.zone]) if "mark" in self.structure.roles else 0
        shows = {seat: prize.best(terms, position, Holding(0, self.up[seat]))[0] for seat in self.seats}
        earned: dict[int, list[Card]] = {seat: [] for seat in self.seats}
        for seat in islice(cycle(self.seats), first_racer(self.spot), None):
            if len(self.live) == 1:
                return
            to_beat = max(mark, *(shows[other] for other in self.live if other != seat))
            while seat in self.live and shows[seat] <= to_beat:
                if not (cards := self.unturned[seat] or earned[seat]):
                    self.live.remove(seat)
                    break
                card = cards.pop(0)
                if card.bit & self.structure.earners and self.spares:
                    earned[seat].insert(0, self.spares.pop())
                self.down[seat] &= ~card.bit
                self.up[seat] |= card.bit
                shows[seat] = prize.best(terms, position, Holding(0, self.up[seat]))[0]
                if knocked_out(self.structure, position, self.up[seat], card.bit):
                    self.live.remove(seat)
