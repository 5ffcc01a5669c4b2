"""A deal as rows of cards for the kernels, with the street from which each player can see each card.

Streets up to the present are the story's, and after it there is one for each round of betting to come. Known cards have
rows too, so that a hand can be judged as it looked to somebody who did not know them, or not yet.
"""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from doorcard.bots.model.habits import Floats
from doorcard.bots.model.story import Story
from doorcard.bots.outlook import simplified
from doorcard.bots.sketch import Sketch
from doorcard.cards import Card, CardSet, cards_in
from doorcard.engine.views import View
from doorcard.odds.compiled import columns
from doorcard.odds.compiled.columns import Cards, Dealt
from doorcard.odds.compiled.pack import Packed, pack
from doorcard.odds.compiled.plan import Move, Plan, plan_for
from doorcard.odds.kernels.codes import DOWN, LAST, NO_PILE, SHARED, UP
from doorcard.odds.spot import spot_of
from doorcard.odds.stages import draws_of, stages_of

NEVER = 1000
_LOW_DRAW = 5 / 3
"""A draw does about as much for a hand as one more card to choose from, or this many for a low hand."""
_NO_PEEK_ROUNDS = 3


class Row(NamedTuple):
    move: Move
    card: Card | None = None
    owner_sees: int = NEVER
    others_see: int = NEVER


