"""`intrinsic-gen audit`."""

from __future__ import annotations

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections import Counter

from ..audit import explain, formats
from ..audit.annotate import annotate
from ..audit.check import check
from ..audit.claims import ClaimReader
from ..audit.coverage import notices
from ..audit.expression import Expression
from ..audit.findings import Finding, counted
from ..audit.scanning.naming import Naming, Pattern
from ..audit.scanning.sources import Tree
from ..audit.survey import Survey
from ..audit.universe import Universe
from ..reading.diagnostics import Mistake, Report, printable
from ..reading.nodes import File
from ..resolve import resolve
from . import add_definition_arguments

_MODES = {
    "check": "does each list still equal the predicate in its comment?",
    "explain": "which predicate or case macro could replace each list?",
}
_MODES_OF_OPTION = {"annotate": ("explain",)}

# The findings, and a line that sums them up.
_Outcome = tuple[list[Finding], str]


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
    parser.add_argument(
        "--annotate", action="store_true", default=None, help="explain: write the comments"
    )
    parser.epilog = "Only 'check' fails for what it finds. See intrinsic-gen-audit(1)."


def _pattern(text: str) -> Pattern:
    try:
        return Pattern.parse(text)
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None


def run(arguments: Namespace, report: Report) -> int:
    for option, modes in _MODES_OF_OPTION.items():
        if getattr(arguments, option) is not None and arguments.mode not in modes:
            arguments.parser.error(f"--{option} is not an option of '{arguments.mode}'")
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
    naming = Naming(arguments.pattern, universe.names, universe.case_macros)
    tree = Tree(arguments.source, naming)
    reader = ClaimReader(universe, naming, report)
    claims = (claim for source in tree.sources for claim in reader.read(source))
    survey = Survey(universe, tree.sources, claims, among)
    for mistake in (mistake for claim in survey.claims for mistake in claim.mistakes):
        mistake.severity = "error" if arguments.mode == "check" else "warning"
        report.add(mistake)

    findings, summary = _RUN[arguments.mode](survey, arguments)
    unseen = list(notices(survey, tree.skipped))
    if arguments.format == "sarif":
        sys.stdout.write(formats.as_sarif(findings, unseen))
    else:
        write = formats.as_json if arguments.format == "json" else formats.as_text
        sys.stdout.write(write(findings))
    sys.stdout.flush()
    for place, message in unseen:
        print(printable(f"{place or 'intrinsic-gen'}: note: {message}"), file=sys.stderr)
    print(f"intrinsic-gen: read {counted(tree.file_count, 'file')}; {summary}", file=sys.stderr)
    return int(arguments.mode == "check" and bool(findings))


def _check(survey: Survey, _: Namespace) -> _Outcome:
    findings = check(survey)
    comments = counted(len(survey.claims), "comment")
    return findings, f"checked {comments} and found {counted(len(findings), 'error')}"


def _explain(survey: Survey, arguments: Namespace) -> _Outcome:
    explained = explain.explanations(survey)
    errors = Counter(min(found.errors, 2) for _, found in explained if found)
    summary = (
        f"of {counted(len(explained), 'list')}, {errors[0]:,} equal a predicate, {errors[1]:,} are "
        f"one member from one, and {errors[2]:,} a few"
    )
    if arguments.annotate:
        comments, files = annotate(survey, explained)
        summary += f"; wrote {counted(comments, 'comment')} in {counted(files, 'file')}"
    return explain.findings(survey, explained), summary


_RUN = {"check": _check, "explain": _explain}
