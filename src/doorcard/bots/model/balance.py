"""Choosing among the lines so as not to be easily read, or pushed around.

The line that is worth most is a best response to the model, and a player who is not as modelled could exploit it. So
the line that a balanced player would take with this part of their range gets a bonus, which wins the close decisions.
"""

from collections.abc import Sequence
from random import Random

from doorcard.bots.model.bets import Betting, Line

_DEFENCE = 0.4
"""The bonus for defending, as a part of the price."""
_BLUFFING = 0.15
"""The bonus for bluffing when it is time to, and the penalty when it is not, as a part of the bet."""
_HABITUAL = 0.4
"""What a bluff loses by being made every time, as a part of the bet; or a slow play, as a part of its worth."""
_TRICKY = 0.02
"""What a weak hand's call loses by being hard to play on, as a part of the pot for each round to come."""
_STRONG = 1.4
"""How many times an average hand's share makes a check or a limp a slow play."""
_VALUE = 0.35
"""The part of its range that a balanced player bets for value."""
_WARINESS = 1.25
"""What each bet by a rival multiplies the odds by that a hand must have in its favour, to raise for value."""


def weak(betting: Betting) -> bool:
    return betting.share < 0.9 / (betting.rivals + 1)


def _is_fancy(betting: Betting, line: Line) -> bool:
    """Whether a line counts on a mistake that only the model promises.

    With nothing hidden, nobody is fooled by a bluff or a slow play. A good hand that does not open may be dealt away.
    And few who have raised will fold to a raise.
    """
    odds, bets = betting.share / (1.001 - betting.share) * betting.rivals, isinstance(line.answer, int)
    if line.answer == "check":
        return odds > 1 and (betting.is_open or betting.bet.opens)
    if betting.is_open:
        return bets and odds < 1
    pressure = min(betting.story.pressure[betting.bet.seat], 3)
    return bets and betting.story.raises > 0 and odds < _WARINESS**pressure


def sober(betting: Betting, lines: Sequence[Line]) -> list[Line]:
    """The lines with the one to advise first. Advice is followed every time, and players come to expect a trick; so a
    bluff or a slow play must be much the best to be advised, and is otherwise put level with the plain line. So must a
    call that pays only if every later round is played well.
    """
    bet = betting.bet
    slow = bet.amounts and not betting.story.raises and betting.share > _STRONG / (betting.rivals + 1)

    def charged(line: Line) -> float:
        if isinstance(line.answer, int):
            return line.worth - _HABITUAL * (line.answer - bet.placed) * weak(betting)
        if line.answer == "call" and weak(betting) and not bet.forced and bet.to_call < bet.stack:
            return line.worth - _TRICKY * betting.pot * len(betting.ahead)
        return line.worth - _HABITUAL * max(line.worth, 0) * bool(slow)

    best = max(lines, key=charged)
    return [best, *(line._replace(worth=min(line.worth, best.worth)) for line in lines if line is not best)]


def balanced(betting: Betting, lines: Sequence[Line], random: Random) -> Line:
    bet, pot = betting.bet, betting.pot
    rivals = [habits for place, habits in enumerate(betting.habits) if place != betting.hero]
    doubt, dice = max(habits.menace for habits in rivals), random.random()

    def felt(line: Line) -> float:
        if isinstance(line.answer, int) and weak(betting):
            risk = line.answer - bet.placed
            often = _VALUE / (1 - _VALUE) * risk / (pot + risk) * (1.5 if betting.ahead else 1) / betting.rivals**2
            return line.worth + doubt * _BLUFFING * risk * (1 if dice < often and not bet.to_call else -1)
        return line.worth

    best = max(lines, key=lambda line: (not _is_fancy(betting, line), felt(line)))
    if best.answer == "fold" and betting.story.raises and bet.to_call:
        call = next(line for line in lines if line.answer == "call")
        if call.worth + doubt * _DEFENCE * bet.to_call > 0 and _must_defend(betting):
            return call
    return best


def _must_defend(betting: Betting) -> bool:
    """Whether folding such hands would let a bluff pay with any cards."""
    price, pot = betting.bet.to_call, betting.pot
    if betting.story.raises > 1 and betting.share > price / (pot + price):
        return True
    return (betting.standing or 0) ** betting.rivals > price / pot
