"""The forms in which a hand can be taken away."""

from collections.abc import Callable, Mapping
from typing import Any

from doorcard.errors import quoted
from doorcard.records.errors import RecordError
from doorcard.records.phh.variants import code_of
from doorcard.records.phh.writer import to_phh
from doorcard.records.record import Download, Record
from doorcard.records.text import to_text

_WRITERS: dict[str, tuple[Callable[[Record], str], str, str]] = {
    "json": (Record.to_json, ".json", "application/json"),
    "text": (to_text, ".txt", "text/plain; charset=utf-8"),
    "phh": (to_phh, ".phh", "application/toml; charset=utf-8"),
}


def formats_for(game: Mapping[str, Any]) -> tuple[str, ...]:
    """The formats that can hold hands of a game, given as `Game.to_dict` gives it."""
    return tuple(name for name in _WRITERS if name != "phh" or code_of(game))


def write(record: Record, format: str) -> Download:
    if format not in _WRITERS:
        raise RecordError(f"A hand can be written as json, text or phh, not {quoted(format)}.")
    writer, suffix, media_type = _WRITERS[format]
    return Download(writer(record), suffix, media_type)
