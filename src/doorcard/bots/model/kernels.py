"""The model of a player, compiled: how likely each move is, and the betting to come played out by it.

A hand's *strength* is the log of its odds against one random hand, going by what its player can see. So 0 is even
money. Numba's cache watches only this file, so every constant that is compiled in stands here.
"""

import math
from typing import Any

from doorcard.odds.kernels.jit import entry, inline, routine

FOLDS, STAYS, RAISES = range(3)
BET, BLUFF, CALL, PRICE, RAISE, WILD, BELIEF, TRAP, SIZE = range(9)
"""A player's habits: the strength that they bet with, and how often they bet with less; the strength that calls a usual
bet, and how far the price moves it; the strength that they raise with, and how often with less; how much strength a
rival's bet takes off; how often they hide a good hand; and their usual bet, as a part of the pot."""
STACK, PLACED, WAITS, PRESSURE, THREAT, PAID, LIVE, FIELDS = range(8)
"""A seat in the betting. Its `THREAT` is what its play so far multiplies the odds against the hero by."""
LEAST, MOST, POT_LIMIT, CAP, FEE, ANY_OPENS, SPREAD = range(7)
"""A round: the least and most of a raise, whether the pot limits it, how many there may be, what each player spends on
cards before it, whether the cards say who opens, and how far the rivals' possible hands differ in strength."""

FADING = 0.6
"""What is left of the pressure of a bet, a street later."""
_BLUR = 0.25
"""How far from a threshold a player's judgement of a hand usually is."""
BEHIND = 0.15
"""How much of a hand to beat a player is, who has yet to call."""
_USUAL_ODDS, _POT_ODDS = -1.3, -0.65
"""The log of the pot odds of a usual bet, and of a bet of the pot."""
_SLIP = 0.01
"""The chance of any move that the model has no reason for."""
_HERO_BETS, _HERO_RAISES, _HERO_SIZE = 0.3, 0.7, 0.8
_HERO_MARGIN = 0.3
"""The strength that the hero wants beyond the pot odds, while there are rounds to come."""


@inline
def _above(margin: float) -> float:
    """A smooth step, with long tails so that one odd play does not rule a hand out."""
    return 0.5 + 0.5 * margin / math.sqrt(_BLUR * _BLUR + margin * margin)


@inline
def _crowding(rivals: float, spread: float) -> float:
    """The more strength that a bet needs against several hands, which is most where hands differ most."""
    return math.log(rivals) * min(0.05 + 0.35 * spread, 0.6) if rivals > 1 else 0.0


@inline
def _raising(habit: Any, felt: float, rivals: float, raises: float, overbet: float, spread: float) -> float:
    """The chance of a bet or raise. `overbet` is the log of how many pots it is for, if more than one, and `spread` is
    how far the player's possible hands differ in strength.
    """
    needed, loose = (habit[RAISE] + 0.5 * (raises - 1), habit[WILD] ** raises) if raises else (habit[BET], habit[BLUFF])
    honest = _above(felt - needed - _crowding(rivals, spread) - 0.35 * overbet * spread)
    loose /= 1 + (rivals - 1) * (1 - loose)
    if overbet:
        honest, loose = honest ** (1 + overbet / 2), loose / (1 + 2 * overbet**3 * (1.05 - loose))
    return float(honest * (1 - habit[TRAP]) + (1 - honest) * loose)


@inline
def _folding(habit: Any, felt: float, crowd: float, odds: float) -> float:
    """The chance of a fold, for one who does not raise. `crowd` and `odds` are logs of the hands to beat and of the pot
    odds. Even a player who ignores the price notices a bet of more than the pot.
    """
    dear = habit[PRICE] * (odds - _USUAL_ODDS) + 3 * (1 - habit[PRICE]) * max(odds - _POT_ODDS, 0.0)
    return _above(habit[CALL] + dear + crowd - felt)


@inline
def _felt(habit: Any, strength: float, pressure: float, spread: float) -> float:
    """A hand's strength once its player has allowed for the others' bets, which say least while all hands are close."""
    return float(strength - habit[BELIEF] * min(pressure, 3.0) * min(0.25 + 0.5 * spread, 1.0))


@inline
def _spread(values: Any) -> float:
    total = squares = 0.0
    for index in range(len(values)):
        total, squares = total + values[index], squares + values[index] ** 2
    return math.sqrt(max(squares / len(values) - (total / len(values)) ** 2, 0.0))


