"""A room's past, read from the disk alone, as one viewer may see it."""

import asyncio
from dataclasses import dataclass

from doorcard.cards import listed
from doorcard.engine.events import Json, project
from doorcard.records import Record, formats_for
from doorcard.room import ledger, rows
from doorcard.room.errors import NotFoundError
from doorcard.room.state import Member, Night
from doorcard.room.store import Store

PAGE = 50


@dataclass(frozen=True)
class History:
    store: Store
    saved: rows.SavedRoom
    viewer: Member | None

    async def ledger(self, night: int | None = None) -> Json:
        nights = await self._nights()
        if night is not None and not 1 <= night <= len(nights):
            raise NotFoundError("This room has no such night.")
        chosen = nights[-1 if night is None else night - 1]
        hands = await self.store.read(rows.hands_of_night, self.saved.id, chosen.number, chosen.hands)
        return await asyncio.to_thread(ledger.ledger, self.saved.state.settings.title, nights, chosen, hands)

    async def spreadsheet(self) -> bytes:
        return await asyncio.to_thread(ledger.spreadsheet, await self._nights())

    async def hands(self, before: int | None = None) -> Json:
        beyond = self.saved.state.hands + 1
        before = beyond if before is None else max(0, min(before, beyond))
        found = await self.store.read(rows.hands_before, self.saved.id, before, PAGE + 1)
        return {"hands": [self._outline(hand) for hand in found[:PAGE]], "more": len(found) > PAGE}

    async def hand(self, number: int) -> Json:
        hand, record = await self._finished(number)
        return self._outline(hand) | {"events": record.events, "formats": record.formats if record.events else []}

    async def record(self, number: int) -> Record:
        _, record = await self._finished(number)
        if not record.events:
            raise NotFoundError("That hand could not be resumed, so there is no record of it.")
        return record

    async def _finished(self, number: int) -> tuple[rows.FinishedHand, Record]:
        state = self.saved.state
        found = await self.store.read(rows.hand, self.saved.id, number) if 0 < number <= state.hands else None
        if found is None:
            raise NotFoundError("This room has no finished hand with that number.")
        hand, records = found
        seat, title = self._seat(hand), f"{state.settings.title}, hand {number}"
        events = [project(record, seat) for record in records]
        return hand, Record(events=events, seat=seat, stakes=hand.setup.stakes, title=title, played=hand.result.ended)

    def _seat(self, hand: rows.FinishedHand) -> int | None:
        members = [player.member for player in hand.setup.players]
        return members.index(self.viewer.id) if self.viewer and self.viewer.id in members else None

    async def _nights(self) -> list[Night]:
        tonight = self.saved.state.night
        return [*await self.store.read(rows.past_nights, self.saved.id, tonight.number), tonight]

    def _outline(self, hand: rows.FinishedHand) -> Json:
        result = hand.result
        results = list(zip(hand.setup.players, result.nets, strict=True))
        gains = [f"{player.name} gains {net:,}" for player, net in results if net > 0] or ["Everyone breaks even"]
        return {
            "number": hand.number,
            "night": hand.night,
            "ended": result.ended,
            "game": hand.setup.game.model_dump(),
            "void": result.void,
            "seat": self._seat(hand),
            "formats": formats_for(hand.setup.game.model_dump()),
            "pot": result.pot,
            "players": [{"member": player.member, "name": player.name, "net": net} for player, net in results],
            "text": f"Void, since {result.void}." if result.void else f"{listed(gains)}.",
        }
