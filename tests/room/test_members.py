"""Coming, going, buying chips, and what the host can do about it."""

from random import Random

import pytest
from support.evening import STUD, Night

from doorcard.errors import DoorcardError
from doorcard.room.errors import ForbiddenError, LimitError, RoomError, StaleError


def test_a_latecomer_waits_for_the_next_hand():
    night = Night()
    night.call()
    night.join("Di")
    assert "Di" not in night.dealt_in
    night.next_hand()
    night.call()
    assert night.dealt_in == ["Cy", "Di", "Ann", "Bob"]


def test_one_who_leaves_stays_in_the_ledger_and_comes_back_to_the_same_chips():
    night = Night()
    night.call()
    night.do("Bob", "leave")
    night.finish(lambda decision: "fold" if decision.seat == 0 and not decision.forced else decision.passive)
    chips = night.stacks["Bob"]
    assert chips in (995, 990)  # the ante, and perhaps the bring-in
    night.do("Bob", "sit", chair=7)
    assert (night.stacks["Bob"], night["Bob"].chair, sum(night.stacks.values())) == (chips, 7, 3000)


def test_the_thirteenth_watches_and_a_night_has_24_players():
    night = Night("A B C D E F G H I J K L", mode="one", rotation=[STUD])
    assert night.join("M").chair is None
    with pytest.raises(LimitError, match="12 chairs"):
        night.do("M", "sit")
    night = Night("Ann")
    for number in range(23):
        night.join(f"Guest {number}")
        night.call()
        night.next_hand()
        night.do(f"Guest {number}", "leave")
    assert night.join("Late").chair is None
    with pytest.raises(LimitError, match="24 players"):
        night.do("Late", "sit")


def test_a_rebuy_during_a_hand_plays_from_the_next():
    night = Night()
    with pytest.raises(RoomError, match="fewer than 1,000"):
        night.do("Bob", "rebuy")
    night.call()
    with pytest.raises(RoomError, match="at most"):
        night.do("Bob", "rebuy", amount=1001)
    night.do("Bob", "rebuy", amount=300)
    with pytest.raises(RoomError, match="fewer than"):
        night.do("Bob", "rebuy", amount=300)
    assert night.evening.play.hand.starting_stacks == (1000, 1000, 1000)
    night.finish()
    assert night.stacks["Bob"] == night.evening.play.hand.stacks[0] + 300


def test_a_player_with_no_chips_is_dealt_out_until_a_rebuy_and_a_bot_rebuys_itself():
    night = Night("Ann Bob", buy_in=10, start=False)
    night.do("Ann", "add_bot")
    night.do("Ann", "start")
    for name in ("bob", "doc"):
        night.state.night.accounts[name].net = -10
    night.evening.await_hand()
    night.evening.proceed()
    night.call()
    assert night.dealt_in == ["Doc", "Ann"] and night.state.night.accounts["doc"].bought == 20


def test_the_host_approves_joins_and_rebuys():
    night = Night("Ann", approve_joins=True, approve_rebuys=True)
    bob, cy = night.join("Bob"), night.join("Cy")
    assert bob.chair is cy.chair is None
    night.do("Ann", "approve", member=cy.id, allow=True)
    night.do("Ann", "approve", member=bob.id, allow=False)
    assert night.stacks == {"Ann": 1000, "Cy": 1000}
    night.call()
    night.do("Cy", "rebuy", amount=50)
    night.do("Cy", "rebuy", amount=50)
    assert night.stacks["Cy"] == 1000
    night.do("Ann", "approve", member=cy.id, allow=True)
    with pytest.raises(StaleError):
        night.do("Ann", "approve", member=cy.id, allow=True)
    assert night.stacks["Cy"] == 1050


def test_a_removed_player_can_neither_chat_nor_sit_without_the_host():
    night = Night()
    night.do("Ann", "remove", member=night["Bob"].id)
    with pytest.raises(ForbiddenError):
        night.do("Bob", "chat", text="Oi")
    night.do("Bob", "sit")
    assert night["Bob"].chair is None
    night.do("Ann", "approve", member=night["Bob"].id, allow=True)
    night.do("Bob", "chat", text="Sorry")


@pytest.mark.parametrize("name", ["Bob", " bob ", "ＢＯＢ", "B\u200bob", "B o b"])
def test_nobody_passes_for_a_player_at_the_table(name):
    with pytest.raises(RoomError, match="already called"):
        Night().join(name)


def test_a_lost_phone_gets_its_chips_back_with_the_hosts_word_but_never_its_cards():
    night = Night()
    night.call()
    old = night["Bob"]
    night.do("Ann", "remove", member=old.id)
    new = night.join("Bob")
    assert new.chair is None
    night.do("Ann", "approve", member=new.id, allow=True)
    assert old.id not in night.state.members and night.evening.play.seat_of(new.id) is None
    night.finish()
    assert night.state.stack(new) == night.evening.play.hand.stacks[0] != 1000


