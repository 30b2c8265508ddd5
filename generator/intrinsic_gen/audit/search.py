"""Searches for the shortest formula of atoms that picks out a set, or the nearest to it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_
from typing import Literal, NamedTuple

from .atoms import Atom

Operator = Literal["and", "or"]

_BEAM = 3
_USUAL_LENGTH = 3
_SIZES_FOR_ONE_MORE = range(5, 40)
_MOST_ERRORS = 5
_MOST_CHOICES = 5


class Formula(NamedTuple):
    """An atom, or an atom joined to a shorter formula."""

    atom: Atom
    operator: Operator = "and"
    rest: Formula | None = None

    @property
    def mask(self) -> int:
        if self.rest is None:
            return self.atom.mask
        rest = self.rest.mask
        return self.atom.mask & rest if self.operator == "and" else self.atom.mask | rest

    @property
    def length(self) -> int:
        return 1 + (self.rest.length if self.rest else 0)

    @property
    def names_one_intrinsic(self) -> bool:
        return self.atom.mask.bit_count() == 1 or bool(self.rest and self.rest.names_one_intrinsic)

    def text(self, inside: str = "") -> str:
        """Write it as the language does, as an operand of `inside`."""
        run, formula = [self.atom], self.rest
        while formula and (formula.rest is None or formula.operator == self.operator):
            run, formula = [*run, formula.atom], formula.rest
        if self.operator == "or":
            run = list(map(_one_of, _by_subject(run).values()))
        if len(run) == 1 and not formula:
            return f"({run[0].text})" if run[0].guard and inside == "or" else run[0].text
        parts = [Formula(atom).text(self.operator) for atom in run]
        text = f" {self.operator} ".join(parts + ([formula.text(self.operator)] if formula else []))
        return f"({text})" if inside not in ("", self.operator) else text


def _by_subject(atoms: list[Atom]) -> dict[str, list[Atom]]:
    groups: dict[str, list[Atom]] = {}
    for atom in atoms:
        groups.setdefault(atom.subject or atom.test, []).append(atom)
    return groups


def _one_of(group: list[Atom]) -> Atom:
    """Make `a in ['x', 'y']` of `a == 'x'` and `a == 'y'`."""
    if len(group) == 1:
        return group[0]
    choices = tuple(dict.fromkeys(choice for atom in group for choice in atom.choices))
    test = f"{group[0].subject} in [{', '.join(choices)}]"
    mask = reduce(or_, (atom.mask for atom in group))
    return group[0]._replace(test=test, mask=mask, choices=choices)


class Fit(NamedTuple):
    errors: int
    formula: Formula


# How to join an atom, the errors that this settles, the atom, and those that could end a formula.
_Step = tuple[Operator, int, Atom, list[Atom]]


def nearest(atoms: list[Atom], wanted: int, unwanted: int) -> Iterator[Fit]:
    """Give ever longer formulas, each with fewer errors than the last."""
    atoms = [atom for atom in atoms if atom.mask & wanted]
    # Values that nearly each belong to one intrinsic would only spell the list out again.
    groups = _by_subject([atom for atom in atoms if atom.mask.bit_count() > 2]).values()
    atoms += [_one_of(group) for group in groups if 1 < len(group) <= _MOST_CHOICES]
    search = _Search(atoms, wanted, unwanted)
    size = wanted.bit_count()
    tolerance = min(1 + size // 10, _MOST_ERRORS)
    for length in range(1, _USUAL_LENGTH + 1 + (size in _SIZES_FOR_ONE_MORE)):
        # A predicate and its exceptions must be no longer than the list, or any would have one.
        allowed = max(0, min(tolerance, size - length, 1 if length > _USUAL_LENGTH else size))
        fit = search.best(length, allowed, _BEAM - (length > _USUAL_LENGTH))
        if fit and not (fit.errors and fit.formula.names_one_intrinsic):
            yield fit
            if not fit.errors:
                return
            tolerance = fit.errors - 1


class _Search:
    """What is left to decide once some atoms are chosen. It is kept for the longer formulas."""

    def __init__(self, atoms: Iterable[Atom], wanted: int, unwanted: int) -> None:
        self._wanted, self._unwanted = wanted, unwanted
        left, size = wanted | unwanted, wanted.bit_count()
        self._atoms: dict[int, Atom] = {}  # Many are the same within what is left.
        for atom in atoms:
            if atom.mask & wanted:
                self._atoms.setdefault(atom.mask & left, atom)
        # How many wanted each leaves out, and how many unwanted it lets in.
        self._scored = [
            (size - (held := (mask & wanted).bit_count()), mask.bit_count() - held, atom)
            for mask, atom in self._atoms.items()
        ]
        self._after: dict[tuple[Operator, int], _Search] = {}

    def best(self, length: int, tolerance: int, beam: int) -> Fit | None:
        if length == 1:
            return _best_atom(self._atoms.values(), self._wanted, self._unwanted, tolerance)
        best = None
        for operator, errors, atom, peers in self._first_steps(tolerance, beam):
            if errors > tolerance:
                continue
            undecided = atom.mask if operator == "and" else ~atom.mask
            left = self._wanted & undecided, self._unwanted & undecided
            if length == 2:
                rest = _best_atom(peers, *left, tolerance - errors)
            else:
                if (key := (operator, atom.mask)) not in self._after:
                    self._after[key] = _Search(self._atoms.values(), *left)
                rest = self._after[key].best(length - 1, tolerance - errors, beam)
            if rest:
                best = Fit(errors + rest.errors, Formula(atom, operator, rest.formula))
                tolerance = best.errors - 1
        return best

    def _first_steps(self, tolerance: int, beam: int) -> Iterator[_Step]:
        """Give the tightest atoms that hold nearly all, and the widest that hold little else."""
        covers = [each for each in self._scored if each[0] <= tolerance and each[1]]
        peers = [atom for _, _, atom in covers]
        for missed, _, atom in sorted(covers, key=lambda each: (1 + each[0]) ** 3 * each[1])[:beam]:
            yield "and", missed, atom, peers
        parts = [each for each in self._scored if each[1] <= tolerance and each[0]]
        peers = [atom for _, _, atom in parts]
        for _, intruders, atom in sorted(parts, key=lambda each: (each[1], each[0]))[:beam]:
            yield "or", intruders, atom, peers


def _best_atom(atoms: Iterable[Atom], wanted: int, unwanted: int, tolerance: int) -> Fit | None:
    left, best = wanted | unwanted, None
    for atom in atoms:
        if (errors := (atom.mask & left ^ wanted).bit_count()) <= tolerance:
            best, tolerance = Fit(errors, Formula(atom)), errors - 1
    return best
