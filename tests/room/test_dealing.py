"""Who deals, who calls, who is dealt in, and who must agree."""

from collections import Counter

import pytest
from support.evening import STUD, Night

import doorcard
from doorcard.errors import DoorcardError
from doorcard.room.errors import RoomError, StaleError

TWELVE = "A B C D E F G H I J K L"


def test_nothing_is_dealt_until_the_host_starts_and_two_can_play():
    night = Night("Ann", start=False)
    night.join("Bob")
    assert night.state.phase == "waiting"
    night.do("Bob", "away", away=True)
    night.do("Ann", "start")
    assert night.state.phase == "waiting"
    night.do("Bob", "away", away=False)
    assert night.state.phase == "calling"


def test_the_deal_goes_round_and_each_dealer_calls():
    night = Night()
    for seats in ("Bob Cy Ann", "Cy Ann Bob", "Ann Bob Cy", "Bob Cy Ann"):
        first, _, dealer = seats.split()
        with pytest.raises(StaleError):
            night.do(first, "call", game=STUD)
        night.do(dealer, "call", game={"id": "follow-the-queen", "options": {"last-card": "down"}})
        assert night.dealt_in == seats.split()
        assert night.evening.play.hand.game.options == {"last-card": "down"}
        night.next_hand()


def test_a_dealer_who_steps_away_passes_the_deal():
    night = Night()
    night.do("Ann", "away", away=True)
    night.call()
    assert night.dealt_in == ["Cy", "Bob"]


def test_an_absent_dealer_repeats_the_last_game():
    night = Night()
    night.evening.call_for_caller()
    night.evening.proceed()
    assert night.game == "seven-card-stud"
    night.next_hand()
    night.call("razz")
    night.next_hand()
    night.evening.call_for_caller()
    night.evening.proceed()
    assert (night.game, night.dealt_in[-1]) == ("razz", "Cy")


def test_an_orbit_is_one_hand_for_each_player_and_then_the_call_moves_on():
    night = Night(mode="orbit")
    for caller, game in (("Ann", "razz"), ("Bob", "baseball"), ("Cy", "five-card-stud")):
        night.do(caller, "call", game={"id": game})
        for dealer in ("Ann", "Bob", "Cy"):
            assert (night.game, night.dealt_in[-1]) == (game, dealer)
            night.next_hand()


@pytest.mark.parametrize(("mode", "expected"), [("rotation", "razz baseball razz"), ("one", "razz razz razz")])
def test_fixed_games_need_no_call(mode, expected):
    night = Night(mode=mode, rotation=[{"id": "razz"}, {"id": "baseball"}])
    for game in expected.split():
        assert night.game == game
        night.next_hand()


def test_a_surprise_is_an_allowed_game_that_was_not_played_lately():
    allowed = ["razz", "baseball", "five-card-stud", "seven-card-stud"]
    night, played = Night(mode="surprise", allowed=allowed), []
    for _ in allowed:
        played.append(night.game)
        night.next_hand()
    assert sorted(played) == sorted(allowed)


def test_the_host_can_call_every_game_without_a_chair():
    night = Night(mode="host")
    night.do("Ann", "leave")
    night.do("Ann", "call", game=STUD)
    assert night.dealt_in == ["Cy", "Bob"]


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        ({"id": "baseball"}, "not one of this room's games"),
        ({"id": "razzz"}, "razz"),
        ({"id": "razz", "options": {"nonsense": "1"}}, "nonsense"),
        ({"id": "../house.toml"}, "no game"),
        ("razz", "'game'"),
    ],
)
def test_a_bad_call_is_refused_and_the_dealer_calls_again(game, cause):
    night = Night(allowed=["razz"])
    with pytest.raises(DoorcardError, match=cause):
        night.do("Ann", "call", game=game)
    assert (night.state.phase, night.state.caller) == ("calling", 1)


