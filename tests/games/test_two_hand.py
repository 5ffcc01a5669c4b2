"""Two-hand games. Unless a test bets, every pot is the antes: 5 a player."""

import pytest
from support.scene import Scene

from doorcard.errors import IllegalAnswerError

HENWAY = [
    ("Ac 2d 3h 4s 6c", "Kc Kd Kh 9s 9d"),
    ("Qc Qd Qh 8s 8d", "2c 3d 4h 5s 7c"),
    ("Jc Jd Th Ts 5d", "Ad 6d 7h 8c 9c"),
]


def henway(**options):
    scene = Scene("henway", *(" ".join(sorted(" ".join(piles).split())) for piles in HENWAY), **options)
    assert scene.pending == [0, 1, 2]
    for seat, piles in enumerate(HENWAY):
        scene.arrange(seat, *piles)
    return scene


def test_henway():
    scene = henway()
    assert scene.sees(1, "first:0") == "?? ?? ?? ?? / Ac"
    assert scene.sees(0, "second:0") == "Kd Kh 9s 9d / Kc"
    assert [scene.round(number).pending for number in range(1, 6)] == [[0], [1], [2], [0], [1]]
    assert scene.sees(None, "second:1") == "/ 2c 3d 4h 5s 7c"
    assert scene.finish() == [10, -5, -5]  # the first pile takes the low, and the second the high


def test_henway_bet_first():
    scene = henway(bet_first=True)
    assert scene.sees(1, "first:0") == "?? ?? ?? ?? ?? /"
    assert scene.round(5).sees(1, "first:0") == "?? / Ac 2d 3h 4s"
    assert scene.acts("check", "check", "check").hand.over


def test_henway_piles_do_not_mix_and_one_may_win_both_halves():
    piles = ("Ac 2d 3h 4s 5c", "7c 8d Th Js Qs"), ("Kc Kd 9s 9d 2h", "Kh Ks 6c 6d 3s")
    scene = Scene("henway", *(" ".join(hand) for hand in piles)).arrange(0, *piles[0]).arrange(1, *piles[1])
    assert scene.finish() == [5, -5]  # the wheel; four kings in two piles are nothing


COWPIE = "Ac Ad 9c 9d 9h 4s 2c", "Kc Kd Qh Jh 8h 3h 5h", "7c 6d Ts 2d 3d Js Qs"


def test_cowpie():
    scene = Scene("cowpie", *COWPIE).until("arrange")
    scene.arrange(0, "9c 9d 9h 4s 2c", "Ac Ad").arrange(1, "Qh Jh 8h 3h 5h", "Kc Kd")
    assert scene.sees(2, "five-card:0") == "/"  # nothing moves until all are set
    scene.arrange(2, "6d Ts 2d 3d Qs", "7c Js")
    assert scene.sees(0, "two-card:2") == "?? / Js"
    assert scene.sees(0, "five-card:1") == "?? / Qh Jh 8h 3h"
    assert scene.pending == [0]
    assert scene.acts(10, "call", "fold").net == [2, 3, -5]  # the flush takes the odd chip of 35, and aces the rest


@pytest.mark.parametrize(
    ("five", "two", "fault"),
    [("7c 6d Qs 2d 3d", "Ts Js", "down card"), ("7c 6d Ts 2d Js", "Qs 3d", "weaker")],
)
def test_cowpie_refuses_a_foul(five, two, fault):
    scene = Scene("cowpie", *COWPIE).until("arrange")
    with pytest.raises(IllegalAnswerError, match=fault):
        scene.arrange(2, five, two)


def test_cowpie_last_round_is_opened_by_the_best_five_card_hand_showing():
    scene = Scene("cowpie", "Ac Ad Kc Kd 9h 4s 2c", "3c 5d Qh Qs 8h 7d 6s").until("arrange")
    scene.arrange(0, "Ac Ad Kc 9h 4s", "Kd 2c").arrange(1, "Qh Qs 8h 7d 6s", "3c 5d")
    assert scene.pending == [1]
    assert scene.hand.events()[-1]["text"].endswith("shows a pair of queens and opens.")


def test_cowpie_judges_weaker_by_the_ranking_in_play():
    scene = Scene("cowpie", "Ac Ad 2h 5h 9h Jh 3c", "3d 5d Qh Qs 8h 7d 6s", canadian=True).until("arrange")
    assert scene.arrange(0, "2h 5h 9h Jh 3c", "Ac Ad").pending == [1]  # a four-card flush beats the aces


