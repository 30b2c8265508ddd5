"""Compiles names: `flags.X`, `facts.x`, `index.X.field`, `src.NAME` and so on, and `has`."""

from __future__ import annotations

import ast
from collections.abc import Callable, Hashable, Sequence
from typing import Any

from ..model import fold
from ..model.database import BOOL, CONDITION, INT64, INTRINSIC, SOURCE, Context, Fact, Index, Table
from ..model.residual import Const, ContextValue, Expr
from ..model.values import fields_of
from ..reading.diagnostics import Abandoned
from . import evaluation as asks
from .evaluation import Evaluation, Question, Subject
from .operand_access import (
    constant,
    names_result,
    noted,
    operand_at,
    operand_attribute,
    operand_has,
)
from .terms import RESULT, SIDES, Run, Scope, Term, after_dot, describe, fixed

ROOTS = ("flags", "facts", "index", "context", "tables", "src")
RESERVED_WORDS = (*ROOTS, "dest", "srcs", "dests", "has", "any", "all", "true", "false")


def name_term(scope: Scope, node: ast.Name, members: dict[str, int]) -> Term:
    """Compile a lone word. `members` are those of the type expected here, for advice."""
    word = node.id
    if word in scope.surveyed:  # The intrinsic itself is compared, so no two are alike.
        scope.surveyed[word][asks.opcode, None] = None
    if word in scope.variables:
        return Term(scope.variables[word], lambda run: run.variables[word])
    if word.lower() in ("true", "false"):
        return fixed(BOOL, fold.truth(word.lower() == "true"))
    if word == "dest":
        return Term(RESULT, _required(scope, node, _first_result))
    if word in members:
        raise scope.mistake(node, f"inside an expression a member is quoted: '{word}'")
    if word in RESERVED_WORDS:
        use = f"{word}.NAME" if word in ROOTS else "any(... for s in srcs) or has(...)"
        raise scope.mistake(node, f"'{word}' is not a value by itself; it is used as in {use}")
    vocabulary = scope.vocabulary
    declared = {
        "flags": vocabulary.flags.keys,
        "facts": vocabulary.facts.keys,
        "index": vocabulary.indices.keys,
        "context": vocabulary.context.keys,
        "tables": vocabulary.tables.keys,
        "src": vocabulary.roles.keys,
    }
    for root, names in declared.items():
        if word in names:
            raise scope.mistake(node, f"unknown name '{word}'; did you mean '{root}.{word}'?")
    raise scope.unknown(node, word, "name", [*members, *scope.variables, *RESERVED_WORDS])


def attribute_term(scope: Scope, node: ast.Attribute) -> Term:
    if root := _root_of(node):
        return _ROOT_TERMS[root](scope, node)
    if related := _relation_of(scope, node):
        return _related(scope, node, related, only_presence=False)
    if names_result(scope, node):
        return Term(RESULT, _required(scope, node, lambda run: _result(run, node.attr)))
    owner = scope.term(node.value)
    if owner.type in SIDES:
        return operand_attribute(scope, node, owner)
    if owner.type.kind != "fields":
        has = "only '.flags.X' and '.facts.x'" if owner.type is INTRINSIC else f"no '{node.attr}'"
        raise scope.mistake(after_dot(node), f"{describe(owner.type)} has {has}")
    field = fields_of(owner.type).get(node.attr)
    if field is None:
        known = fields_of(owner.type)
        raise scope.unknown(after_dot(node), node.attr, "field", known, f"of '{owner.type.name}'")
    return Term(field.type, lambda run: fold.field_of(owner.run(run), field))


def _root_of(node: ast.Attribute) -> str | None:
    return node.value.id if isinstance(node.value, ast.Name) and node.value.id in ROOTS else None


def _required(scope: Scope, node: ast.expr, read: Callable[[Evaluation], Expr | None]) -> Run:
    def run_it(run: Evaluation) -> Expr:
        value = read(run)
        if value is None:
            raise scope.lacks(node)
        return value

    return run_it


def _recorded(scope: Scope, node: ast.expr, read: Callable[[Evaluation], Expr | None]) -> Run:
    label, required = scope.text_of(node), _required(scope, node, read)
    return lambda run: noted(run, label, required(run))


def _yes_or_no(label: str, question: Callable[[Subject, Any], bool], topic: Hashable) -> Run:
    def run_it(run: Evaluation) -> Expr:
        reply = run.ask(question, topic)
        run.reads[label] = "true" if reply else "false"
        return fold.TRUE if reply else fold.FALSE

    return run_it


def _first_result(run: Evaluation) -> Expr | None:
    return operand_at(run, "dest", 0) if run.ask(asks.has_result, None) else None


def _result(run: Evaluation, name: str) -> Expr | None:
    position = run.ask(asks.result_position, name)
    return None if position is None else Const(SOURCE, position, name)


