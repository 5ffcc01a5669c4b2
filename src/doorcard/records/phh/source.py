"""The TOML of a PHH file, cut into hands. Each is parsed when it is wanted, so a bad one spoils no other."""

import re
import tomllib
from decimal import Decimal
from typing import Any, NamedTuple

from doorcard.records.errors import RecordError

MOST_HAND_CHARACTERS = 64 << 10
MOST_HANDS = 50_000
MOST_NESTING = 16

_STRING_OR_COMMENT = re.compile(
    r'''"""(?:[^"\\]++|\\[\s\S]?|"(?!""))*+"{0,5}'''
    r"""|'''(?:[^']++|'(?!''))*+'{0,5}"""
    r"""|"(?:[^"\\\n]++|\\.)*+"?|'[^'\n]*+'?|#[^\n]*+"""
)
_STRUCTURE = re.compile(
    r"^(?P<header>[ \t]*+\[[^][\n.,]++\][ \t]*+$)|(?P<open>[\[{])|(?P<close>[\]}])"
    rf"|(?P<dots>(?:\.[^][{{}}.,=\n]*+){{{MOST_NESTING}}})",
    re.MULTILINE,
)
_VARIANT = re.compile(r"""^[ \t]*["']?variant["']?[ \t]*=""", re.MULTILINE | re.IGNORECASE)


class Source(NamedTuple):
    """The text of one hand."""

    text: str
    line: int = 1
    headed: bool = False
    """Whether it starts with a `[name]`, as each hand of a .phhs file does."""

    def fields(self) -> dict[str, Any]:
        try:
            table = tomllib.loads(self.text, parse_float=Decimal)
        except tomllib.TOMLDecodeError as error:
            reason = re.sub(r"(?<=at line )\d+", lambda line: str(int(line[0]) + self.line - 1), str(error)[-200:])
            raise RecordError(f"This is not a Doorcard record, nor valid PHH (TOML): {reason}.") from None
        except (ValueError, ArithmeticError):
            raise RecordError("A number in this hand is too long to read.") from None
        if self.headed:
            table = next(iter(table.values()))
        fields = {name.lower(): value for name, value in table.items()}
        if len(fields) < len(table):
            raise RecordError("A field is given twice, in different letter case.")
        return fields


def split_hands(text: str) -> list[Source]:
    """One source for a .phh file, or one for each `[name]` of a .phhs file. It checks the limits on the way."""
    starts = _headers(text)
    if not starts or _VARIANT.search(text, 0, starts[0]):
        _check_size(len(text))
        return [Source(text)]
    sources, line = [], 1 + text.count("\n", 0, starts[0])
    for start, end in zip(starts, [*starts[1:], len(text)], strict=True):
        _check_size(end - start)
        sources.append(Source(text[start:end], line, headed=True))
        line += text.count("\n", start, end)
    return sources


def _headers(text: str) -> list[int]:
    """Where each top-level table starts."""
    starts: list[int] = []
    depth, start = 0, 0

    def blank(found: re.Match[str]) -> str:
        return (" " if found[0][0] == "#" else "s") * len(found[0])

    while start < len(text):  # a window at a time, so that a file past a limit is refused without reading on
        window = text[start : start + 2 * MOST_HAND_CHARACTERS]
        for found in _STRUCTURE.finditer(_STRING_OR_COMMENT.sub(blank, window)):
            depth += (found.lastgroup == "open") - (found.lastgroup == "close")
            if depth > MOST_NESTING or found.lastgroup == "dots":
                raise RecordError(f"A hand may nest its values at most {MOST_NESTING} deep.")
            if found.lastgroup == "header" and not depth and [start + found.start()] != starts[-1:]:
                starts.append(start + found.start())
        if len(starts) > MOST_HANDS:
            raise RecordError(f"A file may hold at most {MOST_HANDS:,} hands; split this one.")
        if start + len(window) == len(text):
            break
        latest = starts[-1] if starts else 0
        _check_size(start + len(window) - latest if latest == start else 0)
        start, depth = latest, 0
    return starts


def _check_size(characters: int) -> None:
    if characters > MOST_HAND_CHARACTERS:
        raise RecordError(f"One hand of PHH may be at most {MOST_HAND_CHARACTERS >> 10} KB, and this is larger.")
