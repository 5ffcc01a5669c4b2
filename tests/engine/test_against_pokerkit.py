"""Random play of the three casino games, move by move beside PokerKit."""

import warnings
from random import Random

import pokerkit
import pytest
from pokerkit import Automation

import doorcard

PEERS = {
    "seven-card-stud": pokerkit.FixedLimitSevenCardStud,
    "stud-eight": pokerkit.FixedLimitSevenCardStudHighLowSplitEightOrBetter,
    "razz": pokerkit.FixedLimitRazz,
}
AUTOMATIONS = tuple(set(Automation) - {Automation.HOLE_DEALING, Automation.CARD_BURNING})
UNIT = 840  # every pot then divides exactly, since PokerKit gives all odd chips to one seat
STAKES = doorcard.Stakes(ante=UNIT, min_bet=2 * UNIT, max_bet=8 * UNIT)


def deal_the_same_cards(hand, peer, dealt):
    """Give the peer the cards that we have dealt since last time, and return how many there are now."""
    cards = [record for record in hand.records() if record.get("cause") == "dealt"]
    for record in cards[dealt:]:
        if peer.can_burn_card("??"):
            peer.burn_card("??")
        peer.deal_hole(record["card"] or record["secret"]["card"], record["seat"])
    return len(cards)


def mirror(decision, answer, peer):
    assert peer.actor_index == decision.seat
    assert peer.can_complete_bet_or_raise_to() == bool(decision.amounts)
    if answer == "fold":
        peer.fold()
    elif isinstance(answer, int):
        assert peer.min_completion_betting_or_raising_to_amount == answer
        peer.complete_bet_or_raise_to(answer)
    elif decision.forced:
        peer.post_bring_in()
    else:
        assert peer.checking_or_calling_amount == decision.to_call
        peer.check_or_call()


@pytest.mark.parametrize("name", PEERS)
def test_turns_amounts_and_stacks_agree(name):
    warnings.simplefilter("ignore")
    showdowns = 0
    for seed in range(70):
        random = Random(seed)
        stacks = [400 * UNIT] * random.randint(2, 6)
        hand = doorcard.game(name).deal(stacks, stakes=STAKES, seed=seed)
        peer = PEERS[name].create_state(AUTOMATIONS, True, UNIT, 2 * UNIT, 4 * UNIT, 8 * UNIT, stacks, len(stacks))
        dealt = 0
        while not hand.over:
            dealt = deal_the_same_cards(hand, peer, dealt)
            decision = hand.pending[0]
            answer = decision.sample(random)
            answer = "check" if answer == "fold" and not decision.to_call else answer
            mirror(decision, answer, peer)
            hand.act(decision.seat, answer)
        assert not peer.status
        assert peer.stacks == hand.stacks, seed
        showdowns += any(record["kind"] == "show" for record in hand.records())
    assert showdowns > 20
