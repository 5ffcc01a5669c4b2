"""What the odds take for granted about the rest of a deal, in sentences."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from doorcard.engine import traits
from doorcard.odds.kernels import codes
from doorcard.odds.structure import traits_of

if TYPE_CHECKING:
    from doorcard.odds.script import Move
    from doorcard.odds.spot import Spot

_PLAY_HOOKS = ("on_card", "before_betting", "after_betting", "side_options")


def assumptions(spot: Spot, moves: Sequence[Move]) -> list[str]:
    structure, game, players = spot.structure, spot.game, spot.players.values()
    coming = any(player.coming for player in players)
    later = [step for step in game.steps[spot.step :] if step.tags and not step.declares and _chosen(step)]
    later = [step for step in later if coming or not step.gives]
    acting = [rule for hook in _PLAY_HOOKS for rule in spot.terms.having(hook) if _chosen(rule)]
    undeclared = [seat for seat in spot.players if seat not in spot.position.declared]
    sentences = {
        "Everyone stays to the end, and any card not known is as likely as any other.": bool(moves),
        "The cards to come are taken off the deck, and nobody swaps, picks, passes or changes the game.": bool(
            (later and not structure.bank) or (acting and coming)
        ),
        "Everyone takes the last card down.": coming and spot.terms.last_card == "choice",
        "Every extra card that is earned is taken.": any(kind == codes.SPARE for kind, _, _ in moves),
        "The deck runs short, so a card is turned for all to share.": any(kind == codes.SHARED for kind, _, _ in moves),
        "Cards are turned from the best hand showing's left: unknown ones first, then the lowest.": structure.races
        and any(player.holding.down for player in players),
        "Until a hand is set in piles, any of its cards may play for either half.": bool(structure.piles)
        and any(not player.holding.piles for player in players),
        "Cards not yet in a pile go to the first that has room.": any(pile != codes.NO_PILE for _, _, pile in moves),
        "Nobody has declared, so the cards speak.": game.declares and not spot.position.declared,
        "Whoever has not declared says low with a good low, and otherwise high.": bool(
            spot.position.declared and undeclared
        ),
        "The last hand is the bank's, and each other hand plays it for an equal stake.": bool(structure.bank),
        "The figures are for this deal alone.": game.redeals,
    }
    return [sentence for sentence, applies in sentences.items() if applies]


def _chosen(part: object) -> bool:
    """Whether a step or rule may do something that the odds do not play out."""
    played = (traits.EarnsCard, traits.Omen, traits.Race, traits.TableCards)
    return not any(isinstance(trait, played) for trait in traits_of(part))
