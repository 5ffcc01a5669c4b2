"""The referee's page, and the questions that it sends. Nothing is kept: a shared link holds the whole question."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import groupby
from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, ConfigDict, Field

from doorcard import analysis, games
from doorcard.engine.events import Json
from doorcard.errors import DoorcardError
from doorcard.odds import MissingError
from doorcard.odds.form import form_for
from doorcard.odds.question import split_hand
from doorcard.room.settings import GameRef
from doorcard.web.templating import render

router = APIRouter()

_Text = Annotated[str, Field(max_length=200)]
_ODDS = ThreadPoolExecutor(1, "odds")
"""One question at a time, so that the calculator never takes more than one core from the tables."""


class Entry(BaseModel):
    model_config = ConfigDict(extra="forbid")

    game: GameRef
    hands: Annotated[list[_Text], Field(max_length=12)] = []
    table: _Text = ""
    dead: _Text = ""
    facts: Annotated[dict[_Text, _Text], Field(max_length=8)] = {}
    declared: Annotated[list[_Text], Field(max_length=12)] = []
    pot: int | None = None
    paid: Annotated[list[int], Field(max_length=12)] = []


class Typed(BaseModel):
    texts: Annotated[list[_Text], Field(max_length=14)]


@router.get("/referee")
async def page(request: Request) -> Response:
    families = [(name, list(members)) for name, members in groupby(games.catalogue(), lambda game: game.family)]
    return render(request, "referee.html", families=families)


# A slip of the thumb is an ordinary use of the page, so these answer 200 with the reason.


@router.post("/api/referee/cards")
async def read_cards(typed: Typed) -> Response:
    """Typed hands as a name and piles, each of down cards and up cards."""
    try:
        hands = [
            {"name": name, "piles": [[[str(card or "??") for card in row] for row in pile] for pile in piles]}
            for name, piles in map(split_hand, typed.texts)
        ]
    except DoorcardError as error:
        return JSONResponse({"refusal": str(error)})
    return JSONResponse({"hands": hands})


@router.post("/api/referee/{ask}")
async def answer(request: Request, ask: Literal["form", "judge", "odds"], entry: Entry) -> Response:
    if ask == "odds":
        request.app.state.server.doorman.admit(request, "odds", burst=30, per_second=0.5)
    loop = asyncio.get_running_loop()
    return JSONResponse(await loop.run_in_executor(_ODDS if ask == "odds" else None, _answer, ask, entry))


def _answer(ask: str, entry: Entry) -> Json:
    try:
        game = entry.game.load()
        if ask == "form":
            return form_for(game, entry.facts)
        asker = (
            partial(analysis.judge, pot=entry.pot, paid=entry.paid)
            if ask == "judge"
            else partial(analysis.equity, workers=1, seed=1)  # so that a link shows everyone the same figures
        )
        result = asker(
            game, entry.hands, table=entry.table, dead=entry.dead, facts=entry.facts, declared=entry.declared
        )
    except MissingError as missing:
        return {"missing": {"question": missing.question, "kind": missing.kind, "name": missing.name}}
    except DoorcardError as error:
        return {"refusal": str(error)}
    return {ask: result.to_dict()}
