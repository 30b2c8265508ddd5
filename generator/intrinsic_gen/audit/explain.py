"""`audit explain`: which predicate, table or case macro could replace this list?"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from .atoms import Atom, Kind, atoms
from .findings import Finding, counted, in_words
from .parallel import in_parallel
from .scanning.lists import HandList
from .search import Fit, Formula, nearest
from .survey import Site, Survey

FEWEST_MEMBERS = 3
_MOST_ABSENT_KINDS = 4
# In atoms. A short predicate with a gap shows an omission, which a long exact one would hide.
_COST_OF_A_GAP = 1.5
_COST_OF_AN_EXTRA = 3.5


class Explanation(NamedTuple):
    predicate: str
    length: int
    lacks: list[str]
    extra: list[str]

    @property
    def errors(self) -> int:
        return len(self.lacks) + len(self.extra)


Explained = list[tuple[Site, Explanation | None]]


def explanations(survey: Survey) -> Explained:
    """Explain each list and each arm that is long enough to have a meaning, the best first."""
    explainer = _Explainer(survey)
    questions = {site: _question(survey, site.hand_list) for site in _sites(survey)}
    distinct = [each for each in dict.fromkeys(questions.values()) if each]
    results = in_parallel("explaining list", lambda each: explainer.explain(*each), distinct)
    answers = dict(zip(distinct, results, strict=True))
    explained = [(site, answers[each] if each else None) for site, each in questions.items()]

    def rank(pair: tuple[Site, Explanation | None]) -> tuple[bool, int, float]:
        site, found = pair
        size = len(site.hand_list.names)
        return (False, found.errors, found.length / size) if found else (True, 0, -size)

    return sorted(explained, key=rank)


def _sites(survey: Survey) -> Iterator[Site]:
    for site in survey.sites():
        whole = site.hand_list
        arms = [arm for arm in whole.arms if arm.names != whole.names and not arm.doubt]
        for each in (whole, *arms):
            if each.doubt or len(each.names) >= FEWEST_MEMBERS:
                yield site._replace(hand_list=each)


def _question(survey: Survey, hand_list: HandList) -> tuple[int, int, frozenset[str]] | None:
    """Give all that an explanation depends on, which many lists have in common."""
    if hand_list.doubt:
        return None
    return survey.members(hand_list), survey.reach(hand_list), hand_list.unknown


class _Explainer:
    def __init__(self, survey: Survey) -> None:
        self._universe = survey.universe
        self._atoms = atoms(survey.universe)
        self._absent = list(_absent_kinds(self._atoms, survey.seen))
        self._present = self._universe.all
        for atom in self._absent:
            self._present &= ~atom.mask

    def explain(self, members: int, reach: int, unknown: frozenset[str]) -> Explanation | None:
        others = reach & ~members
        fits = nearest(self._atoms, members, others & self._present)
        fit = min(fits, key=lambda fit: _cost(fit, members), default=None)
        if fit is None:
            return None
        mask, named = fit.formula.mask, self._universe.named
        exclusions = list(self._exclusions(mask & others))
        extra = sorted([*named(members & ~mask), *unknown])
        lacks = named(mask & others & self._present)
        return Explanation(_text(fit.formula, exclusions), fit.formula.length, lacks, extra)

    def _exclusions(self, intruders: int) -> Iterator[Atom]:
        for atom in self._absent:
            if atom.mask & intruders:
                intruders &= ~atom.mask
                yield atom


def _absent_kinds(atoms: list[Atom], seen: int) -> Iterator[Atom]:
    """Find the largest kinds of intrinsic that the sources never name, such as the retired ones.

    No list is expected to hold them, so to leave them out does not make a predicate longer.
    """
    kinds = [atom for atom in atoms if atom.kind < Kind.DEPENDENT and not atom.mask & seen]
    left = ~0
    for _ in range(_MOST_ABSENT_KINDS if kinds else 0):
        kind = max(kinds, key=lambda atom: (atom.mask & left).bit_count())
        if (kind.mask & left).bit_count() >= FEWEST_MEMBERS:
            left &= ~kind.mask
            yield kind


def _cost(fit: Fit, members: int) -> float:
    extra = (members & ~fit.formula.mask).bit_count()
    return fit.formula.length + _COST_OF_AN_EXTRA * extra + _COST_OF_A_GAP * (fit.errors - extra)


def _text(formula: Formula, exclusions: list[Atom]) -> str:
    negations = [
        f"not ({each.text})" if " " in each.text else f"not {each.text}" for each in exclusions
    ]
    return " and ".join([formula.text("and" if negations else ""), *negations])


def findings(survey: Survey, explained: Explained) -> list[Finding]:
    macros = {frozenset(names): name for name, names in survey.universe.case_macros.items()}
    results = []
    for (source, function, hand_list), found in explained:
        size = len(hand_list.names | hand_list.unknown)
        subject = f"this {hand_list.kind} of {counted(size, 'intrinsic')}"
        macro = None if hand_list.doubt else macros.get(hand_list.names)
        if hand_list.doubt:
            words = (
                "unanalysed",
                f"this list cannot be analysed: {hand_list.doubt}",
                "name each member",
            )
        elif found is None:
            words = "unexplained", f"no short predicate is near {subject}", "a fact may be missing"
        else:
            words = "explained", *_in_prose(subject, found, macro)
        finding = Finding.at(words[0], source, function, hand_list.start, *words[1:])
        if found:
            finding.predicate, finding.lacks = found.predicate, found.lacks
        finding.details.update(
            extra=found.extra if found else [], kind=hand_list.kind, size=size, case_macro=macro
        )
        if hand_list.doubt:
            finding.details["unanalysed"] = hand_list.doubt
        results.append(finding)
    return results


def _in_prose(subject: str, found: Explanation, macro: str | None) -> tuple[str, str]:
    if not found.errors:
        replace = f"; {macro} has the same labels" if macro else ""
        comment = f"/* intrinsics: {found.predicate} */"
        return (
            f"{subject} equals `{found.predicate}`{replace}",
            f"to keep it so, put above it {comment}",
        )
    faults = [f"lacks {in_words(found.lacks)}"] if found.lacks else []
    faults += [f"also names {in_words(found.extra)}"] if found.extra else []
    names = ", ".join([*found.lacks, *found.extra])
    return (
        f"{subject} is nearly `{found.predicate}`, but {' and '.join(faults)}",
        "mend the list, or put above it "
        f"/* intrinsics: {found.predicate}; except {names}: REASON */",
    )
