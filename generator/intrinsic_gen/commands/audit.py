"""`intrinsic-gen audit`."""

from __future__ import annotations

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections import Counter

from ..audit import explain, formats
from ..audit.annotate import annotate
from ..audit.baseline import Baseline, read_baseline
from ..audit.check import check
from ..audit.claims import ClaimReader
from ..audit.coverage import Notice, notices
from ..audit.expression import Expression
from ..audit.findings import Finding, counted
from ..audit.missing import forgotten
from ..audit.new import where_they_belong
from ..audit.scanning.naming import Naming, Pattern
from ..audit.scanning.sources import Tree
from ..audit.survey import Survey
from ..audit.universe import Universe
from ..diff.sides import read_side
from ..reading.diagnostics import Mistake, Report, printable
from ..reading.hints import closest
from ..reading.nodes import File
from ..resolve import resolve
from . import add_definition_arguments

_MODES = {
    "check": "does each list still equal the predicate in its comment?",
    "new": "which lists should name an intrinsic that is being added?",
    "explain": "which predicate or case macro could replace each list?",
    "missing": "what have the lists probably forgotten?",
}
_MODES_OF_OPTION = {
    "name": ("new",),
    "since": ("new",),
    "annotate": ("explain",),
    "top": ("new", "missing"),
    "baseline": ("missing",),
}
_USUAL_TOP = 100


def add_arguments(parser: ArgumentParser) -> None:
    modes = " ".join(f"{mode}: {question}" for mode, question in _MODES.items())
    parser.add_argument("mode", choices=_MODES, metavar="MODE", help=modes)
    add_definition_arguments(parser)
    parser.add_argument(
        "--source",
        required=True,
        nargs="+",
        action="extend",
        metavar="PATH",
        help="folders or files of C, C++ and Rust",
    )
    parser.add_argument(
        "--pattern",
        required=True,
        action="append",
        type=_pattern,
        help="how the sources spell an intrinsic, such as 'op_{name}', 'OP_{NAME}' or "
        "'Op::{Name}'; may be repeated",
    )
    parser.add_argument("--format", choices=("text", "json", "sarif"), default="text")
    parser.add_argument(
        "--among", metavar="PREDICATE", help="expect a list to hold only such intrinsics"
    )
    _add_options_of_modes(parser)
    parser.epilog = "Only 'check' fails for what it finds. See intrinsic-gen-audit(1)."


def _add_options_of_modes(parser: ArgumentParser) -> None:
    parser.add_argument("--name", nargs="+", action="extend", help="new: the intrinsics")
    parser.add_argument(
        "--since", metavar="OLD", help="new: all that an older root file or JSON export lacks"
    )
    parser.add_argument(
        "--annotate", action="store_true", default=None, help="explain: write the comments"
    )
    parser.add_argument(
        "--top", type=_count, metavar="N", help=f"new, missing: at most N reports ({_USUAL_TOP})"
    )
    parser.add_argument(
        "--baseline", metavar="FILE", help="missing: leave out what this earlier JSON holds"
    )


def _count(text: str) -> int:
    if not (text.isdecimal() and int(text)):
        raise ArgumentTypeError(f"'{text}' is not a whole number above 0")
    return int(text)


def _pattern(text: str) -> Pattern:
    try:
        return Pattern.parse(text)
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None


def run(arguments: Namespace, report: Report) -> int:
    for option, modes in _MODES_OF_OPTION.items():
        if getattr(arguments, option) is not None and arguments.mode not in modes:
            arguments.parser.error(f"--{option} is not an option of '{arguments.mode}'")
    if arguments.mode == "new" and not (arguments.name or arguments.since):
        arguments.parser.error("'new' needs --name or --since")
    resolved = resolve(arguments.definitions, arguments.include_folders, report)
    if resolved is not None:
        with report:
            return _audit(Universe(resolved), arguments, report)
    return 1


def _audit(universe: Universe, arguments: Namespace, report: Report) -> int:
    for path in arguments.source:
        if not os.path.lexists(path):
            raise Mistake(File(path), "there is no such file or folder")
    among = universe.all
    if arguments.among is not None:
        among = universe.extent(Expression.alone(arguments.among, "--among")).some_calls
    naming = Naming(arguments.pattern, universe.names, universe.outside_names, universe.case_macros)
    names = _new_names(universe, naming, arguments, report)
    baseline = read_baseline(arguments.baseline) if arguments.baseline else Baseline()
    tree = Tree(arguments.source, naming)
    reader = ClaimReader(universe, naming, report)
    claims = (claim for source in tree.sources for claim in reader.read(source))
    survey = Survey(universe, tree.sources, claims, among)
    for mistake in (mistake for claim in survey.claims for mistake in claim.mistakes):
        mistake.severity = "error" if arguments.mode == "check" else "warning"
        report.add(mistake)

    top = arguments.top or _USUAL_TOP
    if arguments.mode == "check":
        findings = check(survey)
        errors = counted(len(findings), "error")
        summary = f"checked {counted(len(survey.claims), 'comment')}, with {errors}"
    elif arguments.mode == "new":
        findings = where_they_belong(survey, names)[:top]
        summary = f"{counted(len(findings), 'place')} for {counted(len(names), 'intrinsic')}"
    elif arguments.mode == "missing":
        findings = forgotten(survey, top, baseline)
        summary = f"{counted(len(findings), 'list')} may have forgotten something"
    else:
        findings, summary = _explain(survey, arguments)
    _write(findings, list(notices(survey, tree)), arguments)
    print(f"intrinsic-gen: read {counted(tree.file_count, 'file')}; {summary}", file=sys.stderr)
    return int(arguments.mode == "check" and bool(findings))


def _new_names(
    universe: Universe, naming: Naming, arguments: Namespace, report: Report
) -> list[str]:
    names = list(map(naming.name_meant, arguments.name or ()))
    for name in names:
        if name not in universe.positions:
            guess = closest(name, universe.names)
            advice = f"did you mean '{guess}'? If it is new, " if guess else ""
            message = f"there is no intrinsic '{name}'; {advice}define it first"
            raise Mistake(File(arguments.definitions[0]), message)
    if arguments.since:
        old = read_side(arguments.since, arguments.include_folders, report)
        known = {universe.outside_names.get(op["name"], op["name"]) for op in old["intrinsics"]}
        names += [name for name in universe.names if name not in known]
    return list(dict.fromkeys(names))


def _write(findings: list[Finding], unseen: list[Notice], arguments: Namespace) -> None:
    if arguments.format == "sarif":
        sys.stdout.write(formats.as_sarif(findings, unseen))
    else:
        write = formats.as_json if arguments.format == "json" else formats.as_text
        sys.stdout.write(write(findings))
    sys.stdout.flush()
    for place, message in unseen:
        print(printable(f"{place or 'intrinsic-gen'}: note: {message}"), file=sys.stderr)


def _explain(survey: Survey, arguments: Namespace) -> tuple[list[Finding], str]:
    explained = explain.explanations(survey)
    errors = Counter(min(found.errors, 2) for _, found in explained if found)
    summary = (
        f"of {counted(len(explained), 'list')}, explained {errors[0]:,} exactly, {errors[1]:,} "
        f"within one member and {errors[2]:,} within a few"
    )
    if arguments.annotate:
        comments, files = annotate(survey, explained)
        summary += f"; wrote {counted(comments, 'comment')} in {counted(files, 'file')}"
    return explain.findings(survey, explained), summary