def rounds_ahead(view: View) -> list[int]:
    """The step of each round of betting to come. No-peek play has one at every change of lead, so those are guessed."""
    steps = view.game.steps
    unturned = max(sum(not held.up for held in view.cards_of(seat)) for seat in view.position.holdings)
    return [
        index
        for index in range(view.step, len(steps))
        if steps[index].bets
        for _ in range(min(unturned // 2, _NO_PEEK_ROUNDS) if steps[index].no_peek else index > view.step)
    ]


def draw_cards(view: View) -> list[int]:
    """The step of each extra card that stands for the game's draws."""
    low = view.terms.prizes[0].ranking.low
    steps: list[int] = []
    for count, (step, draw) in enumerate(draws_of(view.game).items(), 1):
        steps += [step] * (round(count * (_LOW_DRAW if low and not draw.least else 1)) - len(steps))
    return steps


class Timeline:
    def __init__(self, view: View, story: Story, spot: Sketch, ahead: Sequence[int], random: Random) -> None:
        self.view, self.story, self.ahead, self._random = view, story, ahead, random
        self.now = story.street
        self._extra = self._extra_cards(spot)
        self.spot = spot.improving({seat: len(streets) for seat, streets in self._extra.items()})
        self.seats = list(spot.players)
        self.odd_winner = any(prize.winner != "best" for prize in spot.terms.prizes)
        self._hidden = {seat: player.hidden for seat, player in spot.players.items()}
        plan = plan_for(self.spot)
        self._packed = pack(self.spot, plan)
        if self._packed:
            self._lay_out(self._packed, plan)

    @staticmethod
    def of(view: View, random: Random) -> "Timeline":
        """For the players who are still in, with the rounds that are to come."""
        return Timeline(view, Story(view), Sketch(*spot_of(simplified(view))), rounds_ahead(view), random)

    def __bool__(self) -> bool:
        """Whether the kernels can deal it."""
        return self._packed is not None

    def known(self, width: int) -> Cards:
        """Columns that hold the known cards."""
        return np.repeat(self._numbers, width, 1)

    def seen(self, place: int, street: int) -> int:
        """A bit for each row that a player can see in a street."""
        return sum([1 << index for index, first in enumerate(self._sees[place]) if first <= street])

    def pile_of(self, row: int) -> int:
        return int(self._as_others_see.moves[row]["pile"])

    def deal(self, given: Cards, fixed: int, repeats: int = 1, *, to_others: bool = False) -> Dealt:
        """To the others, the viewer's hand is a random one that has had its draws."""
        return columns.deal(self._as_others_see if to_others else self._as_it_is, given, fixed, self._random, repeats)

    def strength(self, place: int, street: int, given: Cards, repeats: int, *, to_others: bool) -> Floats:
        """How a player's hand in each column looked, or will look, to them in a street."""
        dealt, count = self.deal(given, self.seen(place, street), repeats, to_others=to_others), len(self.seats)
        if self.odd_winner or (count == 2 and (self.view.game.redeals or self.view.game.no_peek)):
            share = self.shares(dealt)[place]
            lead = share * (count - 1) / (1 + share * (count - 2))
        else:
            lead = dealt.lead(place)
        doubt = 0.5 / repeats
        strengths: Floats = np.log((lead + doubt) / (1 - lead + doubt))
        return strengths

    @staticmethod
    def shares(dealt: Dealt) -> Floats:
        """Each player's part of the pot, counting an even chance at any of it that is carried."""
        shares = dealt.shares
        return shares + (1 - shares.sum(0)) / len(shares)  # type: ignore[no-any-return]

    # Laying out the rows

    def _lay_out(self, packed: Packed, plan: Plan) -> None:
        held = {seat: self._held(place, seat) for place, seat in enumerate(self.seats)}
        rows = [row for place, seat in enumerate(self.seats) for row in self._lifted(place, held[seat], plan)]
        rows += self._lifted_boards(packed)
        lifted = sum(row.card.bit for row in rows if row.card)
        streets = {place: self._unknown(seat, held[seat]) for place, seat in enumerate(self.seats)}
        board, last = self._board_streets(), self.now + max(len(self.ahead), 1)
        for move in plan.moves:
            if move[0] in (DOWN, UP):
                rows.append(Row(move, None, *next(streets[move[1]], (last, NEVER))))
            else:
                street = next(board, last) if move[0] == SHARED else last if move[0] == LAST else NEVER
                rows.append(Row(move, None, street, street))
        self._turn_up(rows)
        solid = len(rows)
        if self.view.seat in self.seats and all(card.card for card in self.view.cards_of(self.view.seat or 0)):
            done = [step for step in draw_cards(self.view) if step < self.view.step] * (not self.view.over)
            spare = plan.pool.bit_count() - len(plan.moves)
            move = DOWN, self.seats.index(self.view.seat), NO_PILE
            rows += [Row(move, None, self._street_at(step)) for step in done[:spare]]
        self._as_others_see = columns.with_moves(packed, [row.move for row in rows], lifted)
        self._as_it_is = self._as_others_see._replace(moves=self._as_others_see.moves[:solid])
        numbers = [row.card.bit.bit_length() - 1 if row.card else 0 for row in rows]
        self._numbers = np.array(numbers, np.int8).reshape(-1, 1)
        self.known_rows = sum(1 << index for index, row in enumerate(rows) if row.card)
        self._sees = [
            [row.owner_sees if row.move[0] in (DOWN, UP) and row.move[1] == place else row.others_see for row in rows]
            for place in range(len(self.seats))
        ]

    def _held(self, place: int, seat: int) -> list[Row]:
        """The cards that a seat holds now, in the order that they came."""
        story, rows = self.story, []
        shape, holding = self.view.game.shapes[self.view.step + 1], self.spot.players[seat].holding
        for index, seen in enumerate(story.hands[seat].values()):
            card = seen.card if seen.card and seen.card.bit & holding.cards else None
            came, letter = story.street_of(seat, index), shape[index : index + 1]
            if card and card.bit & holding.up:
                public = story.public.get(card, self.now)
                rows.append(Row((UP, place, NO_PILE), card, public if letter == "B" else min(came, public), public))
            else:
                unseen = seat == self.view.seat or ("B" in shape and "D" not in shape)
                blind = letter in ("B", "F") or (unseen and not card)
                rows.append(
                    Row((DOWN, place, NO_PILE), card, NEVER if blind else came, came if letter == "F" else NEVER)
                )
        return rows

    def _lifted(self, place: int, held: Sequence[Row], plan: Plan) -> Iterator[Row]:
        """A known card gets a row unless everyone has always seen it, or dealing it again would change the game."""
        structure = self.spot.structure
        reacts = bool(structure.changing or structure.earners)
        for row in held:
            up = row.move[0] == UP
            if not row.card or structure.game.no_peek or (up and reacts and structure.reads_facing):
                continue
            if row.owner_sees or row.others_see:
                pile = next((index for index, cards in enumerate(plan.piles[place]) if cards & row.card.bit), NO_PILE)
                yield row._replace(move=(UP if up and not reacts else DOWN, place, pile))

    def _lifted_boards(self, packed: Packed) -> Iterator[Row]:
        boards: list[CardSet] = packed.boards.tolist()
        for card in {card: None for cards in boards for card in cards_in(cards)}:
            if street := self.story.public.get(card, 0):
                on = sum(1 << index for index, cards in enumerate(boards) if cards & card.bit)
                yield Row((SHARED, on, NO_PILE), card, street, street)

    def _unknown(self, seat: int, held: Sequence[Row]) -> Iterator[tuple[int, int]]:
        """When its owner and the others see each of a seat's unknown cards, in the order that a plan deals them."""
        _, hidden, coming = self.spot.players[seat]
        real = [(row.owner_sees, row.others_see) for row in held if not row.card] + [(self.now, NEVER)] * hidden
        yield from real[: self._hidden[seat]]
        yield from ((street, NEVER) for street in self._extra[seat][: hidden - self._hidden[seat]])
        shapes, first = self.view.game.shapes, len(self.spot.structure.shape) - len(coming)
        for index, letter in enumerate(coming, first):
            rounds = (count for count, step in enumerate(self.ahead) if len(shapes[step + 1]) > index)
            street = self.now + 1 + next(rounds, len(self.ahead))
            yield street, street if letter == "U" else NEVER

    def _board_streets(self) -> Iterator[int]:
        stages = stages_of(self.view.game) if self.spot.board else []
        for zone, count in self.spot.unseen.items():
            size = self.view.game.boards.get(zone, count)
            laid = [stages[step].zones.get(zone) for step in self.ahead if step < len(stages)]
            for index in range(size - count, size):
                yield self.now + 1 + sum(not cards or cards.up <= index for cards in laid)

    def _turn_up(self, rows: list[Row]) -> None:
        """Down cards that will be turned become public: in no-peek play a few at a time, the last dealt first."""
        game = self.view.game
        if game.shape.count("U") == game.shapes[self.view.step].count("U") and not game.no_peek:
            return
        for place, seat in enumerate(self.seats):
            own = [index for index, row in enumerate(rows) if row.move[0] in (DOWN, UP) and row.move[1] == place]
            down = [index for index in own if rows[index].others_see == NEVER]
            showing = self.spot.players[seat].holding.up.bit_count()
            for count, step in enumerate(self.ahead, 1):
                street = self.now + count
                if game.no_peek:
                    due = len(own) // (len(self.ahead) + 1)
                else:
                    due = game.shapes[step].count("U") - showing
                    due -= sum(self.now < rows[index].others_see <= street for index in own)
                for _ in range(min(due, len(down))):
                    row = rows[index := down.pop(-game.no_peek)]
                    rows[index] = row._replace(owner_sees=min(row.owner_sees, street), others_see=street)

    def _extra_cards(self, spot: Sketch) -> Mapping[int, list[int]]:
        """The street of each extra card that stands for a seat's draws, or for the cards that it has yet to discard."""
        view, game, steps = self.view, self.view.game, draw_cards(self.view)
        held = sum(bool(each.card) for each in view.cards_of(view.seat or 0))
        betting = view.decision is not None and view.decision.kind == "bet"
        surplus = max(held - len(game.shape), 0) if game.discards and betting else 0
        extra = {}
        for seat, (holding, hidden, _) in spot.players.items():
            part = hidden / max(hidden + holding.cards.bit_count(), 1)
            extra[seat] = [0] * surplus + [self._street_at(step) for step in steps[: round(len(steps) * part)]]
        if view.seat in extra and not view.over:
            extra[view.seat] = [self._street_at(step) for step in steps if step > view.step]
        return extra

    def _street_at(self, step: int) -> int:
        """The first street after a step."""
        if step > self.view.step:
            return self.now + 1 + sum(later < step for later in self.ahead)
        return min(sum(earlier.bets for earlier in self.view.game.steps[:step]), self.now)
