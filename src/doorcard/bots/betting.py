"""Whether to fold, call or raise, and by how much."""

import math
from random import Random

from doorcard.bots.outlook import Outlook
from doorcard.bots.sizing import amounts_near
from doorcard.engine.decisions import Bet


def wager(outlook: Outlook, bet: Bet, random: Random) -> str | int:
    style, fair, share = outlook.style, outlook.fair, outlook.now.share
    strength = (share - outlook.now.margin / 2 - fair) / (1 - fair)
    if bet.amounts and strength > _strength_needed(outlook, bet):
        if not bet.to_call and not bet.forced and outlook.rounds and outlook.secretive and random.random() < style.trap:
            return "check"
        return _size(outlook, bet, 0.4 + strength + random.uniform(0, 0.3))
    if bet.amounts and not bet.to_call and outlook.secretive and random.random() < style.bluff / outlook.rivals**2:
        return _size(outlook, bet, random.uniform(0.5, 1))
    if bet.forced == "bet-or-fold" and share * style.hope < fair / 2:
        return "fold"
    if bet.forced:
        return bet.passive
    if not bet.to_call:
        return "check"
    return "call" if share * style.hope >= _share_needed(outlook, bet) else "fold"


def _strength_needed(outlook: Outlook, bet: Bet) -> float:
    """To bet or raise. A first raise over the blinds needs less at a fuller table, which it is meant to thin."""
    caution = outlook.style.caution * (not bet.opens)
    if bet.verb != "raise":
        return caution
    opened = any(reason in ("bet", "raise", "complete") for _, reason, _ in outlook.view.actions)
    return 2 * caution if opened else caution * math.sqrt(2 * outlook.fair)


def _share_needed(outlook: Outlook, bet: Bet) -> float:
    """The pot odds, counting on those who have yet to call. Later rounds cost nothing, as a hand that fails folds."""
    level = bet.placed + bet.to_call
    others = [seat for seat in outlook.view.seats if seat.seat != bet.seat]
    due = sum(min(seat.stack, max(0, level - seat.bet)) for seat in others if seat.seat in outlook.spot.players)
    beyond_reach = sum(max(0, seat.bet - level) for seat in others)
    return bet.to_call / (outlook.pot - beyond_reach + bet.to_call + due)


def _size(outlook: Outlook, bet: Bet, part_of_pot: float) -> int:
    (amount,) = amounts_near(outlook.view, bet, outlook.pot, (min(1, part_of_pot),))
    return amount
