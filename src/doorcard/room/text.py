"""Names and chat, as people type them."""

import unicodedata

from doorcard.room.errors import RoomError

_JOINERS = "\u200c\u200d"  # invisible, but emoji and several scripts need them


def tidy(text: str, what: str, most: int) -> str:
    """One line with single spaces, and with nothing that could drive a terminal or reverse the text around it."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    kept = (letter for letter in spaced if letter in _JOINERS or unicodedata.category(letter) not in ("Cc", "Cf", "Cs"))
    line = " ".join("".join(kept).split())
    if not name_key(line):
        raise RoomError(f"{what} cannot be empty.")
    if len(line) > most:
        raise RoomError(f"{what} can have {most} characters at most, not {len(line)}.")
    return line


def name_key(name: str) -> str:
    """What two names share if they would pass for each other."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(letter for letter in folded if letter not in _JOINERS and not letter.isspace())
