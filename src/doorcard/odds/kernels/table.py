"""Playing a plan's moves, and then any no-peek play, on sixteen tables at once."""

from typing import Any, NamedTuple

from numpy import int32, uint32

from doorcard.cards import DECK
from doorcard.odds.kernels.codes import (
    DOWN,
    FINAL,
    MOST_PILES,
    NO_PILE,
    PAIRING,
    SHARED,
    SPARE,
    TABLE,
    UNCHANGED,
    UP,
)
from doorcard.odds.kernels.draw import PARTS
from doorcard.odds.kernels.jit import inline, routine
from doorcard.odds.kernels.lanes import of_ranks, rank_bits
from doorcard.odds.kernels.score import rank, showing
from doorcard.odds.kernels.simd import (
    LANES,
    Mask,
    Rows,
    Sets,
    Vec,
    any_of,
    as_sets,
    as_vec,
    item,
    larger,
    set_item,
    where,
)

_NATURALS = len(DECK)


class Hands(NamedTuple):
    """Each field has a row for each seat, but `piles` has one for each of its piles."""

    down: Rows
    up: Rows
    piles: Rows
    live: Rows
    """1 for a seat that is still in."""
    queue: Rows
    """The down cards that no-peek play has yet to turn."""
    owed: Rows
    """The extra cards that it has earned in no-peek play."""
    shows: Rows
    door: Rows
    """The cards of its door card's rank."""
    boards: Rows
    """A row for each board, not for each seat."""
    steps: Rows
    """A row for each up card, with its column in the table of a changing wild."""


class TableCards(NamedTuple):
    shared: Sets
    table: Sets
    wild: Sets
    """What the cards just dealt have made wild for everyone."""
    spares: Sets


@inline
def _pushed(queue: Sets, number: Sets) -> Sets:
    """A queue holds each card's number plus one in six bits, the next to leave lowest."""
    return queue << 6 | number + 1


@inline
def _front(queue: Sets) -> Sets:
    return as_sets(1) << (queue & 63) >> 1


@inline
def _rank_index(number: Sets) -> Vec:
    small = as_vec(number)
    return small - (small * 79 >> 10) * 13


@inline
def _is_natural(number: Sets) -> Mask:
    return as_vec(number) < _NATURALS


@inline
def _next(machine: Any, state: Any, steps: Rows, at: int) -> Any:
    return item(machine, uint32(state + item(steps, at)))


@inline
def _follow(machine: Any, start: int, steps: Rows, count: int) -> Vec:
    """Where some steps lead in each lane. Eight lanes at a time, in plain registers, is quicker than gathers."""
    for first in range(0, LANES, 8):
        a = b = c = d = e = f = g = h = int32(start)
        for at in range(first, count * LANES, LANES):
            a, b = _next(machine, a, steps, at), _next(machine, b, steps, at + 1)
            c, d = _next(machine, c, steps, at + 2), _next(machine, d, steps, at + 3)
            e, f = _next(machine, e, steps, at + 4), _next(machine, f, steps, at + 5)
            g, h = _next(machine, g, steps, at + 6), _next(machine, h, steps, at + 7)
        for place, end in enumerate((a, b, c, d, e, f, g, h)):
            set_item(steps, first + place, end)
    return steps[0]


