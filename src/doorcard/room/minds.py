"""Bots, hints and odds. They see one seat's view and nothing else, and they think away from the event loop."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from doorcard import bots
from doorcard.engine.events import Json
from doorcard.engine.views import View
from doorcard.room.errors import RoomError, log_fault

PATIENCE = 10.0


class Minds:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(2, "doorcard-think")

    def warm_up(self) -> None:
        pass

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def decide(self, kind: str, seed: str | None, view: View) -> object:
        """A legal answer to the view's decision, even from a bot that fails or hangs."""
        decision = view.decision
        assert decision

        def think() -> object:
            return decision.accept(bots.make_bot(kind, seed).decide(view, decision))

        try:
            return await asyncio.wait_for(asyncio.wrap_future(self._threads.submit(think)), PATIENCE)
        except Exception as error:
            log_fault(f"the {kind} bot was deciding", error)
            return decision.timeout

    async def advise(self, question: str, view: View) -> Json:
        raise RoomError("Not yet.")
