"""The five-card family. Unless a test bets, every pot is the antes: 5 a player."""

from support.scene import Scene


def test_five_card_stud():
    scene = Scene("five-card-stud", "As Kd 7c 4h Ad", "2c 9d 9h 3s 5c", "3d Qh Jc 8s 8d")
    assert scene.pending == [0]  # king high opens
    scene.round(2)
    assert scene.pending == [1]  # a pair of nines takes over
    scene.round(4)
    assert scene.sees(0, 0) == "As Ad / Kd 7c 4h"
    assert scene.sees(1, 0) == scene.sees(None, 0) == "?? ?? / Kd 7c 4h"
    assert scene.finish() == [10, -5, -5]
    assert scene.sees(None, 0) == "As Ad / Kd 7c 4h"


def test_five_card_stud_with_the_last_card_up():
    scene = Scene("five-card-stud", "As Kd 7c 4h Ad", "2c 9d 9h 3s 5c", last_card="up").round(4)
    assert scene.sees(1, 0) == "?? / Kd 7c 4h Ad"


def test_canadian_stud():
    hands = "Ah Ad Kc 9s 3d", "5c 6d 7h 8s Kd", "2h 4h 9h Jh Qc"
    scene = Scene("canadian-stud", *hands).round(4)
    assert scene.sees(0, 2) == "?? ?? / 4h 9h Jh"
    assert scene.finish() == [-5, -5, 10]  # four hearts beat four in a row, which beat the aces
    assert Scene("canadian-stud", *hands[:2]).finish() == [-5, 5]
    assert Scene("canadian-stud", "2c 2d 3c 3d Ks", hands[2]).finish() == [5, -5]


def test_five_stud_lowball():
    scene = Scene("five-stud-lowball", "Ac 5d 4h 3s 2c", "Kd 7c 6h 4d 2d", "9c 9d 3h 2s Ah")
    assert scene.pending == [0]  # the five is the best low showing
    assert scene.sees(2, 1) == "?? / 7c"
    assert scene.finish() == [-5, 10, -5]  # the wheel is a straight, so king high wins


def test_five_stud_high_low():
    scene = Scene("five-stud-high-low", "Kc Kd 9h 4s 2c", "Ac 2d 3h 4c 5s", "Qd Jc 8h 6d 3d").until("choose")
    assert scene.pending == [0, 1, 2]
    scene.act(0, "high").act(1, "low")
    assert scene.hand.view(2).markers == ()  # nobody learns a declaration until all are in
    assert scene.sees(2, 1) == "?? ?? / 2d 3h 4c"
    scene.act(2, "low")
    assert scene.net == [3, -5, 2]  # the straight is a bad low, and did not declare high; the odd chip goes high


def test_satan():
    scene = Scene("satan", "Kc Kd 9h 4s 2c", "Ac 2d 3h 4c 6s")
    assert scene.decision.amounts == range(5, 11)  # up to the pot of 10
    scene.acts(10)
    assert scene.decision.amounts == range(20, 41)  # call 10, then raise the 30 that makes
    scene.acts("call").until("choose")
    assert scene.sees(0, 1) == "?? / 2d 3h 4c 6s"
    assert scene.acts("high", "both").net == [15, -15]  # both ways loses the high, and so everything


def test_beelzebub():
    scene = Scene("beelzebub", "Kc Kd 9h 4s 2c", "Ac 2d 3h 4c 5s", "7d 6c 4h 3d 2h").until("choose")
    scene.acts("high", "both", "low")
    assert [marker.label for marker in scene.hand.view().markers] == ["High", "Both", "Low"]
    assert scene.sees(0, 1) == "?? / 2d 3h 4c 5s"
    assert scene.acts(15, "call", "fold").net == [-20, 25, -5]  # one more round; the wheel wins both ways


def test_best_flush():
    scene = Scene("best-flush", "Ac As Ad Kc Kd", "2h 3h 7h 9c Td", "4s 5d Qc Js 8d").round(3)
    assert scene.pending == [1]  # two hearts showing beat a pair of aces
    assert scene.sees(0, 1) == "?? / 3h 7h 9c"
    assert scene.finish() == [-5, 10, -5]


def test_pure_luck():
    scene = Scene("pure-luck", "2c 2d 9h 4s 7c", "Ac Kd 3h 4c 6s").round(4)
    assert scene.sees(None, 0) == "/ 2c 2d 9h 4s 7c"
    assert scene.finish() == [5, -5]


def test_the_draw_form_keeps_the_ranking_and_the_split():
    scene = Scene("five-stud-high-low", "Kc Kd 9h 4s 2c", "Ac 2d 3h 4c Qs", then="6s", form="draw").until("pick")
    assert scene.said("is first after the dealer and opens")
    scene.pick(0, "").pick(1, "Qs")
    assert scene.sees(1, 1) == "Ac 2d 3h 4c 6s /"
    assert scene.sees(0, 1) == "?? ?? ?? ?? ?? /"
    assert scene.until("choose").acts("low", "low").net == [-5, 5]
    assert scene.hand.game.max_players == 7


def test_the_draw_form_of_pure_luck_is_all_face_up():
    scene = Scene("pure-luck", "2c 2d 9h 4s 7c", "Ac Kd 3h 4c 6s", then="Ad", form="draw").until("pick")
    scene.pick(0, "").pick(1, "3h")
    assert scene.sees(None, 1) == "/ Ac Kd 4c 6s Ad"
    assert scene.finish() == [-5, 5]
