"""The no-peek games. Unless a test bets, every pot is the antes: 5 a player."""

import pytest
from support.scene import Scene

import doorcard
from doorcard.cards import DECK


def no_peek(game, *tops, then="", **setup):
    """Each hand starts with the cards given, and is made up with cards that the test never turns."""
    size = len(doorcard.game(game).shape)
    named = " ".join([*tops, then]).split()
    spare = [str(card) for card in DECK if str(card) not in named]
    hands = [top.split() + [spare.pop() for _ in range(size - len(top.split()))] for top in tops]
    return Scene(game, *map(" ".join, hands), then=then, **setup)


def ups(scene):
    return [scene.sees(None, seat).partition("/")[2].strip() for seat in range(len(scene.start))]


def checks(scene):
    """Check one betting round through."""
    return scene.acts(*["check"] * len([seat for seat in scene.live if scene.hand.stacks[seat]]))


def test_night_baseball():
    hands = "Kc 2d 3c 9c 7h 8d Ts 5h 6s", "4c Ks Ac 2h 7d 8s Tc Jd 6h"
    scene = Scene("Blind Baseball", *hands, then="Qh")
    assert scene.sees(0, 0) == "?? ?? ?? ?? ?? ?? ?? ?? / Kc"  # with no mark, one card is enough
    assert scene.ever_saw(0) == scene.ever_saw(1) == {"Kc"}
    checks(scene)
    assert ups(scene) == ["Kc", "4c Ks"]  # the kicker counts
    assert scene.sees(1, 1) == "?? ?? ?? ?? ?? ?? ?? ?? / 4c Ks"  # the four earned a card, unseen
    checks(scene)
    assert ups(scene) == ["Kc 2d 3c", "4c Ks"]  # the three is wild: kings
    scene.acts(10, "call")
    assert ups(scene)[1] == "4c Ks Ac 2h 7d 8s Tc Jd 6h Qh"  # the extra card goes last, and makes a straight
    assert scene.finish() == [-15, 15]  # the two wilds make only a queen-high straight


def test_a_tie_beats_nothing():
    scene = checks(no_peek("night-baseball", "Kc", "Kd 2d"))
    assert ups(scene) == ["Kc", "Kd 2d"]


def test_when_the_leader_folds_the_best_live_hand_is_the_mark():
    scene = checks(no_peek("night-baseball", "5c", "Ac", "6d")).acts("fold", "check", "check")
    assert ups(scene) == ["5c", "", "6d"]


def test_turns_go_round_and_round():
    scene = checks(checks(no_peek("night-baseball", "5c Ad", "7c Kd", "8d", "2c Qd")))
    checks(scene)  # 5, 7, 8, then Q-2
    scene.acts("fold", "check", "check", "check")  # the queen folds
    assert ups(scene) == ["5c Ad", "7c", "8d", ""]
    scene.acts("fold", "check", "check")  # and so does the ace, which leaves the eight leading
    assert ups(scene) == ["", "7c Kd", "8d", ""]


BUST = "2c 4d 5h 7s 8c Jd Qh"
"""Queen high."""


@pytest.mark.parametrize(("bet_after_miss", "turned"), [(True, ""), (False, "Ad")])
def test_a_miss_ends_with_a_bet_unless_the_table_says_not(bet_after_miss, turned):
    scene = checks(no_peek("mexican-sweat", "Kc", BUST, "Ad", then="6s", bet_after_miss=bet_after_miss))
    assert scene.live == [0, 2]
    assert ups(scene)[2] == turned


def test_night_baseball_with_a_price_on_fours():
    hands = "4c 2d 5h 7s 8c Jd Qh Kd Ts", "Ac Ad 2c 5d 7h 8s Jc Qd Kh"
    assert Scene("night-baseball", *hands, then="3s", four_price=2).acts("pass").finish() == [-5, 5]
    scene = Scene("night-baseball", *hands, then="3s", four_price=2).acts("buy")
    assert scene.net == [-15, -5]
    assert scene.finish() == [5, -5]  # the card bought is wild, and fills a straight


@pytest.mark.parametrize("game", ["night-baseball", "midnight-baseball"])
def test_a_turned_wild_can_cost_a_price(game):
    assert no_peek(game, "3c", "Kd", then="2s", wild_price=2).acts("fold").net == [-5, 5]
    assert no_peek(game, "3c", "Kd", then="2s", wild_price=2).acts("pay").net == [-15, -5]


