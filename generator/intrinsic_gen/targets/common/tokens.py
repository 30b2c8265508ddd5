"""The tokens by which an operation's indices and their values are printed and parsed."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import count
from typing import NamedTuple

from ...model.database import Field, Index, IndexUse, Member, Type
from ...model.spelling import printed_members

MAX_FLOAT_BYTES = 128
_CLEAN = re.compile(r"[^\s=|,{}]+")


def _tokens(items: Sequence[Member | Field | Index]) -> list[str]:
    """Give each its spelling, or its name if the spelling could not be read back."""
    spellings = Counter(item.spelling for item in items)
    names = {item.name for item in items}

    def is_usable(text: str) -> bool:
        is_unique = spellings[text] == 1 and text not in names
        return is_unique and text.isprintable() and bool(_CLEAN.fullmatch(text))

    return [item.spelling if is_usable(item.spelling) else item.name for item in items]


@cache
def index_tokens(uses: tuple[IndexUse, ...]) -> list[str]:
    """Give the token of each index of an intrinsic. A parser also takes its name."""
    return _tokens([use.definition for use in uses])


@cache
def field_tokens(type_: Type) -> list[str]:
    """Give the token of each field of a packed type. A parser also takes its name."""
    return _tokens(type_.fields)


class MemberToken(NamedTuple):
    """A member as text. A parser takes its token or its name, before it tries for a number."""

    member: Member
    token: str
    rank: int
    """Of a bit set: its turn to claim the bits that are still unnamed. Small masks go first."""


@cache
def member_tokens(type_: Type) -> list[MemberToken]:
    """Give the members in the order of printing.

    An enum's number prints as the first that has it. A bit set's members are in declared order.
    """
    by_size = sorted(type_.members, key=lambda member: member.value.bit_count())
    ranks = {member: rank for rank, member in enumerate(by_size)}
    members = list(type_.members)
    if type_.kind == "enum":
        members = list(dict.fromkeys([*printed_members(type_).values(), *members]))
    pairs = zip(members, _tokens(members), strict=True)
    return [MemberToken(member, token, ranks[member]) for member, token in pairs]


def no_bits_token(type_: Type) -> str:
    """Give the text of an empty bit set: `0`, or more zeros if that would read as a member."""
    taken = {text for m, token, _ in member_tokens(type_) if m.value for text in (m.name, token)}
    return next(zeros for length in count(1) if (zeros := "0" * length) not in taken)


def text_types(indices: Sequence[Index]) -> list[Type]:
    """Give the types whose values can appear in text, each after the types of its fields."""
    parts = ((*(field.type for field in index.type.fields), index.type) for index in indices)
    return list(dict.fromkeys(type_ for types in parts for type_ in types))
