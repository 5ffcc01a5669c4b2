"""What a room refuses, and how it reports its own faults."""

import logging
import traceback
from collections.abc import Sequence
from typing import Any, ClassVar

from doorcard.errors import DoorcardError, quoted

log = logging.getLogger("doorcard")


class RoomError(DoorcardError):
    """A request was refused, and nothing changed."""

    code: ClassVar[str] = "refused"


class StaleError(RoomError):
    """It came too late to mean anything."""

    code = "stale"


class ForbiddenError(RoomError):
    code = "forbidden"


class NotFoundError(RoomError):
    code = "missing"


class LimitError(RoomError):
    code = "limit"


class StorageError(RoomError):
    """The data folder cannot be opened, read or written."""

    code = "storage"


def refusal(error: DoorcardError) -> dict[str, str]:
    return {"code": error.code if isinstance(error, RoomError) else RoomError.code, "text": str(error)}


def invalid(problems: Sequence[Any], skip: int = 0) -> RoomError:
    """The first of pydantic's complaints, in one line. `skip` drops the start of the field's path."""
    first = problems[0]
    if "unexpected" in first["type"] or "extra" in first["type"]:
        problem = "there is no such field"
    else:
        problem = "it is missing" if "missing" in first["type"] else first["msg"][0].lower() + first["msg"][1:]
    field = ".".join(map(str, first["loc"][skip:]))
    return RoomError(f"Cannot use {quoted(field) if field else 'that'}: {problem}.")


def log_fault(doing: str, error: BaseException) -> None:
    """Log where a bug struck. The exception's own message is left out, since it could name a hidden card."""
    log.error("%s while %s:\n%s", type(error).__name__, doing, "".join(traceback.format_tb(error.__traceback__)))
