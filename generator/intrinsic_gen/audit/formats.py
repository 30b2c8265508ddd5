"""Writes findings as text, as JSON and as SARIF 2.1.0."""

from __future__ import annotations

import hashlib
import json
import os
from collections import Counter
from pathlib import Path
from urllib.parse import quote

from .. import __version__
from ..reading.diagnostics import printable
from .coverage import Notice
from .findings import RULES, Finding
from .scanning.lists import Source

_SARIF_SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)
# The mistakes are printed as any in the definitions are, and a summary counts the rest.
_NOT_IN_TEXT = ("bad-comment", "unexplained", "unanalysed")


def as_text(findings: list[Finding]) -> str:
    lines = []
    for each in findings:
        if each.rule not in _NOT_IN_TEXT:
            where = f"in '{each.function}': " if each.function else ""
            lines.append(f"{each.source.path}:{each.line}: {each.level}: {where}{each.message}")
            lines.append(f"    {each.advice}")
    return "".join(f"{printable(line)}\n" for line in lines)


def as_json(findings: list[Finding]) -> str:
    entries = [
        {
            "file": each.source.relative_path,
            "line": each.line,
            "function": each.function,
            "intrinsics": each.lacks,
            "predicate": each.predicate,
            **each.details,
            "rule": each.rule,
            "reason": each.message,
            "advice": each.advice,
        }
        for each in findings
    ]
    return json.dumps(entries, indent=2) + "\n"


def as_sarif(findings: list[Finding], notices: list[Notice]) -> str:
    bases: dict[str, str] = {}
    alike: Counter[str] = Counter()
    rules = [
        {"id": rule, "shortDescription": {"text": text}, "defaultConfiguration": {"level": level}}
        for rule, (level, text) in RULES.items()
    ]
    results = [_result(each, bases, alike) for each in findings if each.rule != "unexplained"]
    notifications = [
        {"level": "warning", "message": _message(f"{place}: {text}" if place else text)}
        for place, text in notices
    ]
    run = {
        "tool": {"driver": {"name": "intrinsic-gen", "version": __version__, "rules": rules}},
        "invocations": [{"executionSuccessful": True, "toolExecutionNotifications": notifications}],
        "originalUriBaseIds": {name: {"uri": uri} for uri, name in bases.items()},
        "results": results,
    }
    return (
        json.dumps({"$schema": _SARIF_SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2) + "\n"
    )


def _result(finding: Finding, bases: dict[str, str], alike: Counter[str]) -> dict[str, object]:
    physical = {
        "artifactLocation": _artifact(finding.source, bases),
        "region": {"startLine": finding.line},
    }
    logical = [{"name": finding.function, "kind": "function"}] if finding.function else []
    # Without the line, so that a review tool knows the finding again when code moves.
    identity = json.dumps([finding.source.relative_path, finding.function, finding.lacks])
    alike[identity] += 1
    fingerprint = f"{hashlib.sha256(identity.encode()).hexdigest()[:16]}:{alike[identity]}"
    return {
        "ruleId": finding.rule,
        "ruleIndex": list(RULES).index(finding.rule),
        "level": finding.level,
        "message": _message(f"{_sentence(finding.message)} {_sentence(finding.advice)}"),
        "locations": [{"physicalLocation": physical, "logicalLocations": logical}],
        "partialFingerprints": {"list/v1": fingerprint},
        "properties": {
            "intrinsics": finding.lacks,
            "predicate": finding.predicate,
            **finding.details,
        },
    }


def _artifact(source: Source, bases: dict[str, str]) -> dict[str, str]:
    """Keep a path below the current folder as it is: review tools take that for the repository."""
    path = os.path.normpath(source.path)
    if not path.startswith(("/", "../")):
        return {"uri": quote(os.fsencode(path))}
    root = Path(os.path.abspath(path).removesuffix(source.relative_path)).as_uri().removesuffix("/")
    base = bases.setdefault(f"{root}/", f"SRCROOT{len(bases) or ''}")
    return {"uri": quote(os.fsencode(source.relative_path)), "uriBaseId": base}


def _message(text: str) -> dict[str, str]:
    """Braces would mark a placeholder, and `[text](target)` a link."""
    escaped = printable(text).replace("{", "{{").replace("}", "}}")
    return {"text": escaped.replace("](", "] (")}


def _sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}{'' if text.endswith('?') else '.'}"