@entry
def read(habits: Any, actions: Any, strengths: Any, mixed: bool, chances: Any) -> None:
    """Multiply in the chance of some actions, for each hand. Each row of `chances` is for one row of `habits`; or, if
    they are `mixed`, the hands take the habits in turn.
    """
    for index in range(len(actions)):
        street, move, rivals, to_beat, price, pot, raises, pressure, may_raise, size = actions[index]
        crowd, odds, overbet = math.log(to_beat), math.log(max(price, 1) / pot), math.log(max(size, 1))
        spread = _spread(strengths[int(street)])
        for row in range(len(chances)):
            for hand in range(chances.shape[1]):
                habit = habits[hand % len(habits) if mixed else row]
                felt = _felt(habit, strengths[int(street), hand], pressure, spread)
                chance = _raising(habit, felt, rivals, raises, overbet, spread) * may_raise
                if move != RAISES:
                    folding = _folding(habit, felt, crowd, odds) if price else 0.0
                    chance = (1 - chance) * (folding if move == FOLDS else 1 - folding)
                chances[row, hand] *= chance + _SLIP / (1 + overbet) ** 4


@inline
def _dice(key: int) -> float:
    key = (key ^ key >> 15) * 0x2C1B3C6D & 0xFFFFFFFF
    key = (key ^ key >> 12) * 0x297A2D39 & 0xFFFFFFFF
    return (key ^ key >> 15) / 2**32


@inline
def _to_beat(seats: Any, seat: int, level: float) -> float:
    hands = 0.0
    for other in range(len(seats)):
        if other != seat and seats[other, LIVE]:
            hands += 1.0 if seats[other, PLACED] >= level or not seats[other, STACK] else BEHIND
    return max(hands, 1.0)


@inline
def _heros_move(seats: Any, strength: float, rivals: int, price: float, pot: float, raises: int, last: bool) -> int:
    """Plain value betting, by the odds against the hero once the others' play is allowed for."""
    threat = 0.0
    for seat in range(len(seats)):
        threat += seats[seat, THREAT] * seats[seat, LIVE]
    against = threat * math.exp(-strength)
    if against < rivals * math.exp(-(_HERO_RAISES if raises else _HERO_BETS)):
        return RAISES
    return FOLDS if price * against * (1.0 if last else math.exp(_HERO_MARGIN)) > pot else STAYS


@inline
def _tell(habit: Any, move: int, price: float, raises: int) -> float:
    """The log of what a rival's move multiplies the odds against the hero by, on the last street."""
    tell: float
    if move == RAISES and raises:
        tell = (0.7 + 0.45 * min(habit[RAISE], 2.5)) * (1 - habit[WILD]) ** 2
    elif move == RAISES:
        tell = (1.3 + 0.5 * min(habit[BET], 2.5)) * (1 - habit[BLUFF]) ** 2
    else:
        tell = max(0.5 + 0.25 * habit[CALL], 0.0) if price else -0.7 * (1 - habit[TRAP]) / (1 + max(habit[BET], 0.0))
    return tell


@routine
def _share(seats: Any, hero: int, level: float, scores: Any, share: float) -> float:
    """The hero's part of a pot that is for those who paid up to a level. `share` is that if they all did."""
    won = prizes = 0.0
    count = 0
    for prize in range(scores.shape[1]):
        best, winners, count = 0, 0, 0
        for seat in range(len(seats)):
            if seats[seat, LIVE] and seats[seat, PAID] >= level:
                count += 1
                if scores[seat, prize] > best:
                    best, winners = scores[seat, prize], 0
                winners += scores[seat, prize] == best
        if winners:
            prizes += 1
            won += (scores[hero, prize] == best) / winners
    if count == len(seats):
        return share
    return won / prizes if prizes and count > 1 else 1 / count


@routine
def _showdown(seats: Any, hero: int, dead: float, scores: Any, share: float) -> float:
    won, below, level = 0.0, -dead, -1.0
    while level < seats[hero, PAID]:
        floor, level = level, seats[hero, PAID]
        for seat in range(len(seats)):
            if seats[seat, LIVE] and floor < seats[seat, PAID] < level:
                level = seats[seat, PAID]
        within = 0.0
        for seat in range(len(seats)):
            within += min(seats[seat, PAID], level)
        won += (within - below) * _share(seats, hero, level, scores, share)
        below = within
    return won


@inline
def _pay(seats: Any, seat: int, amount: float) -> float:
    amount = min(amount, seats[seat, STACK])
    seats[seat, STACK] -= amount
    seats[seat, PLACED] += amount
    seats[seat, PAID] += amount
    return amount


