"""`audit missing`: what have the lists probably forgotten?"""

from __future__ import annotations

from .baseline import Baseline
from .check import shortfalls
from .findings import Finding, counted, in_words
from .likeness import words_of
from .scanning.lists import Function
from .survey import Survey
from .suspicion import Suspicion, suspicions

# A report names those nearly as likely as its first. A longer list has more room to forget.
_MARGIN = 0.15
_MARGIN_PER_MEMBER = 0.005
_MOST_NAMES = 8  # Or a third as many as the list has.


def forgotten(survey: Survey, top: int, baseline: Baseline) -> list[Finding]:
    """Give one report for each function, the likeliest first.

    The baseline applies after the cut, so that quieting old advice does not bring up weaker advice.
    """
    by_function: dict[Function, list[Suspicion]] = {}
    for each in suspicions(survey):
        by_function.setdefault(each.site.function, []).append(each)
    findings = shortfalls(survey, survey.universe.all, "forgotten")[:top]
    reports = list(by_function.values())[: top - len(findings)]
    findings = [each for each in findings if not baseline.has_all(each)]
    for report in reports:
        source, function, _ = report[0].site
        known = baseline.names(source.relative_path, function.name)
        if fresh := [each for each in _chosen(report) if _name(survey, each) not in known]:
            findings.append(_finding(survey, fresh))
    return findings


def _chosen(report: list[Suspicion]) -> list[Suspicion]:
    """Keep to the list with the strongest suspicion."""
    site, size = report[0].site, len(report[0].site.hand_list.names)
    least = report[0].score - _MARGIN - _MARGIN_PER_MEMBER * size
    chosen = [each for each in report if each.site == site and each.score >= least]
    return chosen[: max(_MOST_NAMES, size // 3)]


def _name(survey: Survey, suspicion: Suspicion) -> str:
    return survey.universe.names[suspicion.position]


def _finding(survey: Survey, report: list[Suspicion]) -> Finding:
    first, names = report[0], [_name(survey, each) for each in report]
    source, function, hand_list = first.site
    concept = first.support.formula if first.support else None
    alike = [
        name
        for name, each in zip(names, report, strict=True)
        if each is first or (concept and each.support and each.support.formula == concept)
    ]
    message = f"this list {_reason(survey, first, alike)}"
    if others := [name for name in names if name not in alike]:
        message += f"; nor {in_words(others, _MOST_NAMES, 'or')}"
    advice = (
        f"add what belongs; silence the rest above the list with /* intrinsics: except {names[0]}"
        f"{', ...' if names[1:] else ''}: REASON */, or with --baseline"
    )
    finding = Finding.at(
        "forgotten", source, function, hand_list.start, message + hand_list.remark, advice
    )
    finding.lacks, finding.predicate = names, concept.text() if concept else None
    finding.details["score"] = round(first.score, 3)
    return finding


def _reason(survey: Survey, suspicion: Suspicion, lacking: list[str]) -> str:
    names, support, analogy = survey.universe.names, suspicion.support, suspicion.analogy
    but = f"but not {in_words(lacking, _MOST_NAMES, 'or')}"
    if support is None:
        assert analogy
        first, second = (names[position] for position in analogy.example)
        pairs = f"{counted(analogy.pairs, 'pair')} such as '{first}' and '{second}'"
        return f"has {pairs}, and names '{names[analogy.partner]}', {but}"
    held = survey.universe.named(support.formula.mask & survey.members(suspicion.site.hand_list))
    words = set(words_of(lacking[0]))
    example = min(held, key=lambda name: len(words.symmetric_difference(words_of(name))))
    text = support.formula.text()
    kind = "of the family" if text.startswith("family.") and " " not in text else f"with `{text}`"
    return f"names '{example}' and {len(held) - 1} more {kind}, {but}"
