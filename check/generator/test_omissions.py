"""`intrinsic-gen omissions`, judged by deleting each fact from the file and starting afresh."""

import copy
import json

import pytest
import yaml
from in_process import gen, save

DATABASE = yaml.safe_load("""
name: t
flags: {MOVABLE: }
types: {space: {enum: [heap, stack, tile]}, spaces: {bits: {heap: 1, other: 2}}}
facts:
  reads: {type: space}
  writes: {type: space}
  atomic: {type: bool, default: false, required: has(facts.reads) and has(facts.writes)}
  cost: {type: uint8, default: 1}
  plain_form: {type: intrinsic, inverse: fast_form}
  like: {type: intrinsic}
  traps_if: {type: condition}
  escapes: {type: bool, of: source, default: false}
families:
  access:
    variants: {one: {facts: {cost: 9}}}
    members: {cheapened: {facts: {cost: 2}}, dearer: {facts: {cost: 20}}, inherits: {}}
intrinsics:
  load_heap: {flags: [MOVABLE], facts: {reads: heap}}
  load_tile: {facts: {reads: tile}}
  store_heap: {srcs: [value: {components: 1, facts: {escapes: true}}], facts: {writes: heap}}
  store_heap_too: {facts: {writes: heap}}
  store_tile: {facts: {writes: tile}}
  swap: {facts: {reads: stack, writes: stack, atomic: true}}
  modulo: {srcs: [by: vec], facts: {traps_if: src.by.bit_size > 8}}
  divide: {facts: {}}
  fast_divide: {facts: {plain_form: divide}}
  copycat: {facts: {like: store_tile}}
tables:
  is_written:
    private: true
    type: bool
    rules:
      - then: has(facts.reads) and any(
          i.facts.writes == facts.reads for i in intrinsics if has(i.facts.writes))
  can_move:
    type: bool
    safe: false
    rules:
      - {when: tables.is_written or facts.atomic, then: false}
      - {when: has(facts.traps_if), then: not facts.traps_if}
      - then: not has(facts.fast_form) and facts.cost < 5
  clobbers:
    type: spaces
    safe: all
    rules:
      - {when: any(s.escapes for s in srcs), then: [heap, other]}
      - {when: has(facts.like.facts.writes), then: [other]}
      - then: []
  keeps_name:
    type: [may_go, stays]
    safe: stays
    rules: [{when: has(facts.fast_form), then: stays}, then: may_go]
  unjudged: {type: bool, rules: [then: has(facts.writes)]}
checks:
  movable_reads: {for: flags.MOVABLE, require: has(facts.reads)}
""")


def omissions(database, tmp_path):
    outcome = gen("omissions", save(tmp_path / "t.yaml", json.dumps(database)), "--json")
    found = json.loads(outcome.out)
    assert outcome.status == bool(found)
    return {
        (each["intrinsic"], each["fact"]): {(a["intrinsic"], a["table"]) for a in each["answers"]}
        for each in found
    }


def test_each_kind_of_omission_is_found_with_the_answers_that_it_moves(tmp_path):
    assert omissions(DATABASE, tmp_path) == {
        ("load_tile", "reads"): {("load_tile", "can_move")},
        ("store_heap", "escapes"): {("store_heap", "clobbers")},
        ("store_tile", "writes"): {("load_tile", "can_move"), ("copycat", "clobbers")},
        ("fast_divide", "plain_form"): {("divide", "keeps_name"), ("divide", "can_move")},
        ("modulo", "traps_if"): {("modulo", "can_move")},
        ("copycat", "like"): {("copycat", "clobbers")},
        ("inherits", "cost"): {("inherits", "can_move")},
    }


def test_it_agrees_with_deleting_the_line(tmp_path):
    listed, whole = omissions(DATABASE, tmp_path), tmp_path / "t.yaml"
    for name, entry in DATABASE["intrinsics"].items():
        for fact in entry["facts"]:
            less = copy.deepcopy(DATABASE)
            del less["intrinsics"][name]["facts"][fact]
            outcome = gen("diff", whole, save(tmp_path / "less.yaml", json.dumps(less)))
            is_silently_bolder = not outcome.err and "bolder]" in outcome.out
            assert ((name, fact) in listed) == is_silently_bolder, (name, fact)


@pytest.mark.parametrize(
    ("section", "name", "guard"),
    [
        ("facts", "writes", {"type": "space", "required": "not has(facts.reads)"}),
        (
            "checks",
            "has_a_writer",
            {
                "severity": "warning",
                "for": "has(facts.reads)",
                "require": "any(has(i.facts.writes) and i.facts.writes == facts.reads "
                "for i in intrinsics)",
            },
        ),
    ],
)
def test_a_new_warning_even_on_another_intrinsic_is_enough(section, name, guard, tmp_path):
    database = copy.deepcopy(DATABASE)
    database[section][name] = guard
    assert ("store_tile", "writes") not in omissions(database, tmp_path)


def test_a_warning_that_was_there_already_excuses_nothing(tmp_path):
    database = copy.deepcopy(DATABASE)
    database["checks"]["nags"] = {"require": "false", "severity": "warning"}
    assert omissions(database, tmp_path) == omissions(DATABASE, tmp_path)


def test_the_text_points_at_the_line(tmp_path):
    path = save(
        tmp_path / "t.yaml",
        "name: t\nfacts: {exits: {type: bool, default: false}}\n"
        "tables: {can_drop: {type: bool, safe: false, rules: [then: not facts.exits]}}\n"
        "intrinsics:\n  trap: {facts: {exits: true}}\n",
    )
    assert gen("omissions", path) == (
        1,
        f"{path}:5:18: leaving 'exits' out of 'trap' draws no warning, and yet:\n"
        "    can_drop: false -> true [bolder]\n"
        "Facts left out in turn: 1. Tables with a safe answer: 1. "
        "Omissions that are silently bolder: 1.\n",
        "",
    )


def test_a_database_without_safe_answers_is_told_that_nothing_was_judged(tmp_path):
    path = save(tmp_path / "t.yaml", "name: t\n")
    assert "no table declares 'safe'" in gen("omissions", path).err
    assert [gen("omissions", path, *flags).status for flags in ([], ["--strict"])] == [0, 1]
