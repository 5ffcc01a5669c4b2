"""Everything that Doorcard raises for bad input. Each message is one line that names the cause."""

from collections.abc import Iterable


class DoorcardError(Exception):
    """The base of every error that bad input can cause."""


class CardError(DoorcardError):
    """A card is unreadable, or appears twice."""


class UnknownNameError(DoorcardError):
    """No game, ranking or bot has this name."""


class OptionError(DoorcardError):
    """An option is unknown, has a bad value, or makes no sense in this game."""


class FileError(DoorcardError):
    """A file cannot be opened, or is not what it should be."""


class SetupError(DoorcardError):
    """The players, stacks or stakes cannot start a hand."""


class AnswerError(DoorcardError):
    """An answer was refused, and nothing changed."""


class UnreadableAnswerError(AnswerError):
    """The answer is not of the kind that was asked for."""


class IllegalAnswerError(AnswerError):
    """The answer is understood, but is out of turn or against the rules."""


def quoted(value: object, limit: int = 40) -> str:
    """Someone's input, made short and printable for a one-line message."""
    try:
        text = repr(value)
    except (ValueError, RecursionError):  # an integer or a nest too large to print
        return "that value"
    return text if len(text) <= limit else f"{text[: limit - 1]}…"


def suggestion(word: str, known: Iterable[str]) -> str:
    """The tail of a message, such as "; did you mean 'razz'?", or a full stop if nothing is close."""
    import difflib  # slow to load, and needed only after a mistake

    close = difflib.get_close_matches(word[:100].lower(), list(known), n=1, cutoff=0.55)
    return f"; did you mean {close[0]!r}?" if close else "."