def _flag(scope: Scope, node: ast.Attribute) -> Term:
    flag = scope.lookup(scope.vocabulary.flags, node)
    return Term(BOOL, _yes_or_no(f"flags.{flag.name}", asks.has_flag, flag))


def _not_of_source(scope: Scope, node: ast.Attribute, word: Fact | Context) -> None:
    if word.of_source:
        message = f"'{word.name}' is declared 'of: source'; write src.NAME.{word.name}"
        raise scope.mistake(after_dot(node), message)


def _find_fact(scope: Scope, node: ast.Attribute) -> Fact:
    fact = scope.lookup(scope.vocabulary.facts, node)
    _not_of_source(scope, node, fact)
    return fact


def _fact(scope: Scope, node: ast.Attribute) -> Term:
    fact = _find_fact(scope, node)
    if fact.type is CONDITION:
        return Term(
            BOOL, _recorded(scope, node, lambda run: run.ask(asks.condition_value, fact.name))
        )

    def read(run: Evaluation) -> Expr | None:
        value = run.ask(asks.fact_value, fact.name)
        return None if value is None else constant(run, fact.type, value)

    return Term(fact.type, _recorded(scope, node, read))


def _index(scope: Scope, node: ast.Attribute) -> Term:
    index = scope.lookup(scope.vocabulary.indices, node)
    if index.count:
        ways = f"read index.{index.name}[0], or go over it with any() or all()"
        raise scope.mistake(node, f"index '{index.name}' is an array; {ways}")
    return Term(index.type, lambda run: index_elements(scope, node, index, run)[0])


def index_elements(scope: Scope, node: ast.expr, index: Index, run: Evaluation) -> Sequence[Expr]:
    use = run.ask(asks.index_use, index)
    if use is None:
        raise scope.lacks(node)
    return use.elements()


def array_in(scope: Scope, node: ast.expr) -> Index | None:
    """Give the array that a node names, if it does."""
    if not isinstance(node, ast.Attribute) or _root_of(node) != "index":
        return None
    index = scope.lookup(scope.vocabulary.indices, node)
    return index if index.count else None


def element_term(scope: Scope, node: ast.Subscript) -> Term:
    index = array_in(scope, node.value)
    if index is None:
        raise scope.mistake(node, "only an index with a 'count' has elements to choose among")
    number, last = scope.typed(node.slice, INT64), len(index.defaults) - 1

    def read(run: Evaluation) -> Expr:
        position = number(run)
        if not isinstance(position, Const) or not 0 <= position.value <= last:
            problem = f"needs a constant from 0 to {last} to choose an element"
            raise scope.failure(node.slice, problem)
        return index_elements(scope, node.value, index, run)[position.value]

    return Term(index.type, read)


def _context(scope: Scope, node: ast.Attribute) -> Term:
    context = scope.lookup(scope.vocabulary.context, node)
    _not_of_source(scope, node, context)
    return fixed(context.type, ContextValue(context.type, context))


def _find_table(scope: Scope, node: ast.Attribute) -> Table:
    table = scope.lookup(scope.vocabulary.tables, node)
    scope.tables_read.setdefault(table.name, node.col_offset)
    return table


def _table(scope: Scope, node: ast.Attribute) -> Term:
    table = _find_table(scope, node)
    return Term(
        table.type, _recorded(scope, node, lambda run: run.ask(asks.table_value, table.name))
    )


def _source_name(scope: Scope, node: ast.Attribute) -> str:
    if not scope.sees_any_source:
        try:
            scope.lookup(scope.vocabulary.roles, node)
        except Abandoned as problem:
            advice = (scope.source, "a table or check may name only the sources listed in 'roles'")
            raise problem.noting(advice) from None
    return node.attr


def _source(scope: Scope, node: ast.Attribute) -> Term:
    name = _source_name(scope, node)

    def read(run: Evaluation) -> Expr | None:
        position = run.ask(asks.source_position, name)
        return None if position is None else Const(SOURCE, position, name)

    return Term(SOURCE, _required(scope, node, read))


_ROOT_TERMS: dict[str, Callable[[Scope, ast.Attribute], Term]] = {
    "flags": _flag,
    "facts": _fact,
    "index": _index,
    "context": _context,
    "tables": _table,
    "src": _source,
}


def _relation_of(scope: Scope, node: ast.Attribute) -> Term | None:
    """Compile OTHER, if the node is `OTHER.flags.X` or `OTHER.facts.x`."""
    group = node.value
    if not isinstance(group, ast.Attribute) or group.attr not in ("flags", "facts"):
        return None
    owner = group.value
    if isinstance(owner, ast.Name) and owner.id in scope.surveyed:
        return Term(INTRINSIC, lambda run: run.variables[owner.id])
    other = None if _root_of(group) else scope.term(owner)
    return other if other and other.type is INTRINSIC else None