@pytest.mark.parametrize("players", [9, 10, 11, 12])
def test_sitting_out_goes_round_fairly(players):
    names = TWELVE.split()[:players]
    night, rests, last = Night(" ".join(names), mode="one", rotation=[STUD]), Counter(), set()
    seats = doorcard.game("seven-card-stud").max_players
    for hand in range(5 * players):
        out = set(names) - set(night.dealt_in)
        assert len(out) == players - seats and not out & last
        assert night.dealt_in[-1] == names[hand % players]
        rests.update(last := out)
        assert max(rests[name] for name in names) - min(rests[name] for name in names) <= 1
        night.next_hand()


def test_a_latecomer_does_not_make_up_for_missed_turns():
    night = Night("A B C D E F G H I", mode="one", rotation=[STUD])
    for _ in range(30):
        night.next_hand()
    night.join("Late")
    dealt_in = []
    for _ in range(10):
        night.next_hand()
        dealt_in += night.dealt_in
    assert dealt_in.count("Late") >= 7  # an even share is 8 hands in 10


def test_bots_make_way_for_people():
    night = Night("A B C D E F G H")
    night.do("A", "add_bot")
    night.call()
    assert [member.name for member in night.state.seated() if member.resting] == ["Doc"]


def test_bots_do_not_play_on_alone():
    night = Night("Ann")
    night.do("Ann", "add_bot")
    night.do("Ann", "add_bot")
    assert night.state.phase == "calling"
    night.do("Ann", "away", away=True)
    assert night.state.phase == "waiting"


def test_black_mariah_asks_everyone_first_even_a_latecomer():
    night = Night()
    night.call("black-mariah")
    night.do("Bob", "consent", agree=True)
    night.join("Di")
    night.do("Cy", "consent", agree=True)
    assert night.evening.yet_to_agree() == [night["Di"].id] and night.evening.play is None
    night.do("Di", "consent", agree=True)
    assert night.game == "black-mariah"


@pytest.mark.parametrize("mode", ["dealer", "one"])
def test_one_refusal_sends_the_call_back_to_the_dealer(mode):
    night = Night(mode=mode, rotation=[{"id": "black-mariah"}])
    if mode == "dealer":
        night.call("black-mariah")
    night.do("Cy", "consent", agree=False)
    night.do("Ann", "call", game=STUD)
    assert night.game == "seven-card-stud"


def test_a_pause_holds_calls_and_answers():
    night = Night()
    night.do("Ann", "pause", paused=True)
    with pytest.raises(RoomError, match="Ann paused"):
        night.call()
    night.do("Ann", "pause", paused=False)
    night.call()
    night.do("Ann", "pause", paused=True)
    with pytest.raises(RoomError, match="Ann paused"):
        night.answer()


def test_new_stakes_wait_for_the_next_hand():
    night = Night()
    night.call()
    night.do("Ann", "settings", settings={"ante": 1})
    assert night.evening.play.hand.stakes.ante == 5
    night.next_hand()
    night.call()
    assert night.evening.play.hand.stakes.ante == 1


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"ante": -1}, "'ante'"),
        ({"ante": True}, "'ante'"),
        ({"min_bet": 30}, "maximum bet"),
        ({"buy_in": 9}, "does not cover"),
        ({"buy_in": 10**30}, "'buy_in'"),
        ({"chip_value": "NaN"}, "'chip_value'"),
        ({"chip_value": "0.00001"}, "'chip_value'"),
        ({"clock": 3}, "10 to 600"),
        ({"mode": "rotation"}, "Choose the games"),
        ({"mode": "one", "rotation": [STUD], "allowed": ["razz"]}, "not one of the allowed"),
        ({"allowed": ["hold-em"]}, "hold-em"),
        ({"title": " \u200b "}, "cannot be empty"),
        ({"seed": 1}, "'seed': there is no such field"),
    ],
)
def test_bad_settings_name_the_cause_and_change_nothing(settings, cause):
    night = Night()
    before = night.state.model_dump()
    with pytest.raises(DoorcardError, match=cause):
        night.do("Ann", "settings", settings=settings)
    assert night.state.model_dump() == before