@pytest.mark.parametrize("game", ["night-baseball", "midnight-baseball"])
def test_a_turned_queen_of_spades_is_a_rainout(game):
    assert no_peek(game, "Qs", "Kd", then="2s").hand.view().deal == 1
    scene = no_peek(game, "Qs", "Kd", then="2s", wench=True)
    assert scene.said("Rainout")
    assert (scene.hand.view().deal, scene.pots) == (2, [(10, [0, 1])])


def test_midnight_baseball():
    scene = Scene("midnight-baseball", "8c 9d 3c Kd Ks 2h 6s", "Ac Ad 2c 5d 7h Js Qc", then="9s")
    assert scene.sees(None, "mark") == "/ 9s"
    assert ups(scene) == ["8c 9d", ""]  # the table's nine is only a nine: the eight misses it, a pair beats it
    assert scene.sees(0, 0) == "?? ?? ?? ?? ?? / 8c 9d"
    checks(scene)
    assert ups(scene)[1] == "Ac Ad"
    checks(scene)
    assert ups(scene)[0] == "8c 9d 3c"
    assert scene.finish() == [5, -5]  # nothing else in the aces' hand beats three eights
    assert "Kd" not in scene.ever_saw(0)


def test_a_four_on_the_table_earns_nothing_but_a_turned_one_can_be_bought():
    scene = no_peek("midnight-baseball", "4c 2d", "Kd", then="4s", four_price=1)
    assert [len(scene.hand.view().cards_of(seat)) for seat in (0, 1)] == [7, 7]
    scene.acts("buy")
    assert ups(scene)[0] == "4c 2d"  # a tie with the table card beats nothing
    assert (len(scene.hand.view().cards_of(0)), scene.net) == (8, [-10, -5])


def test_the_table_card_is_the_mark_again_when_the_leader_folds():
    scene = no_peek("midnight-baseball", "Ac", "5d 6h Kd", "2c", then="Qs").acts("fold", "check", "check")
    assert ups(scene) == ["", "5d 6h Kd", ""]


def test_midnight_baseball_with_a_peek():
    hands = "2c 5d 7h Js Ac 4d 8c", "Kc Kd 2d 5h 7s Jc Qd"
    scene = Scene("midnight-baseball", *hands, then="Ts Ah", peek=True)
    assert scene.sees(0, 0) == f"{hands[0]} /"
    assert scene.sees(1, 0) == "?? ?? ?? ?? ?? ?? ?? /"
    scene.pick(0, "4d")
    assert scene.sees(0, 0) == "2c 5d 7h Js Ac 8c Ah / 4d"
    scene.pick(0, "Ac")
    assert ups(scene) == ["Ac 4d", ""]
    assert "Ah" not in scene.ever_saw(1)
    assert scene.finish() == [5, -5]


def test_with_a_peek_the_queen_of_spades_can_be_left_down():
    hands = "Qs Ac Ad 5d 7h Js 8c", "Kc Kd 2d 5h 7s Jc Qd"
    assert Scene("midnight-baseball", *hands, then="Ts", wench=True).said("Rainout")
    scene = Scene("midnight-baseball", *hands, then="Ts", wench=True, peek=True).pick(0, "Ac")
    assert scene.until("pick", seat=0).pick(0, "Ad").finish() == [5, -5]
    assert not scene.said("Rainout")


def test_midnight_baseball_with_seven_runs_out_of_extra_cards():
    scene = no_peek("midnight-baseball", "4c 4d", "4h 4s 2c", *[""] * 5, then="Ks")
    checks(scene)
    assert [len(scene.hand.view().cards_of(seat)) for seat in (0, 1)] == [9, 7]
    assert scene.said("no card to spare")


def test_mexican_sweat():
    scene = no_peek("mexican-sweat", "3c 9d Jc", "Qd", "Kc 2d", then="Th")
    assert ups(scene) == ["3c 9d Jc", "", ""]  # nothing is wild
    assert scene.ever_saw(0) == {"Th", "3c", "9d", "Jc"}
    scene = no_peek("mexican-sweat", "Jc Ts Ac Ad", "Qd 2c 2d", "Kc Td Ah As", then="Th")
    checks(checks(checks(scene)))
    assert scene.live == [1, 2]  # seat 0 turned a ten
    assert scene.finish() == [-5, 10, -5]  # and so does seat 2, with aces to come
    assert "Ah" not in scene.ever_saw(2)


