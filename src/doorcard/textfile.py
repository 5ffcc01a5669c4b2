"""Text files as people and their editors save them."""

import codecs
from pathlib import Path

from doorcard.errors import FileError, quoted

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def read_bytes(path: str | Path, limit: int) -> bytes:
    """A file's bytes, but at most one past the limit, so that `decode` can refuse a huge file at once."""
    try:
        with Path(path).open("rb") as file:
            return file.read(limit + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise FileError(f"Cannot read {quoted(str(path), 200)}: {str(reason).lower()}.") from None


def decode(data: bytes | str, limit: int, what: str) -> str:
    """Text with plain line ends, from UTF-8, UTF-16 or UTF-32 with or without a mark, or from Windows-1252."""
    if len(data) > limit:
        size = f"{limit >> 20} MB" if limit >> 20 else f"{limit >> 10} KB"
        raise FileError(f"{what} may be at most {size}, and this is larger.")
    text = data if isinstance(data, str) else _decoded(data, what)
    if "\0" in text:
        raise FileError(f"{what} is a text file, and this is not.")
    return text.lstrip("\ufeff").removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _decoded(data: bytes, what: str) -> str:
    unmarked = ["utf-16-be"] if data[:1] == b"\0" else ["utf-16-le"] if data[1:2] == b"\0" else ["utf-8", "cp1252"]
    for encoding in next(([name] for mark, name in _MARKS if data.startswith(mark)), unmarked):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise FileError(f"{what} is a text file, and this one cannot be read as text; save it as UTF-8.")
