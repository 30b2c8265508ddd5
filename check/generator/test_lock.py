"""Numbers stay where they are as a database changes."""

import pytest
from generator_support import load, load_database, refuse, write
from in_process import gen

from intrinsic_gen import cli


def numbers(*paths):
    return {name: op.number for name, op in load(*paths).items()}


def database(folder, names, more=""):
    entries = ", ".join(f"{name}: {{}}" for name in names.split())
    return write(folder, "t.yaml", f"name: t\nintrinsics: {{{entries}}}\n{more}\n")


def test_adding_deleting_and_leaving_out_a_file_move_nothing_and_reuse_nothing(tmp_path):
    write(tmp_path, "vendor.yaml", "intrinsics: {zap_acme: {}}")
    root = database(tmp_path, "load store trap", "include: [vendor.yaml]")
    assert cli.run(["lock", str(root)]) == 0
    assert numbers(root) == {"load": 1, "store": 2, "trap": 3, "zap_acme": 4}

    database(tmp_path, "abort load trap")
    assert numbers(root) == {"load": 1, "trap": 3, "abort": 5}
    assert cli.run(["lock", str(root)]) == 0

    database(tmp_path, "Abs abort load store trap", "include: [vendor.yaml]")
    assert numbers(root) == {"load": 1, "store": 2, "trap": 3, "zap_acme": 4, "abort": 5, "Abs": 6}


def test_every_numbered_kind_is_pinned(tmp_path):
    def define(*names):
        def section(body):
            return "{" + ", ".join(f"{name}: {body}" for name in names) + "}"

        words = f"flags: {section('x')}\nroles: {section('x')}\nindices: {section('{type: bool}')}"
        return database(tmp_path, "op", f"{words}\ncontext: {section('{type: bool}')}")

    assert cli.run(["lock", str(define("b", "c"))]) == 0
    grown = load_database(define("a", "c"))
    for things in (grown.flags, grown.roles, grown.indices, grown.context):
        assert [(thing.name, thing.number) for thing in things] == [("c", 1), ("a", 2)]


def test_check_fails_until_everything_is_pinned_and_only_lock_writes(tmp_path, capsys):
    root, lock = str(database(tmp_path, "a")), tmp_path / "t.lock"
    assert cli.run(["generate", root, "--target", "json", "-o", str(tmp_path)]) == 0
    assert cli.run(["lock", "--check", root]) == 1
    assert not lock.exists()
    assert cli.run(["lock", root]) == 0
    assert cli.run(["lock", root, "--check"]) == 0
    pinned = lock.read_bytes()

    database(tmp_path, "a", "types: {mode: {enum: [fast]}}")
    assert cli.run(["lock", root, "--check"]) == 1
    assert "'mode.fast' (enums)" in capsys.readouterr().err
    database(tmp_path, "a b", "flags: [broken]")
    assert cli.run(["lock", root]) == 1
    assert lock.read_bytes() == pinned


def test_an_included_lock_seeds_the_root_s_and_the_root_s_wins(tmp_path):
    write(tmp_path, "base.yaml", "name: base\nintrinsics: {x: {}, y: {}}")
    write(tmp_path, "base.lock", "format: 1\nopcodes: {y: 1, x: 2, gone: 3}")
    root = database(tmp_path, "a", "include: [base.yaml]")
    assert numbers(root) == {"y": 1, "x": 2, "a": 4}
    assert cli.run(["lock", str(root)]) == 0

    # The base grows into a number that the root has given out.
    write(tmp_path, "base.yaml", "name: base\nintrinsics: {v: {}, w: {}, x: {}, y: {}}")
    write(tmp_path, "base.lock", "format: 1\nopcodes: {y: 1, x: 2, gone: 3, v: 4, w: 5}")
    assert numbers(root) == {"y": 1, "x": 2, "a": 4, "w": 5, "v": 6}


