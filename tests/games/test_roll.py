"""Roll-your-own games. Unless a test bets, every pot is the antes: 5 a player."""

import pytest
from support.scene import Scene

import doorcard


def roll(scene, *cards):
    """Play on to the next roll or discard, and pick these cards, one for each seat that is asked."""
    scene.until("pick")
    for seat, card in zip(scene.pending, cards, strict=True):
        scene.pick(seat, card)
    return scene


def test_mexican_stud():
    scene = Scene("mexican-stud", "As Kd Ah 7c 2d", "9c 9d 3h 4s 5c", "2c Qh Jc 8s 8d")
    assert scene.pending == [0, 1, 2]
    scene.pick(0, "Kd").pick(1, "9c")
    assert scene.sees(2, 0) == "?? ?? /"  # no pick shows until all are in
    scene.pick(2, "Qh")
    assert scene.sees(None, 0) == "?? / Kd"
    assert scene.pending == [0]
    roll(scene, "Ah", "9d", "Jc")  # the new card, or the old one
    assert scene.pending == [1]
    roll(scene, "7c", "3h", "2c")
    roll(scene, "2d", "4s", "8d")
    assert scene.sees(0, 0) == "As / Kd Ah 7c 2d"
    assert scene.sees(1, 0) == "?? / Kd Ah 7c 2d"
    assert scene.finish() == [10, -5, -5]


@pytest.mark.parametrize(("hole", "net"), [("9d", [-5, 5]), ("5c", [5, -5])])
def test_mexican_stud_with_the_hole_card_wild(hole, net):
    scene = Scene("mexican-stud", "As Kd Ah 7c 2d", "9c 9d 6h 7s 5c", low_hole=True)
    roll(roll(roll(scene, "Kd", "9c"), "As", "6h"), "Ah", "7s")
    roll(scene, "7c", "5c" if hole == "9d" else "9d")
    assert scene.finish() == net  # three aces lose to a straight with two wild nines, and beat three nines


@pytest.mark.parametrize(("last_card", "seen"), [("down", "?? ?? / As Kd Ah"), ("up", "?? / As Kd Ah 2d")])
def test_mexican_stud_without_the_last_roll(last_card, seen):
    scene = Scene("mexican-stud", "As Kd Ah 7c 2d", "9c 9d 3h 4s 5c", last_card=last_card).round(4)
    assert scene.sees(1, 0) == seen


def test_mexican_stud_with_a_choice_of_last_card():
    scene = Scene("mexican-stud", "As Kd Ah 7c 2d", "9c 9d 3h 4s 5c", last_card="choice").until("choose")
    scene.acts("up", "down")
    assert (scene.sees(None, 0), scene.sees(None, 1)) == ("?? / As Kd Ah 2d", "?? ?? / 9c 9d 3h")


def test_mexican_stud_with_seven_cards():
    hands = "As Kd Ah 7c 2d 3c Jd", "9c 9d 3h 4s 5c Tc 9h"
    scene = Scene("mexican-stud", *hands, cards=7)
    assert scene.sees(0, 0) == "As Kd Ah /"
    assert scene.round(5).sees(0, 1) == "?? ?? / 9c 9d 3h 4s 9h"  # the seventh is dealt up
    assert scene.finish() == [-5, 5]
    assert Scene("mexican-stud", *hands).finish() == [5, -5]
    assert Scene("mexican-stud", *hands, cards=7, last_card="down").round(5).sees(0, 1) == "?? ?? ?? / 9c 9d 3h 4s"
    assert doorcard.game("mexican-stud", cards=7).max_players == 7


def test_rolled_cards_are_all_showing_before_any_takes_effect():
    scene = Scene("mexican-stud", "2s Kd", "9c 9d", "2c Qh", wild="2", wild_price=2)
    roll(scene, "2s", "9c", "2c")
    assert scene.sees(0, 2) == "?? / 2c"
    assert scene.acts("fold", "pay").net == [-5, -5, -15]
    assert scene.live == [1, 2]


