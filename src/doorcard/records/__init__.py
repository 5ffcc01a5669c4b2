"""Hands kept to be read again: our own record, its text form, and PHH."""

from doorcard.records.errors import RecordError
from doorcard.records.formats import formats_for
from doorcard.records.record import Download, Record

__all__ = ["Download", "Record", "RecordError", "formats_for"]
