"""The model's two uses: to answer a decision, and to say what each answer is worth."""

import math
from dataclasses import replace
from random import Random
from typing import Any

from doorcard.bots import sharp, wagers
from doorcard.bots.model import choices, last_round, reasons
from doorcard.bots.model.balance import balanced, sober, weak
from doorcard.bots.model.bets import Betting
from doorcard.bots.model.choices import Informed
from doorcard.bots.model.habits import SOUND
from doorcard.bots.model.ranges import Notes, habits_of
from doorcard.bots.model.timeline import Timeline
from doorcard.bots.outlook import Hint
from doorcard.bots.style import Style
from doorcard.bots.weighing import Candidate, Weighing
from doorcard.engine.decisions import Bet, Decision
from doorcard.engine.views import View

_TRIALS = 2048
_BIDS = 0.7, 1.3
"""Against one rival, who gets the worse card, while half of a bid is won back from the pot."""
_ROUGH = 0.15
"""How far out the gap between two bets may be, as a part of itself, since real players are not as modelled."""
_ROUGH_BLUFF = 0.5
"""The same where the better is a bluff, which rests wholly on how the others play."""
_ROUGH_POT = 0.01
"""And as a part of the pot, for each round that is left."""


def answer(view: View, decision: Decision[Any], notes: Notes, effort: float, random: Random) -> object:
    if not isinstance(decision, Bet):
        return choice(view, decision, notes, effort, random).answer
    if not decision.amounts and not decision.to_call:
        return decision.passive
    timeline = Timeline.of(view, random)
    if last_round.can_solve(timeline, decision):
        (rival,) = set(timeline.seats) - {decision.seat}
        chances = last_round.LastRound(timeline, decision, habits_of(view, rival, notes), random).chances()
        return random.choices(list(chances), list(chances.values()))[0]
    betting = Betting(timeline, decision, notes, effort, random)
    return balanced(betting, betting.lines(), random).answer


def choice(
    view: View, decision: Decision[Any], notes: Notes, effort: float, random: Random, *, thorough: bool = False
) -> Hint:
    """For any decision but a bet."""
    style = replace(_style(view, effort), thorough=thorough)
    return wagers.counted(view, decision) or sharp.consider(
        Informed(view, decision.seat, style, notes, effort, random), decision, random
    )


def weighing(view: View, decision: Decision[Any], given: object, effort: float, random: Random) -> Weighing:
    if isinstance(decision, Bet):
        return _bets(Betting(Timeline.of(view, random), decision, sound_players(view), effort, random), given)
    if wager := wagers.counted(view, decision):
        return Weighing(wagers.candidates(view, decision, wager.answer, given), None, wager.text)
    outlook = Informed(view, decision.seat, _style(view, effort), sound_players(view), effort, random)
    chosen, text = sharp.consider(outlook, decision, random)
    candidates = choices.candidates(outlook, decision, decision.accept(chosen), given)
    return Weighing(candidates, outlook.now.share, text or f"{candidates[0].text}.")


def sound_players(view: View) -> Notes:
    return {seat.name: SOUND for seat in view.seats}


def _style(view: View, effort: float) -> Style:
    least, most = (part / math.sqrt(max(len(view.position.holdings) - 1, 1)) for part in _BIDS)
    return Style(trials=max(round(_TRIALS * effort / 256), 1) * 256, bids=(least, most))


def _bets(betting: Betting, given: object) -> Weighing:
    lines = sober(betting, betting.lines([given] if isinstance(given, int) else []))
    best, candidates = lines[0], []
    rough = _ROUGH_POT * betting.pot * (len(betting.ahead) + 1)
    part = _ROUGH_BLUFF if isinstance(best.answer, int) and weak(betting) else _ROUGH
    for line in lines:
        error = math.hypot(betting.error(best, line), part * (best.worth - line.worth), rough) * (line is not best)
        candidates.append(Candidate(line.answer, line.worth, error, reasons.words(betting, line.answer)))
    if given == "fold" and "check" in betting.bet.keys:
        error = math.hypot(float(best.gains.std()) / math.sqrt(betting.worlds.evidence), rough)
        candidates.append(Candidate(given, min(best.worth, 0.0), error, "Fold"))
    for option in betting.bet.side:
        if option.key == given:  # what it buys is not modelled, so it can never be shown to be a mistake
            candidates.append(Candidate(given, best.worth - option.price, option.price + rough, option.label))
    candidates.sort(key=lambda candidate: -candidate.worth)
    return Weighing(candidates, betting.share, reasons.reason(betting, lines))
