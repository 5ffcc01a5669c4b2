"""Decisions about particular cards: which to pick, what to bid for them, and how to set them in piles."""

import itertools
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from statistics import fmean
from typing import Any, TypeVar

from doorcard.bots import effects
from doorcard.bots.layouts import layouts
from doorcard.bots.outlook import Estimate, Hint, Outlook
from doorcard.bots.sketch import Sketch
from doorcard.cards import listed
from doorcard.engine.arrange import Arrange, Layout
from doorcard.engine.decisions import Amount, Choose, Decision, Pick
from doorcard.engine.wording import uncapital
from doorcard.odds.seat import percent

T = TypeVar("T")
_CLOSE = 0.05
"""Sketches are trusted where they make one share less than another by more than this."""
_DISGUISE = 0.15
"""What it is worth that the others misjudge a hand, as a part of the share by which they do."""


def pick(outlook: Outlook, decision: Pick) -> Hint:
    sizes = range(decision.least, decision.most + 1)
    picks = [picked for size in sizes for picked in itertools.combinations(decision.cards, size)]
    spots = {picked: after_picking(outlook, decision, picked) for picked in picks}
    shares = {picked: outlook.share(spot) for picked, spot in spots.items()}
    felt = shares
    if decision.effect == "reveal":  # a good hand does best to look poor, and a poor one to look good
        lean = -_DISGUISE if max(shares.values()) > outlook.fair else _DISGUISE
        looks = {picked: outlook.share(effects.as_others_see(spot, outlook.seat)) for picked, spot in spots.items()}
        felt = {picked: shares[picked] + lean * looks[picked] for picked in picks}

    def worth(picked: tuple[int, ...], share: float) -> float:
        price = sum(decision.prices.get(handle, 0) for handle in picked)
        return outlook.worth(share + felt[picked] - shares[picked], price)

    ranked = sorted(picks, key=lambda picked: -worth(picked, shares[picked]))
    best = outlook.best_played(_close(ranked, shares), worth) if outlook.plays_out else ranked[0]
    estimate = outlook.played(best) if outlook.plays_out else Estimate(shares[best])
    reason = f"{deed(outlook, decision, best)}. {outlook.prospect(estimate)}"
    if decision.effect == "reveal":
        return Hint(best, f"{reason}, and this does most to disguise it.")
    average = fmean(shares.values())
    if outlook.plays_out or abs(shares[best] - average) < outlook.noise:
        return Hint(best, f"{reason}.")
    return Hint(best, f"{reason}, against {percent(average)} for an average choice.")


def _close(ranked: Sequence[T], shares: Mapping[T, float]) -> list[T]:
    """The answers that are worth playing out."""
    return [answer for answer in ranked if shares[answer] >= shares[ranked[0]] - _CLOSE]


def deed(outlook: Outlook, decision: Decision[Any], answer: Any) -> str:
    """An answer in words, for any decision but a bet."""
    match decision:
        case Pick():
            return f"{decision.verb} {_named(outlook, answer)}" if answer else "Stand pat"
        case Arrange(piles=[_]):
            return f"Turn up {', then '.join(_named(outlook, [handle]) for handle in answer[0])}"
        case Arrange():
            piles = zip(decision.piles, answer, strict=True)
            return "Put " + "; and ".join(f"{_named(outlook, c)} in your {uncapital(p.label)}" for p, c in piles if c)
        case Choose():
            return next(option.label for option in decision.options if option.key == answer)
    return f"Bid {outlook.view.written(answer)}"


def after_picking(outlook: Outlook, decision: Pick, picked: Sequence[int]) -> Sketch:
    if decision.effect == "gain":
        return effects.gaining(outlook, outlook.spot, outlook.seat, picked)
    if decision.effect == "reveal":
        return effects.turning(outlook, outlook.spot, picked)
    spot = effects.giving(outlook, outlook.spot, picked, replaced=decision.replaced)
    return effects.gaining(outlook, spot, outlook.seat, decision.gains, up=False)


