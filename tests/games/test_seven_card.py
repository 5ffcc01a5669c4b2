"""The seven-card family. Under the fixed limit the bring-in is 5 and the bets are 10 and 20."""

import pytest
from support.scene import Scene

import doorcard

ACES = "Ac Ad 9h 7s 4c Jd 2h"
KINGS = "Kc Kd 8h 6s 3c Td 2s"
QUEENS = "Qc Qd 7h 5s 3d 9d 2d"


def test_seven_card_stud():
    scene = Scene("seven-card-stud", "As Ad 3d Kc 9h 7s 2c", "Qs Qd 3c 8c 8h 4s 2d", "Js Td Ah 5c 6h 4d 2h")
    assert scene.pending == [1]  # of the two threes, the club is lower
    assert scene.decision.keys == ["call"]  # it cannot fold
    assert list(scene.decision.amounts) == [10]
    scene.acts("call", "call", "call")
    assert scene.pending == [2]  # the bring-in, merely called, does not act again; ace high opens
    scene.acts(10, "call", "call")
    assert scene.pending == [1]  # now the eights
    assert list(scene.decision.amounts) == [20]
    scene.round(5)
    assert scene.sees(0, 0) == "As Ad 2c / 3d Kc 9h 7s"
    assert scene.sees(2, 0) == "?? ?? ?? / 3d Kc 9h 7s"
    assert scene.finish() == [-20, 40, -20]  # queens up


def test_stud_eight():
    scene = Scene("stud-eight", KINGS, "Ah 2c 4d 5h 8s Qd Qh", "As 3h 4h 6d 9s Jc Js")
    assert scene.sees(0, 1) == "?? ?? / 4d"
    assert scene.finish() == [5, 5, -10]  # 30 in all: kings high, and an eight low; the nine does not qualify
    assert Scene("stud-eight", KINGS, "As 3h 4h 6d 9s Jc Js").finish() == [10, -10]


def test_razz():
    scene = Scene("razz", "2c 3c Ah 4d 5s Kc Qc", "2d 3d Kh 4h 6s 7c Qd", "2h 3h Ks 4s 6h 8c 8d")
    assert scene.pending == [2]  # the ace is low, and the spade is the higher king
    assert scene.round(2).pending == [0]
    assert scene.sees(1, 0) == "?? ?? / Ah 4d"
    assert scene.finish() == [20, -10, -10]  # a straight does not spoil the wheel


def test_london_lowball():
    scene = Scene("london-lowball", "2c 3c Ah 4d 5s Kc Qc", "2d 3d Kh 4h 6s 7c Qd")
    assert scene.decision.amounts == range(10, 21)  # the bring-in of 5, then the pot of 15
    assert scene.sees(0, 1) == "?? ?? / Kh"
    assert scene.finish() == [-10, 10]  # the straight must be broken with a queen, and loses to a seven


def test_seven_card_stud_home():
    scene = Scene("seven-card-stud-home", KINGS, "Ac Ad 8s 7s 4c Jd 2h")
    assert scene.pots == []
    assert scene.pending == [1]  # the spade is the higher eight
    assert (scene.decision.keys, scene.decision.amounts) == ([], range(5, 11))
    assert scene.acts(10, "call").decision.keys == ["fold", "check"]
    assert scene.round(3).decision.amounts == range(5, 11)
    assert scene.round(4).decision.amounts == range(5, 26)
    assert scene.sees(0, 1) == "?? ?? / 8s 7s 4c Jd"
    assert scene.finish() == [-10, 10]


@pytest.mark.parametrize(("spread", "first", "last"), [("low", 10, 10), ("high", 25, 25)])
def test_home_spreads(spread, first, last):
    scene = Scene("seven-card-stud-home", KINGS, ACES, spread=spread)
    assert scene.decision.amounts[-1] == first
    assert scene.round(5).decision.amounts[-1] == last


def test_home_ante_can_be_restored():
    assert Scene("seven-card-stud-home", KINGS, ACES, ante=True).finish() == [-10, 10]


def test_six_card_stud():
    scene = Scene("six-card-stud", "2c 3c 9h 7s 4c 9d", "Kc Qd 8h 6s 3d Td").round(4)
    assert scene.sees(1, 0) == "?? ?? ?? / 9h 7s 4c"
    assert scene.finish() == [5, -5]


def test_chicago():
    scene = Scene("chicago", "Ac Ad As 7h 4c Jd 2h", "Kc 3s 8h 6s 3c Td 2d", "Qc Qd Ks 5s 3d 9d 4s").round(5)
    assert scene.made(2) == ["Pair of queens", "Four of spades in the hole"]
    assert scene.sees(0, 2) == "?? ?? ?? / Ks 5s 3d 9d"
    assert scene.finish() == [3, -5, 2]  # up spades do not count, and the odd chip goes with the high hand


def test_chicago_without_a_spade_in_the_hole():
    assert Scene("chicago", ACES, QUEENS).finish() == [5, -5]


def test_sevens_take_all():
    scene = Scene("sevens-take-all", "Ac Ad Ah As Kc Kd 2h", "2c 3d 7h 7s 9c Jd 4h").round(2)
    assert scene.pending == [1]  # two sevens are the best hand showing, too
    assert scene.sees(0, 1) == "?? ?? / 7h 7s"
    assert [scene.made(0), scene.made(1)] == [["Four aces"], ["Two sevens"]]
    assert scene.finish() == [-5, 5]


def test_two_pairs_of_sevens_share_and_three_are_ordinary():
    assert Scene(
        "sevens-take-all", "7c 7d Ah As Kc Kd 2h", "2c 3d 7h 7s 9c Jd 4h", "Qc Qd Qh Qs 3c 4d 5h"
    ).finish() == [3, 2, -5]
    assert Scene("sevens-take-all", "8c 8d 8h As Kc Qd 2h", "2c 7d 7h 7s 9c Jd 4h").finish() == [5, -5]


def test_second_hand_high():
    scene = Scene("second-hand-high", QUEENS, ACES, KINGS)
    assert scene.pending == [1]  # the highest card still opens
    assert scene.sees(0, 2) == "?? ?? / 8h"
    assert scene.finish() == [-5, -5, 10]


def test_equal_hands_hold_one_place():
    twin = "Ah As 9c 7d 4d Jc 2c"
    assert Scene("second-hand-high", ACES, twin, KINGS).finish() == [-5, -5, 10]
    assert Scene("second-hand-high", ACES, twin).finish() == [0, 0]


def test_blind_stud():
    scene = Scene("blind-stud", ACES, KINGS).round(5)
    assert scene.sees(0, 0) == "?? ?? 2h / 9h 7s 4c Jd"
    assert scene.made(0) == ["Jack high"]
    assert not {"Ac", "Ad"} & scene.ever_saw(0)
    assert scene.finish() == [5, -5]


def test_blind_stud_options():
    assert Scene("blind-stud", ACES, KINGS, all_blind=True).round(5).sees(0, 0) == "?? ?? ?? / 9h 7s 4c Jd"
    scene = Scene("blind-stud", "Ac 3d 9h 7s Ad", "Kc Kd 8h 6s 3c", cards=5).round(4)
    assert scene.sees(0, 0) == "?? Ad / 3d 9h 7s"
    assert scene.finish() == [5, -5]


@pytest.mark.parametrize("name", ["seven-card-stud", "stud-eight", "razz", "seven-card-stud-home"])
def test_no_seven_card_game_seats_more_than_eight(name):
    with pytest.raises(doorcard.DoorcardError, match=r"Too many players: .* 2 to 8, not 9"):
        doorcard.game(name).deal([100] * 9)
