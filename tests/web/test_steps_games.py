"""House games that are written as steps, through a real server; and what the first release stored."""

import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from support.night import Night
from support.server import Server, play_hand
from support.steps_game import FILE, NAME

from doorcard import games
from doorcard.room import calling
from doorcard.room.datafolder import DATABASE
from doorcard.room.errors import LimitError, RoomError
from doorcard.room.settings import GameRef

GAME = games.parse_house_game(FILE).to_dict()


def test_a_game_with_no_file_is_stored_as_it_always_was():
    assert GameRef(id="razz").checked().model_dump_json() == '{"id":"razz","name":"Razz","options":{}}'


@pytest.mark.thorough
def test_it_is_uploaded_saved_dealt_resumed_and_replayed():
    with Server(seed=1, pause=1000) as server:
        ann = server.host("Ann", chances=True)
        players = [ann, server.join(ann.room, "Bob")]
        game = ann.http.post("/api/games/read", content=FILE).json()["game"] | {"options": {"wild": "2"}}
        setup = ann.post("/api/games/setup", **game)
        assert setup["listing"]["name"] == NAME and games.parse_house_game(setup["file"]).name == NAME
        ann.do("save_game", game=game)
        ann.do("settings", settings={"mode": "rotation", "rotation": [game]})
        ann.do("add_bot")
        ann.do("start")
        while not (first := next((player for player in players if player.sync().decision), None)):
            continue  # the bot is thinking
        assert 0 <= first.do("chances")["chances"]["share"] <= 1
        first.act(first.do("hint")["hint"]["answer"])
        seen = list(ann.sync().events)

        server.kill()
        server.start()
        for player in players:
            player.connect()
        assert ann.events[: len(seen)] == seen and ann.state["house_games"] == [game]
        play_hand(players)
        hand = ann.get("/hands/1")
        assert (hand["game"], hand["void"]) == (game, None)
        record = ann.http.get(f"{ann.api}/hands/1/download").content
        assert ann.http.post("/replay/open", content=record).json()["events"] == hand["events"]
        assert hand["events"][0]["game"]["file"] == GAME["file"]
        for page in ("history", "history/1"):
            html = ann.http.get(f"/r/{ann.room}/{page}").text
            assert "&lt;b&gt;Cow" in html and NAME not in html and "/games/house" not in html
        assert server.log == ""


def test_the_allowed_games_may_include_it():
    with pytest.raises(RoomError, match="not one of this room's games"):
        Night(allowed=["razz"]).call(GAME)
    night = Night(allowed=["house"])
    night.do("Ann", "save_game", game=GAME)
    assert calling.surprise(night.state, Random(1)).name == NAME
    night.call(GAME)
    assert night.game == "house"


def test_a_surprise_is_as_likely_to_be_it_as_another():
    night = Night(allowed=["razz", "house"])
    night.do("Ann", "save_game", game=GAME)
    assert {calling.surprise(night.state, Random(seed)).id for seed in range(20)} == {"razz", "house"}


def test_a_list_of_games_has_only_so_much_room_for_files():
    long = GAME | {"file": FILE + "#" * 9_000}
    with pytest.raises(LimitError, match="rotation take 48,000 bytes"):
        Night().state.settings.model_copy(update={"rotation": [GameRef(**long)] * 6}).changed({})


def test_a_rotation_that_was_read_ahead_is_not_read_again(monkeypatch):
    settings = Night().state.settings
    changes = {"rotation": [GAME | {"file": f"{FILE}\n# {number}"} for number in range(3)]}
    settings.read_ahead(changes)
    settings.read_ahead({"rotation": "razz"})
    monkeypatch.delattr(games, "restore")
    assert [game.load().name for game in settings.changed(changes).rotation] == [NAME] * 3


def test_what_the_first_release_stored_opens_whole_and_plays_on(tmp_path):
    """The expected figures are those that the first release gave, going on from the same database."""
    with closing(sqlite3.connect(tmp_path / DATABASE)) as database:
        database.executescript(Path(__file__).with_name("release_1.sql").read_text(encoding="utf-8"))
    with Server(tmp_path, pause=1000) as server:
        ann, bob = players = [server.browser("room"), server.browser("room")]
        for player, token in ((ann, "ann"), (bob, "bob")):
            player.http.cookies.set("doorcard-room", token)
            player.connect()
        assert ann.state["house_games"] == [{"id": "baseball", "name": "Our baseball", "options": {"wench": "true"}}]
        assert ann.get("/ledger?night=1")["payments"] == [{"from": "Bob", "to": "Ann", "chips": 5, "value": "0.25"}]
        assert ann.get("/hands/1")["text"] == "Ann gains 5."
        assert (ann.state["phase"], len(ann.events)) == ("playing", 29)
        play_hand(players)
        assert [member["stack"] for member in ann.state["members"]] == [1005, 995] and len(ann.events) == 47
        assert server.log == ""