def test_ten_card_regrets():
    scene = Scene("ten-card-regrets", "Kc 2d Kd 3h 4c 6s Ac 9h Ks 5d", "Qc Qd 2c 7d Qh 3s 8c 8d 4h 9s")
    assert scene.sees(0, 0) == "Kc 2d ?? ?? ?? ?? ?? ?? ?? ?? /"
    scene.arrange(0, "Kc", "2d")
    assert scene.sees(1, 0) == "?? " * 10 + "/"
    scene.arrange(1, "Qc Qd", "")
    assert (scene.sees(1, "high:0"), scene.sees(1, "low:0")) == ("/ Kc", "/ 2d")
    assert scene.pending == [1]  # the best high side opens
    scene.until("arrange").arrange(0, "Kd", "3h").arrange(1, "", "2c 7d")
    scene.until("arrange").arrange(0, "", "4c 6s").arrange(1, "Qh", "3s")
    with pytest.raises(IllegalAnswerError):  # five to a side
        scene.until("arrange").arrange(0, "", "Ac 9h")
    scene.arrange(0, "9h", "Ac").arrange(1, "8c 8d", "")
    assert scene.round(5).sees(None, "high:0") == "/ Kc Kd 9h Ks 5d"  # with one side full, nobody is asked
    assert scene.acts(10, "call").net == [0, 0]  # queens full for high, 6-4-3-2-A for low


def test_a_side_plays_only_for_its_own_half():
    scene = Scene("ten-card-regrets", "2c Ac 3d Ad 4h Ah 5s As 7c Kc", "9c 2d 9d 3h Jc 4s Qh 8c Kd Td")
    for first, second in (
        ("2c Ac", "9c 2d"),
        ("3d Ad", "9d 3h"),
        ("4h Ah", "Jc 4s"),
        ("5s As", "Qh 8c"),
        ("7c Kc", "Kd Td"),
    ):
        scene.until("arrange").arrange(0, *first.split()).arrange(1, *second.split())
    assert scene.finish() == [-5, 5]  # seat 0 has the best of each, on the wrong sides


def test_ten():
    scene = Scene("ten", "Kc Kd Ks 9h 9d Ac 2d 3h 4c 6s", "2c 3s 4h 5d 7d Qc Qd 8c 8d Jh")
    assert scene.sees(1, 1) == "2c " + "?? " * 9 + "/"
    for high, low in zip(["Kc", "Kd", "Ks", "9h", "9d"], ["2c", "3s", "4h", "5d", "7d"], strict=True):
        scene.until("arrange").arrange(0, high, "").arrange(1, "", low)
        assert scene.pending == [0]
    assert scene.round(9).sees(0, 0).startswith("?? /")
    assert scene.round(10).acts(5, "call").net == [10, -10]


def test_the_suggestion_puts_small_cards_low_unless_they_pair():
    scene = Scene("ten-card-regrets", "Kc 2d 2h Ah", "3c Qd 4c 5c")
    assert [decision.passive for decision in scene.hand.pending] == [
        (tuple(scene.handles(high)), tuple(scene.handles(low))) for high, low in [("Kc", "2d"), ("Qd", "3c")]
    ]
    scene.until("bet").until("arrange")
    assert scene.decision.passive == (tuple(scene.handles("2h")), tuple(scene.handles("Ah")))


def test_ten_opens_with_no_high_side_showing():
    scene = Scene("ten", "2c", "Ad").arrange(0, "", "2c").arrange(1, "", "Ad")
    assert scene.pending == [0]


def test_seven_card_regrets():
    scene = Scene("seven-card-regrets", "2c 7d Ac Kd 9h 4s Ah", "Qc Qd 8s 5h 3c Qh Qs")
    assert scene.sees(0, 0) == "2c ?? ?? ?? ?? ?? ?? /"
    assert scene.act(1, "keep").sees(0, 1) == "?? " * 7 + "/"
    scene.act(0, "discard").until("choose").acts("discard", "keep")
    assert scene.until("choose").pending == [1]  # seat 0 must keep the rest
    scene.round(7)  # seat 1 has kept five, and can only watch two queens go
    assert (scene.sees(None, 0), scene.sees(None, 1)) == ("/ Ac Kd 9h 4s Ah", "/ Qc Qd 8s 5h 3c")
    assert scene.finish() == [5, -5]
    assert {"Qh", "Qs"} <= scene.ever_saw(1) - scene.ever_saw(0)
    assert not {"2c", "7d"} & scene.ever_saw(1)
