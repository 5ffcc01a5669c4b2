"""Dealing a whole hand at the start, to be turned up or thinned out later."""

from dataclasses import dataclass

from doorcard.engine.decisions import Flow
from doorcard.engine.game import Step
from doorcard.engine.table import Table
from doorcard.mechanics.deal import Deal


@dataclass(frozen=True)
class Packet(Step):
    letters: str
    """The cards dealt, as for `Deal`."""
    becomes: str
    """The hand that later steps make of them."""

    @property
    def gives(self) -> str:
        return self.becomes

    def play(self, table: Table) -> Flow[None]:
        yield from Deal(self.letters).play(table)

    def describe(self) -> str:
        return Deal(self.letters).describe()
