"""Each stated limit is exact and refused quickly, and below the limits cost grows linearly."""

import resource
import sys

import pytest
from generator_support import load, load_database, write

from intrinsic_gen.targets import TARGETS, render
from intrinsic_gen.targets.common.prose import Scope

HEAD = "name: t\ncontext: {n: {type: int64}, known: {type: bool, of: source}}\n"


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (512 << 20, 512 << 20))
    resource.setrlimit(resource.RLIMIT_CPU, (30, 30))


def mapping(key, count, value="{}"):
    return "{" + ", ".join(f"{key}{n}: {value}" for n in range(count)) + "}"


def rule(expression, type_="bool", op="{}"):
    table = f'{{type: {type_}, rules: [then: "{expression}"]}}'
    return f"{HEAD}intrinsics: {{op: {op}}}\ntables: {{t: {table}}}\n"


def family(variants, members):
    named = mapping("v", variants, '{name: "{member}_{variant}"}')
    return f"{HEAD}families: {{f: {{variants: {named}, members: {mapping('m', members)}}}}}\n"


def nested_includes(depth, folder):
    for level in range(1, depth + 1):
        write(folder, f"{level}.yaml", f"include: {level + 1}.yaml" if level < depth else "")
    return HEAD + "include: 1.yaml\n"


def merges(depth):
    """Nests mappings `depth` deep, counting the file's own."""
    return HEAD + "flags: " + "{<<: " * (depth - 2) + "{}" + "}" * (depth - 2)


def aliased_nodes(count):
    """A sound file of `count` nodes, nearly all of them empty mappings merged through aliases."""
    thousands, rest = divmod(count - 7 - 1000, 1000)
    items = [
        "{<<: &a [" + ", ".join(["{}"] * 997) + "]}",
        *["{<<: *a}"] * thousands,
        *["{}"] * rest,
    ]
    return "name: t\nflags: {<<: [" + ", ".join(items) + "]}"


def answer_nodes(count):
    """An `or` of comparisons, which have three nodes each, and of one-node sources."""
    comparisons, rest = divmod(count - 1, 3)
    rules = [f"{{when: context.n == {n}, then: true}}" for n in range(comparisons)]
    rules += [f"{{when: context.b{n}, then: true}}" for n in range(rest)]
    return (
        "name: t\nintrinsics: {op: {}}\ncontext: {n: {type: int64}, b0: {type: bool}}\n"
        f"tables: {{t: {{type: bool, rules: [{', '.join(rules)}, then: false]}}}}"
    )


def sources(count):
    return "{srcs: [" + ", ".join(f"s{n}: 1" for n in range(count)) + "]}"


def chained_conditions(count):
    ops = [
        f"op{n:03}: {{facts: {{next: op{n + 1:03}, c: facts.next.facts.c}}}}"
        for n in range(count - 1)
    ]
    return (
        f"{HEAD}facts: {{next: {{type: intrinsic}}, c: {{type: condition}}}}\n"
        f"intrinsics: {{{', '.join(ops)}, op{count - 1:03}: {{facts: {{c: true}}}}}}"
    )