def test_names_and_chat_are_one_plain_line():
    night = Night()
    assert night.join("  Zoë\x1b\n\u202e 👩‍🚀 ").name == "Zoë 👩‍🚀"
    for name, cause in (("", "empty"), ("\u200d", "empty"), ("x" * 21, "20 characters")):
        with pytest.raises(RoomError, match=cause):
            night.join(name)
    with pytest.raises(RoomError, match="200 characters"):
        night.do("Bob", "chat", text="x" * 201)
    for number in range(60):
        night.do("Bob", "chat", text=f"<b>{number}</b>")
    assert [line.text for line in night.state.chat] == [f"<b>{number}</b>" for number in range(10, 60)]


def test_a_crowd_of_visitors_pushes_out_no_regular():
    night = Night()
    night.call()
    night.do("Bob", "leave")
    for number in range(150):
        night.join(f"Visitor {number}", sitting=False)
    assert len(night.state.members) == 100 and night["Bob"]


HOSTING = {
    "start": {},
    "pause": {"paused": True},
    "settings": {"settings": {"ante": 1}},
    "approve": {"member": 3, "allow": True},
    "remove": {"member": 3},
    "add_bot": {},
    "forget_game": {"name": "x"},
    "void": {"hand": 1},
    "host": {"member": 2},
    "away": {"away": True, "member": 3},
    "end": {},
    "reopen": {},
}


@pytest.mark.parametrize("command", HOSTING)
def test_host_powers_go_with_the_hosting(command):
    night = Night()
    with pytest.raises(ForbiddenError):
        night.do("Bob", command, **HOSTING[command])
    night.do("Ann", "host", member=night["Bob"].id)
    with pytest.raises(ForbiddenError):
        night.do("Ann", command, **HOSTING[command])
    night.do("Bob", "add_bot")


def test_a_void_refunds_every_chip_and_the_same_dealer_calls_again():
    night = Night()
    night.call()
    for _ in range(5):
        night.answer()
    night.do("Ann", "void", hand=1)
    assert set(night.stacks.values()) == {1000} and night.evening.play is None
    night.do("Ann", "call", game=STUD)
    with pytest.raises(StaleError):
        night.do("Ann", "void", hand=1)
    night.finish()
    with pytest.raises(StaleError):
        night.do("Ann", "void", hand=2)


def test_the_night_ends_after_the_hand_and_reopens_with_its_games():
    night = Night()
    house = {"id": "razz", "name": "Our razz", "options": {}}
    night.do("Bob", "save_game", game=house)
    night.do("Bob", "favourite", game=house, on=True)
    night.call(house)
    night.do("Ann", "end")
    assert night.state.phase == "playing"
    night.next_hand()
    assert night.state.phase == "ended"
    with pytest.raises(RoomError, match="night is over"):
        night.do("Bob", "rebuy")
    night.do("Ann", "reopen")
    night.do("Cy", "sit")
    assert night.stacks == {"Ann": 1000, "Cy": 1000}
    assert [game.model_dump() for game in night.state.house_games + night.state.favourites] == [house, house]


@pytest.mark.parametrize("seed", range(6))
def test_whatever_anyone_does_the_ledger_sums_to_zero_and_a_refusal_changes_nothing(seed):
    random, night = Random(seed), Night("Ann Bob Cy Di", seed=str(seed), buy_in=60)
    state, evening = night.state, night.evening
    games = [{"id": game} for game in ("razz", "auction", "black-mariah", "five-card-stud")]
    chores = {"calling": evening.call_for_caller, "consenting": evening.decline, "showdown": evening.await_hand}

    def anything():
        anyone, flag = random.choice(list(state.members)), random.random() < 0.6
        mode = random.choice(["dealer", "orbit", "rotation", "one", "host"])
        command, fields = random.choice(
            [
                *[(plain, {}) for plain in ("sit", "sit", "sit", "leave", "rebuy", "rebuy", "show", "add_bot")],
                *[(plain, {}) for plain in ("start", "reopen", "reopen", "end" if random.random() < 0.2 else "start")],
                *[(naming, {"member": anyone}) for naming in ("remove", "host")],
                *[("approve", {"member": anyone, "allow": flag})] * 4,
                *[("call", {"game": random.choice(games)}), ("consent", {"agree": flag})] * 3,
                ("away", {"away": not flag}),
                ("pause", {"paused": random.random() < 0.1}),
                ("void", {"hand": state.hands}),
                ("settings", {"settings": {"mode": mode, "rotation": games, "approve_rebuys": flag}}),
            ]
        )
        sender = random.choice([state.host, anyone])
        if not state.members[sender].bot:
            night.do(night.name(sender), command, **fields)

    for _ in range(1500):
        before = state.model_dump_json()
        try:
            if random.random() < 0.02:
                night.join(random.choice(["Bob", "Cy", "Eve", "Doc"]))
            elif random.random() < 0.5:
                anything()
            elif state.phase == "playing":
                night.answer(lambda decision: decision.sample(random))
            elif state.phase in chores and not state.paused:
                chores[state.phase]()
                evening.proceed()
        except DoorcardError:
            assert state.model_dump_json() == before
        accounts = state.night.accounts.values()
        assert sum(account.net for account in accounts) == 0 and all(account.chips >= 0 for account in accounts)
        chairs = [member.chair for member in state.seated()]
        assert len(set(chairs)) == len(chairs) and state.host in state.members
    assert state.hands > 5