def _related(scope: Scope, node: ast.Attribute, other: Term, only_presence: bool) -> Term:
    """Read a flag or fact of another intrinsic."""
    assert isinstance(node.value, ast.Attribute)
    label, type_ = scope.text_of(node), BOOL
    question: Question
    topic: Hashable
    if node.value.attr == "flags":
        question, topic = asks.has_flag, scope.lookup(scope.vocabulary.flags, node)
        if only_presence:
            raise _always_there(scope, node)
    elif only_presence:
        question, topic, label = asks.has_fact, _find_fact(scope, node).name, f"has({label})"
    else:
        fact = _find_fact(scope, node)
        if fact.type is SOURCE:
            raise scope.mistake(
                after_dot(node), "another intrinsic's source is no part of this call"
            )
        question, topic, type_ = asks.fact_value, fact.name, fact.type
        if fact.type is CONDITION:
            question, type_ = asks.condition_value, BOOL
    ask = _asker(scope, node.value.value, question, topic)

    def read_one(run: Evaluation, opcode: Expr) -> Expr:
        assert isinstance(opcode, Const)
        reply = ask(run, opcode.value)
        if reply is None:
            raise scope.lacks(node)
        value = constant(run, type_, reply) if isinstance(reply, int) else reply
        if not isinstance(value, Const):
            raise scope.failure(node, f"reads {label}, which depends on another's call,")
        return noted(run, label, value)

    return Term(type_, lambda run: fold.across(type_, other.run(run), lambda o: read_one(run, o)))


def _asker(
    scope: Scope, owner: ast.expr, question: Question, topic: Hashable
) -> Callable[[Evaluation, int], Any]:
    """Give the way to put a question to the intrinsic that `owner` comes to."""
    if isinstance(owner, ast.Name) and owner.id in scope.surveyed:
        if question is not asks.condition_value:
            # The census stands for these replies, so the memo need not record each.
            scope.surveyed[owner.id][question, topic] = None
            return lambda run, opcode: question(run.world.subject(opcode), topic)
        scope.surveyed[owner.id][asks.opcode, None] = None
    return lambda run, opcode: run.ask(asks.of_other, (opcode, question, topic))


def has_term(scope: Scope, node: ast.expr) -> Term:
    """Compile `has(node)`."""
    presence = _presence(scope, node)
    if presence is None:
        raise _always_there(scope, node)

    def run_it(run: Evaluation) -> Expr:
        value = presence(run)
        if not isinstance(value, Const):
            raise scope.failure(node, "uses has() on something that the call chooses")
        return value

    return Term(BOOL, run_it)


def _always_there(scope: Scope, node: ast.expr) -> Abandoned:
    message = "has() takes an index, a source, a result, a fact or a table; read this one directly"
    return scope.mistake(node, message)


def _presence(scope: Scope, node: ast.expr) -> Run | None:
    """Compile the test of whether a name and each step towards it exist. None if they must."""
    label = f"has({scope.text_of(node)})"
    if _is_dest(node):
        return _yes_or_no(label, asks.has_result, None)
    if not isinstance(node, ast.Attribute):
        scope.term(node)
        return None
    if root := _root_of(node):
        return _root_presence(scope, node, root, label)
    if names_result(scope, node):
        return lambda run: noted(run, label, fold.truth(_result(run, node.attr)))
    owner, own = node.value, None
    if related := _relation_of(scope, node):
        assert isinstance(owner, ast.Attribute)
        owner, own = owner.value, _related(scope, node, related, only_presence=True)
    elif (term := scope.term(owner)).type in SIDES:
        own = operand_has(scope, node, term)
    else:
        attribute_term(scope, node)
    can_be_absent = isinstance(owner, ast.Attribute) or _is_dest(owner)
    before = _presence(scope, owner) if can_be_absent else None
    steps = [step for step in (before, own and own.run) if step]
    return (lambda run: fold.logical("and", (step(run) for step in steps))) if steps else None


def _is_dest(node: ast.expr) -> bool:
    return isinstance(node, ast.Name) and node.id == "dest"


def _root_presence(scope: Scope, node: ast.Attribute, root: str, label: str) -> Run | None:
    if root == "index":
        return _yes_or_no(label, asks.has_index, scope.lookup(scope.vocabulary.indices, node))
    if root == "facts":
        return _yes_or_no(label, asks.has_fact, _find_fact(scope, node).name)
    if root == "tables":
        return _yes_or_no(label, asks.has_answer, _find_table(scope, node).name)
    if root == "src":
        return _yes_or_no(label, asks.has_source, _source_name(scope, node))
    _ROOT_TERMS[root](scope, node)
    return None