def test_roll_your_own():
    scene = Scene("roll-your-own", "As Ah 2c 7d 9h Jc Ad", "Kc Kd 4s 5s 8c 8d 3h")
    for picks in ("2c", "4s"), ("7d", "Kc"), ("9h", "Kd"), ("Jc", "5s"):
        roll(scene, *picks)
    scene.acts("check", "check")
    assert scene.decision.kind == "bet"  # rolling stops at four up cards
    assert scene.sees(0, 0) == "As Ah Ad / 2c 7d 9h Jc"
    assert scene.sees(1, 0) == "?? ?? ?? / 2c 7d 9h Jc"
    assert scene.acts(10, "call").net == [15, -15]


def dakota(**setup):
    """Seat 0 has wild fours, and a deuce to come. Seat 1 has nines full; seat 2 a 7-6 low."""
    hands = "4c Kc Kd Ks 9s 4d 2c", "Qc Qd 9c 9d 9h Js 5h", "Ac 2d 3h 6s 7c Td Jd"
    scene = Scene("dakota", *hands, **setup)
    for picks in ("Kc", "9c", "Ac"), ("Kd", "9d", "2d"), ("9s", "9h", "3h"), ("Ks", "Js", "6s"):
        roll(scene, *picks)
    return scene.until("choose")


def test_dakota():
    scene = dakota().acts("buy", "pass", "pass")
    assert scene.net == [-30, -5, -5]  # the table's maximum bet
    assert scene.pending == [0]
    assert scene.decision.least == 1  # a duty as well as a right
    assert scene.sees(1, 0) == "?? ?? ?? / Kc Kd Ks 9s"
    scene.pick(0, "2c")
    assert scene.made(0)[0] == "Five kings"
    assert scene.sees(1, 0) == "?? ?? / Kc Kd Ks 9s 2c"
    assert scene.until("choose").acts("high", "high", "low").net == [-10, -5, 15]


def test_dakota_without_the_roll_the_last_card_changes_the_wild_rank():
    scene = dakota().acts("pass", "pass", "pass")
    assert scene.decision.kind == "bet"
    assert scene.made(0)[0].startswith("Four kings")


def test_dakota_has_no_wilds_for_low():
    scene = Scene("dakota", "Ac 2d 3h 4s Kc Kd Qs", "Ad 2c 3s 4h 9c Td Js").until("choose").acts("pass", "pass")
    assert scene.until("choose").acts("low", "low").net == [-5, 5]  # the wild queen does not make a wheel


@pytest.mark.parametrize(("setup", "price"), [({"limit": "none"}, 25), ({"limit": "fixed"}, 25), ({"price": 8}, 40)])
def test_dakota_price(setup, price):
    assert dakota(**setup).acts("buy").net[0] == -5 - price


def test_dakota_offers_no_roll_to_a_short_player_and_a_last_chip_closes_the_pot():
    scene = dakota(stacks=[30, 29, 1000])
    assert scene.acts("buy").pending == [2]
    assert scene.acts("buy").pots == [(65, [0, 1, 2])]
    assert scene.until("bet").acts(10, "call").pots == [(65, [0, 1, 2]), (20, [1, 2])]


def test_turbo_five_card_stud():
    scene = Scene("turbo-five-card-stud", "Ah Kh 7h 2c 9h 4h 3s", "Qc Qd 5s 6c 8d Qs Jd")
    assert scene.sees(1, 0) == "?? ?? ?? ?? / 9h"
    assert scene.until("pick").pending == [0, 1]
    roll(roll(scene, "2c", "5s"), "7h", "6c")
    roll(roll(scene, "3s", "Jd"), "4h", "Qc")  # the card just dealt may go
    roll(scene, "Kh", "Qd")
    assert scene.sees(0, 0) == "Ah / Kh 7h 9h 4h"
    assert scene.sees(0, 1) == "?? / Qc Qd 6c 8d"
    assert scene.finish() == [5, -5]
    assert not {"2c", "3s"} & scene.ever_saw(1)
