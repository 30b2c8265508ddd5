"""`audit check`: does each list still equal the predicate in its comment?"""

from __future__ import annotations

from collections.abc import Iterator

from ..reading.nodes import Place
from .claims import Claim
from .comments import EVERY_CALL
from .findings import Finding, in_words
from .scanning.lists import HandList
from .survey import Survey

_ALL_NAMES = 1 << 16  # An error names every intrinsic that must be mended.


def check(survey: Survey) -> list[Finding]:
    return [finding for claim in survey.claims for finding in _check(survey, claim)]


def shortfalls(survey: Survey, wanted: int, rule: str) -> list[Finding]:
    """Give, for the modes that otherwise guess, the lists whose comments ask for more."""
    findings = []
    for claim in survey.claims:
        lacks = survey.universe.named(survey.lacks(claim) & wanted)
        if lacks and claim.hand_list and not claim.hand_list.doubt:
            finding = _finding(rule, claim, *_in_prose(survey, claim, lacks, [], []))
            finding.lacks, finding.details = lacks, {"score": None}
            findings.append(finding)
    return findings


def _check(survey: Survey, claim: Claim) -> Iterator[Finding]:
    hand_list = claim.hand_list
    if claim.mistakes:
        for mistake in claim.mistakes:
            finding = _finding("bad-comment", claim, mistake.message, "mend the comment")
            finding.line = mistake.where.line if isinstance(mistake.where, Place) else finding.line
            yield finding
    elif hand_list is None:
        message = "no list of intrinsics follows this comment"
        advice = "move it directly above its list, give the list's --pattern, or delete it"
        finding = _finding("differs", claim, message, advice)
        finding.lacks = survey.universe.named(survey.lacks(claim))
        yield finding
    elif hand_list.doubt:
        message = f"this list cannot be analysed, so it is not checked: {hand_list.doubt}"
        finding = _finding("unchecked", claim, message, "name each member, or delete the comment")
        finding.details["unanalysed"] = hand_list.doubt
        yield finding
    elif difference := _difference(survey, claim, hand_list):
        yield difference


def _difference(survey: Survey, claim: Claim, hand_list: HandList) -> Finding | None:
    universe = survey.universe
    named = hand_list.names | hand_list.unknown
    asked = set(universe.named(claim.members))
    lacks = universe.named(survey.lacks(claim))
    if claim.extent:
        extra = sorted(named - asked - claim.exceptions)
        reached = universe.named(claim.members & survey.reach(hand_list))
        needed = (set(reached) - named) | (named - asked)
        stale = sorted(claim.exceptions - needed)
    else:
        extra, stale = [], sorted(claim.exceptions & named)
    if not (lacks or extra or stale):
        return None
    finding = _finding("differs", claim, *_in_prose(survey, claim, lacks, extra, stale))
    finding.lacks = lacks
    finding.details.update(extra=extra, stale=stale)
    return finding


def _in_prose(
    survey: Survey, claim: Claim, lacks: list[str], extra: list[str], stale: list[str]
) -> tuple[str, str]:
    faults, cures = [], []
    if lacks:
        faults.append(f"lacks {in_words(lacks, _ALL_NAMES)}, for which `{claim.predicate}` holds")
        cures.append("add what it lacks")
    if extra:
        faults.append(f"names {in_words(extra, _ALL_NAMES)}, outside `{claim.predicate}`")
        cures.append("take out what is extra")
    if stale:
        faults.append(f"has a stale 'except' for {in_words(stale, _ALL_NAMES)}")
    advice = ["take the stale names out of the comment"] if stale else []
    if cures:
        exception = f"; except {', '.join([*lacks, *extra][:12])}: REASON"
        advice.append(f"{' and '.join(cures)}, or end the comment with '{exception}'")
    if claim.extent and survey.universe.mask(lacks) & ~claim.extent.every_call:
        advice.append(
            "an intrinsic belongs even if the predicate holds for only some of its calls, "
            f"unless the comment says '; {EVERY_CALL}'"
        )
    return f"this list {'; and it '.join(faults)}", "; ".join(advice)


def _finding(rule: str, claim: Claim, message: str, advice: str) -> Finding:
    offset = claim.hand_list.start if claim.hand_list else claim.comment.span[0]
    finding = Finding.at(rule, claim.source, claim.function, offset, message, advice)
    finding.predicate = claim.predicate
    finding.details.update(extra=[], stale=[])
    return finding