# The limit, how messages give it, and a function from a size and a folder to a root file.
LIMITS = {
    "file": (32 << 20, "32 MiB", lambda n, _: HEAD + "#" * (n - len(HEAD))),
    "nodes": (4_000_000, "4,000,000 nodes", lambda n, _: aliased_nodes(n)),
    "yaml depth": (64, "64", lambda n, _: merges(n)),
    "include depth": (64, "64", nested_includes),
    "intrinsics": (65_534, "65,534", lambda n, _: f"{HEAD}intrinsics: {mapping('op', n)}"),
    "flags": (32, "32 flags", lambda n, _: f"{HEAD}flags: {mapping('F', n, 'x')}"),
    "sources": (255, "255 sources", lambda n, _: f"{HEAD}intrinsics: {{op: {sources(n)}}}"),
    "name": (255, "255 characters", lambda n, _: f"{HEAD}intrinsics: {{{'x' * n}: {{}}}}"),
    "expression": (16 << 10, "16 KiB", lambda n, _: rule("true or" + " " * (n - 11) + "true")),
    "operators": (100, "100", lambda n, _: rule("not " * (n - 1) + "true")),
    "parentheses": (100, "100", lambda n, _: rule("(" * n + "true" + ")" * n)),
    "answer": (10_000, "10,000 nodes", lambda n, _: answer_nodes(n)),
    "reading depth": (64, "64", lambda n, _: chained_conditions(n)),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", LIMITS)
def test_limit_is_exact(intrinsic_gen, tmp_path, name):
    limit, wording, make = LIMITS[name]
    root = tmp_path / "t.yaml"
    root.write_text(make(limit, tmp_path))
    assert intrinsic_gen("check", root, preexec_fn=cap).stderr == ""
    root.write_text(make(limit + 1, tmp_path))
    shown = intrinsic_gen("check", root, status=1, preexec_fn=cap).stderr
    assert shown.count("error:") == 1
    assert f"limit of {wording}" in shown


def doubling_aliases(first):
    levels = [f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]" for n in range(1, 50)]
    return "\n".join([f"a0: &a0 {first}", *levels])


def doubling_tables():
    then = "tables.t{0} * tables.t{0}"
    tables = [f"t{n + 1}: {{type: int64, rules: [then: {then.format(n)}]}}" for n in range(60)]
    first = "t0: {type: int64, rules: [then: context.n]}"
    return f"{HEAD}intrinsics: {{op: {{}}}}\ntables: {{{first}, {', '.join(tables)}}}"


def nested_loops():
    clauses = " ".join(f"for s{n} in srcs" for n in range(40))
    return rule(f"any(s0.known {clauses})", op=sources(8))


FAR_BEYOND = {
    "brackets": lambda: "flags: " + "[" * 1_000_000,
    "block lists": lambda: "flags:\n" + "- " * 1_000_000,
    "aliased nodes": lambda: doubling_aliases("x"),
    "aliased text": lambda: doubling_aliases("x" * 1_000_000),
    "family": lambda: family(3000, 3000),
    "signs": lambda: rule("-" * 16_000 + "1", "int64"),
    "sum": lambda: rule("1" + "+1" * 8000, "int64"),
    "choices": lambda: rule("1 if true else " * 1000 + "1", "int64"),
    "attributes": lambda: rule("dest" + ".x" * 8000),
    "inlined tables": doubling_tables,
    "nested loops": nested_loops,
    "loop clauses": lambda: rule(
        "any(true " + " ".join(f"for s{n} in srcs" for n in range(900)) + ")"
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", FAR_BEYOND)
def test_far_beyond_a_limit_is_one_clear_refusal(intrinsic_gen, tmp_path, name):
    root = write(tmp_path, "t.yaml", FAR_BEYOND[name]())
    shown = intrinsic_gen("check", root, status=1, preexec_fn=cap).stderr
    assert shown.count("error:") == 1
    assert "the limit of" in shown
    assert len(shown) < 2000


def test_an_endless_file_is_refused(intrinsic_gen):
    assert "32 MiB" in intrinsic_gen("check", "/dev/zero", status=1, preexec_fn=cap).stderr


@pytest.mark.slow
def test_thousands_of_misspellings_take_no_longer_than_a_few(intrinsic_gen, tmp_path):
    ops = ", ".join(f"load_{n}: {{facts: {{like: laod_{n}}}}}" for n in range(14_000))
    root = write(
        tmp_path, "t.yaml", f"{HEAD}facts: {{like: {{type: intrinsic}}}}\nintrinsics: {{{ops}}}"
    )
    shown = intrinsic_gen("check", root, status=1, preexec_fn=cap).stderr
    assert "did you mean 'load_0'?" in shown
    assert shown.endswith("13,000 more diagnostics are not shown\n")


def distinct_intrinsics(count):
    """No two are alike, so nothing is shared."""
    ops = [
        f"op{n}: {{srcs: [a: 1, b: vec], facts: {{cost: {n}, like: op{n}}}}}" for n in range(count)
    ]
    return (
        f"{HEAD}facts: {{cost: {{type: int32}}, like: {{type: intrinsic, inverse: of}}}}\n"
        "tables: {t: {type: int64, rules: [then: facts.like.facts.cost * context.n]}}\n"
        f"intrinsics: {{{', '.join(ops)}}}"
    )


def chained_tables(count):
    tables = [f"t{n}: {{type: bool, rules: [then: not tables.t{n + 1}]}}" for n in range(count)]
    last = f"t{count}: {{type: bool, rules: [then: true]}}"
    return f"{HEAD}intrinsics: {{op: {{}}}}\ntables: {{{', '.join(tables)}, {last}}}"


def large_enum(count):
    return (
        f"{HEAD}types: {{e: {{enum: [{', '.join(f'm{n}' for n in range(count))}]}}}}\n"
        "facts: {x: {type: e}}\ntables: {t: {type: e, rules: [then: facts.x]}}\n"
        f"intrinsics: {{{', '.join(f'op{n}: {{facts: {{x: m{n}}}}}' for n in range(count))}}}"
    )


def many_roles(count):
    """Each intrinsic has a source that is no role, and so is looked for among them."""
    ops = ", ".join(f"op{n}: {{srcs: [src_{n}_x: 1]}}" for n in range(count))
    roles = ", ".join(f"use_{n}_x: A role." for n in range(count))
    return f"{HEAD}roles: {{{roles}}}\nintrinsics: {{{ops}}}"


def many_variants(count):
    return family(count, 2)


def only_lists(count):
    members = ", ".join(f"m{n}: {{only: [v{n}]}}" for n in range(count))
    return f"{HEAD}families: {{f: {{variants: {mapping('v', count)}, members: {{{members}}}}}}}"


def steps(work, *arguments):
    """Counts the lines of Python that run, which unlike time is the same on a busy machine."""
    lines = 0

    def count(*_):
        nonlocal lines
        lines += 1
        return count

    before = sys.gettrace()
    sys.settrace(count)
    try:
        work(*arguments)
    finally:
        sys.settrace(before)
    return lines


def many_members(count):
    return family(4, count)


GROWING = [many_roles, chained_tables, many_variants, only_lists]


@pytest.mark.parametrize(
    "make", [distinct_intrinsics, large_enum, answer_nodes, many_members, *GROWING]
)
def test_ten_times_the_input_costs_at_most_twelve_times_the_work(tmp_path, make):
    small, large = (steps(load, write(tmp_path, "t.yaml", make(n))) for n in (100, 1000))
    assert 4 * small < large <= 12 * small


@pytest.mark.parametrize("make", GROWING)
def test_ten_times_the_input_adds_at_most_twelve_times_the_output(tmp_path, make):
    databases = [load_database(write(tmp_path, f"{n}.yaml", make(n))) for n in (100, 120, 300)]
    # The export lists all of its siblings under each intrinsic.
    exempt = ("json",) if make is many_variants else ()
    for target in sorted(set(TARGETS) - {"c", *exempt}):  # `core` has all of the C.
        base, small, large = (len("".join(render(target, db).values())) for db in databases)
        assert large - base <= 12 * (small - base), target


def test_a_name_that_collides_is_not_tried_against_all_that_collided_before():
    def claim(count):
        scope = Scope(["Load_"])
        names = [scope.claim("Load") for _ in range(count)]
        assert names[:3] == ["Load", "Load__", "Load___"]

    assert steps(claim, 1000) <= 12 * steps(claim, 100)