def test_borrowed_opcodes_are_recorded_unless_their_own_lock_pins_them(tmp_path):
    alu = write(tmp_path, "alu.yaml", "name: alu\nintrinsics: {mul: {}}")
    root = database(tmp_path, "a", "types: {alu_op: {opcodes: alu.yaml}}")
    assert cli.run(["lock", str(root)]) == 0
    write(tmp_path, "alu.yaml", "name: alu\nintrinsics: {add: {}, mul: {}}")
    assert "'mul' of 'alu_op' is 2, but the lock has 1" in refuse(root)

    write(tmp_path, "alu.lock", "format: 1\nopcodes: {mul: 1}")
    assert cli.run(["lock", str(alu)]) == 0
    assert cli.run(["lock", "--check", str(root)]) == 0


@pytest.mark.parametrize(
    ("grown", "expected", "warns"),
    [
        ("[a, b, c]", {"a": 0, "b": 1, "mine": 2, "c": 3}, False),
        ("[a, b, c, d]", {"a": 0, "b": 1, "mine": 2, "c": 4, "d": 3}, False),
        ("[a, b, c: 7]", {"a": 0, "b": 1, "mine": 2, "c": 7}, False),
        ("[a, b, c: 2]", {"a": 0, "b": 1, "mine": 3, "c": 2}, True),
    ],
)
def test_a_member_added_by_extend_outlives_the_growth_of_its_type(grown, expected, warns, tmp_path):
    base = write(tmp_path, "base.yaml", "name: b\ntypes: {t: {enum: [a, b]}}")
    root = write(
        tmp_path, "t.yaml", "name: t\ninclude: [base.yaml]\nextend: {types: {t: {enum: [mine]}}}"
    )
    assert gen("lock", root).status == 0
    base.write_text(base.read_text().replace("[a, b]", grown))
    assert gen("lock", base).status == 0
    outcome = gen("lock", root)
    assert (outcome.status, "'mine' loses its pinned number" in outcome.err) == (0, warns)
    assert gen("lock", "--check", root) == (0, "", "")
    assert {each.name: each.value for each in load_database(root).types[0].members} == expected


def test_a_name_that_the_catalogue_has_gained_is_explained(tmp_path):
    root = write(tmp_path, "t.yaml", "name: t\ninclude: [alu.yaml]\nintrinsics: {fadd: {}}")
    assert "the installed definitions have it, so delete or rename this one" in refuse(root)


def test_a_renamed_intrinsic_keeps_its_number_even_once_the_alias_goes(tmp_path):
    def root(entries):
        return write(tmp_path, "t.yaml", f"name: t\nintrinsics: {{{entries}}}\n")

    assert gen("lock", root("iadd: {}, sub: {}")).status == 0
    renamed = root("add: {aliases: [plus, iadd]}, sub: {}, abs: {}")
    assert numbers(renamed) == {"add": 1, "sub": 2, "abs": 3}
    assert gen("lock", "--check", renamed).status == 1
    assert gen("lock", renamed).status == 0
    assert numbers(root("add: {}, sub: {}, iadd: {}")) == {"add": 1, "sub": 2, "iadd": 4}


def test_a_file_that_builds_on_a_renamed_intrinsic_still_means_it(tmp_path):
    base = "name: b\nfacts: {undo: {type: intrinsic}, cost: {type: uint8}}\nintrinsics: {%s}"
    write(tmp_path, "base.yaml", base % "iadd: {}")
    more = "include: [base.yaml]\nextend: {intrinsics: {iadd: {facts: {cost: 3}}}}"
    root = write(
        tmp_path, "t.yaml", f"name: t\n{more}\nintrinsics: {{sub: {{facts: {{undo: iadd}}}}}}"
    )
    assert gen("lock", root).status == 0
    write(tmp_path, "base.yaml", base % "zadd: {aliases: [iadd]}")
    ops = load(root)
    assert (ops["zadd"].number, ops["zadd"].facts, ops["sub"].facts) == (
        1,
        {"cost": 3},
        {"undo": 1},
    )


def test_classes_are_pinned(tmp_path):
    assert gen("lock", database(tmp_path, "op", "classes: {int: x, ref: x}")).status == 0
    grown = load_database(database(tmp_path, "op", "classes: {float: x, ref: x}"))
    assert [(each.name, each.value) for each in grown.classes.members] == [("ref", 2), ("float", 3)]