@routine
def _bet_on(
    seats: Any, hero: int, level: float, pot: float, raises: int, rounds: Any, strengths: Any, habits: Any, kinds: Any,
    first: float, reply: int, key: int,
) -> tuple[bool, bool]:  # fmt: skip
    """Play the betting out. The hero first makes it `first`, and makes the `reply` if this round comes back round.

    Say whether it did, and whether all the others folded in this round.
    """
    count = len(seats)
    live, turns, replied = count, 0, False
    for now in range(len(rounds)):
        terms, last, seat = rounds[now], now == len(rounds) - 1, hero
        rise, able = terms[LEAST], 0
        for other in range(count):
            if now:
                pot += _pay(seats, other, terms[FEE] * seats[other, LIVE])
                seats[other, PLACED], seats[other, WAITS] = 0, 1
                seats[other, PRESSURE] *= FADING
                seats[other, THREAT] **= 0.75
            able += seats[other, LIVE] * seats[other, STACK] > 0
        if now:
            level, raises, seat = 0.0, 0, int(_dice(key + now) * count * terms[ANY_OPENS])
        quiet = 0
        while quiet < count:
            stack, owed = seats[seat, STACK], level - seats[seat, PLACED]
            if seats[seat, WAITS] and seats[seat, LIVE] and stack and (able > 1 or owed or not turns):
                price, size = min(owed, stack), _HERO_SIZE
                reach, strength = max(pot - owed + price, 1.0), strengths[now, seat]
                habit, may_raise = habits[seat, kinds[seat]], raises < terms[CAP] and stack > owed and able > 1
                if seat != hero:
                    dice = _dice(key + 64 * (1 + seat + count * (now * 8 + raises)))
                    felt, size = _felt(habit, strength, seats[seat, PRESSURE], terms[SPREAD]), habit[SIZE]
                    raising = _raising(habit, felt, live - 1, raises, 0.0, terms[SPREAD]) * may_raise
                    move = RAISES if dice > 1 - raising else STAYS
                    if price and move == STAYS:
                        crowd, odds = math.log(_to_beat(seats, seat, level)), math.log(price / reach)
                        move = FOLDS if dice < (1 - raising) * _folding(habit, felt, crowd, odds) else STAYS
                elif not turns:
                    move = RAISES if first > level else STAYS
                elif not now and not replied:
                    move, replied = reply, True
                else:
                    strength -= _crowding(live - 1, terms[SPREAD]) / 2
                    move = _heros_move(seats, strength, live - 1, price, reach, raises, last)
                if move == RAISES and turns and not may_raise:
                    move = STAYS
                if seat != hero:
                    seats[seat, THREAT] *= math.exp(_tell(habit, move, price, raises) * (1.0 if last else 0.55))
                if move == FOLDS:
                    seats[seat, LIVE], live = 0, live - 1
                    if seat == hero or live == 1:
                        return replied, seat != hero and not now
                elif move == STAYS:
                    pot += _pay(seats, seat, price)
                else:
                    most = pot + owed if terms[POT_LIMIT] else terms[MOST]
                    wanted = min(max(size * (pot + owed), rise), most) if turns else first - level
                    rise = min(wanted, stack - owed)
                    pressure = 1 + math.log(max(rise / max(pot + owed, 1.0), 1.0)) / 2
                    pot += _pay(seats, seat, owed + rise)
                    level, raises, quiet = level + rise, raises + 1, 0
                    for other in range(count):
                        seats[other, WAITS] = 1
                        seats[other, PRESSURE] += pressure * (other != seat)
                able -= move == FOLDS or not seats[seat, STACK]
                seats[seat, WAITS], turns = 0, turns + 1
            seat, quiet = seat + 1 if seat + 1 < count else 0, quiet + 1
    return replied, False


@entry
def play_on(
    start: Any, hero: int, level: float, dead: float, raises: int, rounds: Any, strengths: Any, habits: Any, kinds: Any,
    scores: Any, shares: Any, firsts: Any, key: int, seats: Any, gains: Any, uncalled: Any,
) -> None:  # fmt: skip
    """Fill `gains` with the hero's chips, by first move, reply and deal, and count the deals that each move wins
    outright. Every move meets the same dice. `seats` is room to work in.
    """
    pot = dead
    for seat in range(len(start)):
        pot += start[seat, PLACED]
    for deal in range(len(shares)):
        dice = int(_dice(key + deal) * 2**31)
        for move in range(len(firsts)):
            replied, gain = True, 0.0
            for reply in range(gains.shape[1]):
                if replied:
                    for seat in range(len(start)):
                        for field in range(FIELDS):
                            seats[seat, field] = start[seat, field]
                    replied, won = _bet_on(
                        seats, hero, level, pot, raises, rounds, strengths[deal], habits, kinds[deal], firsts[move],
                        reply, dice,
                    )  # fmt: skip
                    gain = start[hero, PAID] - seats[hero, PAID]
                    if seats[hero, LIVE]:
                        gain += _showdown(seats, hero, dead, scores[deal], shares[deal])
                    uncalled[move] += won and not reply
                gains[move, reply, deal] = gain
