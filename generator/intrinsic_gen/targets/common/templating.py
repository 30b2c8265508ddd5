"""The Jinja2 environment that the targets' templates run in."""

from __future__ import annotations

import re
from pathlib import Path

import jinja2

_PLACEHOLDER = re.compile(r"\b(ns|NS)_")


def environment(folder: Path, prefix: str) -> jinja2.Environment:
    """Load templates from `folder`, with the database's prefix for each `ns_` and `NS_`.

    A placeholder keeps a template readable as code of its language, and compiles far faster than
    hundreds of `{{ prefix }}`. It is replaced before rendering, so never in a user's text.
    """
    prefixes = {"ns": f"{prefix}_", "NS": f"{prefix.upper()}_"}

    def load(name: str) -> str:
        source = (folder / name).read_text(encoding="utf-8")
        return _PLACEHOLDER.sub(lambda match: prefixes[match[1]], source)

    return jinja2.Environment(
        loader=jinja2.FunctionLoader(load),
        autoescape=False,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        optimized=False,
    )