CEILING = "8c 8d Ks Jh 5c 3d 2s"
"""Eights, with king, jack, five."""


def test_limbo():
    scene = no_peek("limbo", "2c 7c 7d", "4d 9c 9d", "6h Ac 3h 4h Tc Qd", then=CEILING)
    assert scene.sees(None, "ceiling") == f"/ {CEILING}"
    assert ups(scene) == ["2c", "", ""]  # the ceiling is no mark
    assert scene.sees(0, 0) == "?? ?? ?? ?? ?? / 2c"
    scene.until(when=lambda scene: len(scene.live) == 2)
    assert scene.live == [0, 2]  # nines are over the ceiling
    assert scene.finish() == [10, -5, -5]  # sevens are under it, and ace high runs out


@pytest.mark.parametrize(("kicker", "net"), [("5d", [5, -5]), ("6d", [-5, 5])])
def test_equalling_the_ceiling_is_safe(kicker, net):
    scene = Scene("limbo", f"8h Kd Jc {kicker} 8s 2c", "9c Ac 3h 4h Tc Qd", then=CEILING)
    assert scene.finish() == net


def test_added_wilds_are_wild_in_the_ceiling():
    hands = "9c 9d 4s 6s Td Qh", "Tc Ac 3h 4h 7c Qd"
    assert Scene("limbo", *hands, then=CEILING).finish() == [-5, 5]
    assert Scene("limbo", *hands, then=CEILING, wild="2").finish() == [5, -5]


# Side pots. Seat 0 is all in for the ante, and the others put 10 each on the side.

KING_HIGH = "2d 4h 5s 7c 8d Jc Kc"


def side_pot(*hands):
    return no_peek("mexican-sweat", *hands, then="6s", stacks=[5, 100, 100]).acts(10, "call")


def test_a_player_who_runs_out_stays_in_a_side_pot_that_the_leader_is_not_in():
    scene = side_pot("Ac", KING_HIGH, BUST)
    assert scene.net == [10, 5, -15]  # both miss the ace; the king beats the queen for the side pot


def test_a_player_who_has_run_out_has_no_part_in_later_bets():
    scene = no_peek("mexican-sweat", "Ac", KING_HIGH, BUST, "2h 3d 5d 7d 8h 9c Tc", then="6s", stacks=[5, 99, 99, 99])
    scene.acts(10, "call", "call")
    assert scene.pots == [(20, [0, 2, 3]), (30, [1, 2, 3])]
    assert scene.acts(5, "call").net == [15, 15, -10, -20]


def test_unturned_cards_count_in_a_side_pot_and_trigger_nothing():
    scene = side_pot("Ac 2h 3h 4s 9d Td Qd", KING_HIGH, "As Ks 6c 6d 6h 2c 3c")
    assert scene.net == [-5, -15, 20]
    assert scene.made(2) == ["Three sixes"]


def test_a_player_who_runs_out_leaves_a_side_pot_that_the_leader_is_in():
    scene = side_pot("7d 2h 3h 4s 9d Td Qd", "Ac", BUST).acts("check", "check")
    assert scene.net == [-5, 20, -15]
    assert scene.sees(None, 1) == "?? ?? ?? ?? ?? ?? / Ac"


def test_a_player_who_cannot_beat_the_table_card_stays_in_no_side_pot():
    hands = "2h 3h 5d 7d 8h 9c Tc", BUST, "Ac Ad", "2d 3d 5s 7h 8d 9d Ts", "2s 3s 5c 7c 8s 9s Js"
    scene = no_peek("mexican-sweat", *hands, then="Ks", stacks=[99, 99, 5, 99, 99]).acts(10, "call", "call")
    assert scene.live == [2, 3, 4]  # seat 1 missed the king before anyone led
    assert scene.pots == [(25, [2, 3, 4]), (30, [3, 4])]


def test_the_dealer_names_the_mark():
    scene = no_peek("mexican-sweat", "Kc", "Ac", "2c", then="8d")
    assert scene.said("Player 1 has to beat the table's eight.")
    assert checks(scene).said("Player 2 has to beat king")