def bid(outlook: Outlook, decision: Amount, random: Random) -> Hint:
    written = outlook.view.written
    if not (worths := _on_offer(outlook, decision)):
        return Hint(decision.passive, f"{decision.verb} {written(decision.passive)}. More would buy nothing.")
    wanted = max(worths, key=worths.__getitem__)
    edge, amounts = worths[wanted] - fmean(worths.values()), decision.amounts
    amount = amounts[min(len(amounts) - 1, round(edge * random.uniform(*outlook.style.bids) / amounts.step))]
    reason = f"To you, {_named(outlook, [wanted])} is worth about {written(round(edge))} more than an average pick."
    if round(edge) == 0:
        reason = "One of these cards is as good to you as another."
    return Hint(amount, f"{decision.verb} {written(amount)}. {reason}")


def bid_worth(outlook: Outlook, decision: Amount, amount: int) -> float:
    """Supposing that each rival's bid is anything up to the most that this seat would think of."""
    worths = list(_on_offer(outlook, decision).values()) or [outlook.worth(outlook.now.share)]
    edge = max(worths) - fmean(worths)
    first = min((amount - decision.amounts[0]) / (edge * outlook.style.bids[1]), 1) ** outlook.rivals if edge > 0 else 0
    return fmean(worths) + first * edge - amount * (1 - outlook.now.share)


def _on_offer(outlook: Outlook, decision: Amount) -> dict[int, float]:
    spots = {card: effects.gaining(outlook, outlook.spot, outlook.seat, [card]) for card in decision.cards}
    return {card: outlook.worth(outlook.share(spot)) for card, spot in spots.items()}


def arrange(outlook: Outlook, decision: Arrange) -> Hint:
    if len(decision.piles) == 1:  # only the order is in question, and that wins nothing by itself
        return Hint(decision.passive, f"{deed(outlook, decision, decision.passive)}. That keeps most back until last.")
    names = [pile.name for pile in decision.piles]
    allowed = (layout for layout in layouts(decision.cards, decision.piles) if not decision.fault(layout))
    bits = {card: effects.known(outlook, [card]) for card in decision.cards}
    spots = {layout: _placing(outlook, names, layout, bits) for layout in allowed}
    shares = {layout: outlook.share_with_piles(spots[layout], names) for layout in _contenders(outlook, spots)}
    ranked = sorted(shares, key=lambda layout: -shares[layout])
    best = outlook.best_played(_close(ranked, shares)) if outlook.plays_out else ranked[0]
    estimate = outlook.played(best) if outlook.plays_out else Estimate(shares[best])
    return Hint(best, f"{deed(outlook, decision, best)}. {outlook.prospect(estimate)}.")


def after_arranging(outlook: Outlook, decision: Arrange, layout: Layout) -> Sketch:
    bits = {card: effects.known(outlook, [card]) for card in decision.cards}
    return _placing(outlook, [pile.name for pile in decision.piles], layout, bits)


def _placing(outlook: Outlook, names: Sequence[str], layout: Layout, bits: Mapping[int, int]) -> Sketch:
    piles = {name: sum(map(bits.__getitem__, cards)) for name, cards in zip(names, layout, strict=True)}
    return outlook.spot.placing(outlook.seat, piles)


def _contenders(outlook: Outlook, spots: dict[Layout, Sketch]) -> list[Layout]:
    """Once every card is known, a layout is no use if another does as well for every prize."""
    seat, terms, position = outlook.seat, outlook.view.terms, outlook.view.position
    if outlook.spot.players[seat].hidden or outlook.spot.players[seat].coming:
        return list(spots)
    scored = {
        tuple(prize.score(terms, position, spot.players[seat].holding) or 0 for prize in terms.prizes): layout
        for layout, spot in spots.items()
    }
    front: list[tuple[int, ...]] = []
    for scores in sorted(scored, reverse=True):
        if not any(all(a >= b for a, b in zip(better, scores, strict=True)) for better in front):
            front.append(scores)
    return [scored[scores] for scores in front]


def _named(outlook: Outlook, handles: Iterable[int]) -> str:
    def name(handle: int) -> str:
        card, owner = outlook.view.card(handle).card, effects.owner_of(outlook, handle)
        holder = "" if owner in (None, outlook.seat) else f" from {outlook.view.seats[owner or 0].name}"
        return f"{f'the {card.name}' if card else 'a down card'}{holder}"

    return listed(map(name, handles))
