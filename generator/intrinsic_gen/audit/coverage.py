"""Says what an audit could not see, so that its silence is not taken for more than it is."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from .findings import counted
from .scanning.sources import Tree
from .survey import Survey


class Notice(NamedTuple):
    place: str
    """`FILE`, `FILE:LINE` or nothing."""
    message: str


def notices(survey: Survey, tree: Tree) -> Iterator[Notice]:
    for path, reason in tree.skipped:
        yield Notice(path, f"skipped: {reason}")
    if tree.tests_left_out:
        tests = counted(tree.tests_left_out, "file")
        yield Notice("", f"left out {tests} of tests; to audit one, give it to --source")
    unknown: dict[str, str] = {}
    for source, function, hand_list in survey.sites():
        place = f"{source.path}:{source.line(hand_list.start)}"
        if hand_list.doubt:
            where = f" in '{function.name}'" if function.name else ""
            yield Notice(place, f"a list{where} cannot be analysed: {hand_list.doubt}")
        for mention in hand_list.mentions:
            if not mention.is_known:
                unknown.setdefault(mention.identifier, place)
    if unknown:
        yield Notice("", f"the database lacks {counted(len(unknown), 'name')} that lists hold:")
        yield from (Notice(unknown[name], f"unknown name '{name}'") for name in sorted(unknown))
    if not survey.seen:
        yield Notice("", "the sources name no intrinsic of the database; is --pattern right?")
