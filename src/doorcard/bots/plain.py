"""A bot that compares its hand with the hands showing, and needs no odds."""

from typing import Any

from doorcard.bots.base import Bot
from doorcard.engine.decisions import Bet, Choose, Decision
from doorcard.engine.prizes import Prize
from doorcard.engine.views import View


class Plain(Bot):
    """Bets when it is ahead of all it can see, and folds to a bet when up cards already beat its whole hand."""

    def decide(self, view: View, decision: Decision[Any]) -> object:
        leading = tuple(prize.name for prize in view.terms.prizes if _leads(view, decision.seat, prize))
        if isinstance(decision, Choose):
            claims = [option.key for option in decision.options if option.claims == leading[:1] and leading]
            return claims[0] if claims else decision.passive
        if not isinstance(decision, Bet) or decision.forced:
            return decision.passive
        held = view.cards_of(decision.seat)
        if leading and decision.amounts and not decision.placed and self.random.random() < 0.35:
            return decision.amounts[0]
        hopeless = not leading and all(card.card for card in held) and len(held) >= len(view.game.shape) - 1
        return "fold" if hopeless and decision.to_call else decision.passive


def _leads(view: View, seat: int, prize: Prize) -> bool:
    scores = {other: prize.score(view.terms, view.position, held) for other, held in view.position.holdings.items()}
    entries = {other: score for other, score in scores.items() if score is not None}
    return seat in entries and seat in prize.winners(entries)
