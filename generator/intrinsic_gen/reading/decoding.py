"""Turns a file's bytes into clean text, however it was saved, or says why it cannot."""

from __future__ import annotations

import codecs
import re

from ..model.limits import MAX_FILE_BYTES
from .diagnostics import Mistake
from .hints import describe_character
from .nodes import File

_TRAILING_BLANKS = re.compile(r"(?<![ \t])[ \t]+$", re.MULTILINE)
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")


def read_text(file: File, limit: int = 0, keep_blanks: bool = False) -> None:
    """Fill in `file.text`, with plain line ends and, unless they are kept, no trailing blanks."""
    limit = limit or MAX_FILE_BYTES
    where = file.included_at or file
    try:
        with open(file.path, "rb") as stream:
            data = stream.read(limit + 1)
    except OSError as error:
        raise Mistake(where, f"cannot read '{file.path}': {error.strerror}") from None
    if len(data) > limit:
        raise Mistake(where, f"'{file.path}' is larger than the limit of {limit >> 20} MiB")
    text = _decode(file, data)
    file.text = _unix_text(text) if keep_blanks else _tidy(text)


def forbidden_character(file: File) -> Mistake:
    """Explain the YAML reader's refusal of a file."""
    found = _FORBIDDEN.search(file.text)
    assert found, "the reader refuses nothing else in valid UTF-8"
    place = file.place_after(file.text[: found.start()])
    if found.group() == "\0":
        return Mistake(
            place,
            "the file holds NUL bytes: it is not text, or its encoding is UTF-32, or UTF-16 "
            "without a byte-order mark; save it as UTF-8",
        )
    return Mistake(place, f"{describe_character(found.group())} is not allowed in YAML; delete it")


def _decode(file: File, data: bytes) -> str:
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    encoding = "UTF-16" if is_utf16 else "UTF-8"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        file.text = _tidy(data.decode(encoding, "replace"))
        before = _unix_text(data[: error.start].decode(encoding, "replace"))
        raise Mistake(
            file.place_after(before),
            f"byte 0x{data[error.start]:02X} is not valid {encoding}: the file has another "
            "encoding; save it as UTF-8",
        ) from None


def _unix_text(text: str) -> str:
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _tidy(text: str) -> str:
    text = _unix_text(text).rstrip(" \t")
    return _TRAILING_BLANKS.sub("", text) if " \n" in text or "\t\n" in text else text