@inline
def play(
    rules: Any, deal: Any, seats: Any, boards: Any, moves: Any, machine: Any, cards: Rows, part: int, hands: Hands
) -> TableCards:
    for seat in range(len(seats)):
        start = seats[seat]
        hands.down[seat], hands.up[seat], hands.live[seat] = as_sets(start.down), as_sets(start.up), as_vec(1)
        if start.piled:
            hands.piles[seat * MOST_PILES] = as_sets(start.first_pile)
            hands.piles[seat * MOST_PILES + 1] = as_sets(start.second_pile)
        if deal.turner >= 0:
            hands.queue[seat] = as_sets(start.queue)
        if rules.door:
            hands.door[seat] = as_sets(start.door)
    for board in range(len(boards)):
        hands.boards[board] = as_sets(boards[board])
    table, wild, spares = as_sets(deal.table), as_sets(0), as_sets(0)
    steps, middle = 0, as_vec(13)

    for row in range(len(moves)):
        kind, seat, pile = moves[row].kind, moves[row].to, moves[row].pile
        number = as_sets(cards[row * PARTS + part])
        card = as_sets(1) << number
        if pile != NO_PILE:
            hands.piles[seat * MOST_PILES + pile] |= card
        if kind == DOWN:
            hands.down[seat] |= card
            if deal.turner >= 0:
                hands.queue[seat] = _pushed(hands.queue[seat], number)
        elif kind == UP:
            if deal.state >= 0:
                index = _rank_index(number)
                pairs = rank_bits(hands.up[seat]) >> index & 1
                hands.steps[steps] = where(_is_natural(number), index + pairs * PAIRING, UNCHANGED)
                steps += 1
            hands.up[seat] |= card
            if rules.door:
                hands.door[seat] = where(hands.door[seat] == 0, of_ranks(rank_bits(card)), hands.door[seat])
            if rules.earners:
                earns = card & rules.earners != 0
                hands.down[seat] |= where(earns, _front(spares), 0)
                spares = where(earns, spares >> 6, spares)
        elif kind == SHARED:
            for board in range(len(boards)):
                if moves[row].to >> board & 1:
                    hands.boards[board] |= card
        elif kind == TABLE:
            table |= card
        elif kind == SPARE:
            spares = _pushed(spares, number)
        else:
            middle = where(_is_natural(number), _rank_index(number), middle)
    if deal.state >= 0:
        hands.steps[steps] = FINAL + middle
        wild |= of_ranks(_follow(machine, deal.state, hands.steps, steps + 1))
    if rules.wild_board >= 0:
        ranks = rank_bits(hands.boards[rules.wild_board])
        wild |= of_ranks(ranks & 0 - ranks)
    return TableCards(hands.boards[0], table, wild, spares)


@inline
def _turn(rules: Any, hands: Hands, seat: int, turning: Mask, spares: Sets) -> tuple[Sets, Sets]:
    """Turn a seat's next card, or none if it has run out. Return the card, and the spares that are left."""
    extra = turning & (hands.queue[seat] == 0) & (hands.owed[seat] & 63 != 0)
    card = where(turning, _front(where(extra, hands.owed[seat], hands.queue[seat])), 0)
    hands.queue[seat] = where(turning, hands.queue[seat] >> 6, hands.queue[seat])
    hands.owed[seat] = where(extra, hands.owed[seat] >> 6, hands.owed[seat])
    earns = (card & rules.earners != 0) & (spares != 0)
    hands.owed[seat] = where(earns, hands.owed[seat] << 6 | spares & 63, hands.owed[seat])
    hands.down[seat] &= ~card
    hands.up[seat] |= card
    return card, where(earns, spares >> 6, spares)


@routine
def no_peek(rules: Any, prize: Any, count: int, seat: int, on_table: TableCards, wild: Sets, hands: Hands) -> None:
    """From `seat`, round and round, whoever is not leading turns cards until they are, or are out."""
    mark = rank(prize.ranking, on_table.table, as_sets(0)) if rules.mark else as_vec(0)
    ceiling = showing(rules, prize, on_table.table, on_table.shared, wild) if rules.ceiling else as_vec(0x7FFFFFFF)
    deadly = of_ranks(rank_bits(on_table.table)) if rules.deadly else as_sets(0)
    spares, left = on_table.spares, as_vec(count)
    for other in range(count):
        hands.shows[other] = showing(rules, prize, hands.up[other], on_table.shared, wild)
        hands.owed[other] = as_sets(0)
    while any_of(left > 1):
        to_beat = mark
        for other in range(count):
            if other != seat:
                to_beat = larger(to_beat, hands.shows[other] * hands.live[other])
        while True:
            turning = (left > 1) & (hands.live[seat] != 0) & (hands.shows[seat] <= to_beat)
            if not any_of(turning):
                break
            card, spares = _turn(rules, hands, seat, turning, spares)
            hands.shows[seat] = showing(rules, prize, hands.up[seat], on_table.shared, wild)
            out = as_vec(turning & ((card & ~deadly == 0) | (hands.shows[seat] > ceiling)))
            hands.live[seat] -= out
            left -= out
        seat = (seat + 1) % count
