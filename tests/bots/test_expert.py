"""What expert does beyond sharp: it reads ranges, counts the rounds to come, and learns."""

import pickle

import pytest
from support.scene import Scene

import doorcard
from doorcard import bots
from doorcard.lab.batch import play_out

ACES_SHOWING = "2c 7d 9h 4s Jc", "Kd As Ah Ad 8c"


def view(scene):
    return scene.hand.view(scene.decision.seat)


def after_a_night_with(kind, game="five-card-stud", hands=25):
    expert = bots.make_bot("expert", 1)
    for seed in range(hands):
        play_out(doorcard.game(game).deal([1000] * 2, seed=seed), [expert, bots.make_bot(kind, seed)])
    return expert


def test_a_poor_start_folds_though_the_price_alone_would_do():
    scene = Scene("seven-card-stud", "As 8c 3c", "5d Jd Qd", "7h 4h 8s", "2s Kh 9c", "Tc 6d Th").until("bet", seat=3)
    answer, text = bots.hint(view(scene))
    assert answer == "fold" and "needs 11%" in text and "four more rounds" in text  # 5 to win 40


def test_in_cowpie_it_keeps_a_pair_in_each_hand():
    scene = Scene("cowpie", "Qc Qd As Ah 8c 7d 2h", "3s 5h 6c 8d Tc Jd Qh").until("arrange", seat=0)
    _, two_cards = bots.make_bot("expert", 1).decide(scene.hand.view(0), scene.decision)
    assert set(two_cards) == set(scene.handles("Qc Qd"))


def test_on_the_last_round_the_worths_are_the_pot_and_the_price():
    scene = Scene("five-card-stud", *ACES_SHOWING).round(4).acts(25)
    assert [(each.answer, each.worth) for each in bots.weigh(view(scene)).candidates[:2]] == [
        ("fold", 0),
        ("call", -25),
    ]
    scene = Scene("five-card-stud", *ACES_SHOWING).round(4).acts("check", 25)
    assert bots.weigh(view(scene)).of("call").worth == view(scene).pot


def test_where_nobody_has_a_secret_the_two_shares_make_the_whole_pot():
    hand = doorcard.game("seven-card-regrets").deal([1000] * 2, seed=4)
    while not hand.over:
        decision = hand.pending[0]
        if decision.kind == "bet" and len(hand.pending) == 1 and not any(seat.bet for seat in hand.view().seats):
            first = bots.weigh(hand.view(decision.seat)).share
            hand.act(decision.seat, "check")
            assert first + bots.weigh(hand.view(1 - decision.seat)).share == pytest.approx(1, abs=0.06)
        hand.act(hand.pending[0].seat, hand.pending[0].passive)


def test_where_nobody_has_a_secret_it_bets_when_ahead_and_never_bluffs():
    expert, bets = bots.make_bot("expert", 1), []
    for seed in range(6):
        hand = doorcard.game("ten-card-regrets").deal([1000] * 2, seed=seed)
        while not hand.over:
            decision = hand.pending[0]
            seen = hand.view(decision.seat)
            if decision.kind == "bet" and abs(lead := bots.weigh(seen).share - 0.5) > 0.05 and abs(lead) < 0.45:
                bets.append((lead > 0, isinstance(expert.decide(seen, decision), int)))
            hand.act(decision.seat, decision.passive)
    assert set(bets) == {(True, True), (False, False)}


def test_it_does_not_raise_back_with_a_high_card():
    scene = Scene("five-card-stud", "Qh 6c", "As 4d").until("bet", seat=0).acts(20, 45)
    expert = bots.make_bot("expert", 1)
    assert {expert.decide(view(scene), scene.decision) for _ in range(20)} <= {"call", "fold"}


def test_it_opens_with_openers_and_knows_that_an_opener_has_them():
    scene, expert = Scene("jacks-or-better", "Ac Ad Ah 4s 2c", "Tc Td 8h 5s 3c"), bots.make_bot("expert", 1)
    scene.until("bet", seat=0)
    assert all(isinstance(expert.decide(view(scene), scene.decision), int) for _ in range(20))
    assert bots.weigh(view(scene.acts(25))).share < 0.3  # tens beat about three hands in four, but no openers


def test_a_rival_who_has_bet_all_along_is_put_on_a_better_hand():
    def share(answers):
        scene = Scene("five-card-stud", "9c 9d 5h 4s 2c", "3d Ks Qh 7d 6c")
        while len(scene.hand.view(0).cards_of(0)) < 5 or scene.decision.seat:
            scene.acts(answers if scene.decision.seat and answers else scene.decision.passive)
        return bots.weigh(view(scene)).share

    at_random = 1 - 6 / 43  # nines lose only to a king or a queen in the hole
    assert share(25) < at_random - 0.2 and share(None) > at_random


def test_it_learns_to_call_a_player_who_always_bets():
    scene = Scene("holdem", "Kc Jd", "3d 7s").until(seat=1).acts(1000)
    assert bots.make_bot("expert", 1).decide(view(scene), scene.decision) == "fold"
    assert after_a_night_with("raiser", "holdem").decide(view(scene), scene.decision) == "call"


def test_it_bluffs_a_stranger_and_learns_not_to_bluff_a_caller():
    def bluffs(expert):
        scene = Scene("holdem", "3c 2d", "7h 8h", then="As Kd Qc 9s 6d Th Jd 4h").round(4).until(seat=0)
        return sum(isinstance(expert.decide(view(scene), scene.decision), int) for _ in range(20))

    assert bluffs(bots.make_bot("expert", 1)) > 0 == bluffs(after_a_night_with("caller", "holdem"))


def test_what_it_learns_does_not_depend_on_a_hand_that_was_never_shown():
    def notes(hole):
        scene, expert = Scene("five-card-stud", "2c 7d", f"{hole} As"), bots.make_bot("expert", 1)
        scene.until(seat=1).acts(25, "fold")
        expert.observe(scene.hand.view(0))
        return pickle.dumps(expert)

    assert notes("Ad") == notes("3d") != pickle.dumps(bots.make_bot("expert", 1))


@pytest.mark.parametrize("effort", [0, 101, "1", float("nan")])
def test_an_effort_out_of_range_is_refused(effort):
    with pytest.raises(doorcard.DoorcardError, match="effort must be"):
        bots.weigh(view(Scene("five-card-stud", *ACES_SHOWING)), effort=effort)
