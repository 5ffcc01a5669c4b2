"""What is raised for a hand that cannot be read or written."""

from doorcard.errors import FileError


class RecordError(FileError):
    """A recorded hand is damaged, breaks the rules, or cannot be written in the format asked for."""
