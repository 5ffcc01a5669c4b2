import pytest
from support.server import Server


@pytest.fixture(scope="session")
def shared_server():
    with Server(seed="shared", pause=1000) as server:
        yield server


@pytest.fixture
def server(shared_server):
    """A server that many tests use. Each showdown lasts until everyone is ready."""
    before = shared_server.log
    yield shared_server
    shared_server.close_clients()
    assert shared_server.log == before


@pytest.fixture
def table(server):
    """Ann, Bob and Cy, dealt into seven-card stud."""
    ann = server.host("Ann")
    players = [ann, server.join(ann.room, "Bob"), server.join(ann.room, "Cy")]
    ann.do("start")
    ann.do("call", game={"id": "seven-card-stud"})
    return [player.sync() for player in players]
