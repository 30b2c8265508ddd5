"""What the scanner takes for a list, and what it refuses to take for a whole one."""

import time

import pytest
from audit_support import COMPILER
from hypothesis import given, settings
from hypothesis import strategies as st

from intrinsic_gen.audit.attachment import Attachments
from intrinsic_gen.audit.comments import read_comments
from intrinsic_gen.audit.scanning.naming import Naming, Pattern
from intrinsic_gen.audit.scanning.scanner import scan

NAMES = ["a", "b", "c", "d", "load_ssbo", "get_2d"]


def scanned(text, file="x.cpp", patterns=("OP_{NAME}", "Op::{Name}")):
    naming = Naming([*map(Pattern.parse, patterns)], NAMES, {}, {"VM_CASES_SOME": ["c", "d"]})
    return scan(file, file, text, naming)


def lists(text, *arguments):
    """Each list as the names of its arms: `a b|c`."""
    found = [each for _, each in scanned(text, *arguments).lists()]
    assert [each.doubt for each in found if each.doubt] == []
    arms = [each.arms or [each] for each in found]
    return ["|".join(" ".join(sorted(arm.names)) for arm in each) for each in arms]


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("switch (x) { case OP_A: case OP_B: f(); break; case OP_C: g(); }", ["a b|c"]),
        (
            "switch (x) { case OP_A: FALLTHROUGH; case OP_B: [[fallthrough]]; case OP_C:; }",
            ["a b c"],
        ),
        ("switch (x) { case OP_A: { case OP_B: f(); } }", ["a|b"]),
        ("switch (x) { case OP_A: switch (y) { case 1: break; } case OP_B: ; }", ["a|b"]),
        ("switch (x) { case (int)OP_A: case static_cast<int>(ir::Op::B): ; }", ["a b"]),
        ("switch (x) { case OP_A: VM_CASES_SOME: f(); }", ["a c d"]),
        ("switch (x) { case OP_A: LOG(1); break; default: UNREACHABLE(); }", ["a"]),
        ("switch (x) { case Op::LoadSSBO: case Op :: Get2D: ; }", ["get_2d load_ssbo"]),
        ("switch (x) { case Other::A: case Other::B: ; }", []),
        ('f("case OP_A:", \'"\'); /* x == OP_B */ // x == OP_C \\\n x == OP_D', []),
        ('f(R"x( " x == OP_A )" )x", 1\'000); return x == OP_B;', ["b"]),
        ("return x == OP_A || (x == OP_B && f(y)) || OP_C == x;", ["a b c"]),
        ("if (i->op != OP_A && i->op != (OP_B)) return;", ["a b"]),
        ("return x == OP_A && y == OP_B;", ["a", "b"]),
        ("if (x == OP_A) f(); else if (x == OP_B || x == OP_C) { g(); } else h();", ["a|b c"]),
        ("if (x == OP_A) return 1;\nif (x == OP_B) { return 2; }", ["a|b"]),
        ("if (x == OP_A || x == OP_B) f();\nif (x == OP_C) g();", ["a b", "c"]),
        ("return make<Op::A>(x) + is<T, Op::B>(y);", []),
        ("static const int pure[] = {OP_A, OP_B};", ["a b"]),
        ("static const int cost[] = {[OP_A] = 1, [OP_B] = 2};", ["a b"]),
        ("static const struct row rows[] = {{OP_A, 1}, {OP_B, 2}};", ["a b"]),
        ("return is_one_of(x, OP_A, OP_B, OP_C);", ["a b c"]),
        ("return cost[OP_A] + cost[OP_B];", []),
        ("enum op {OP_A, OP_B};", []),
        ("switch (x) {\n#if 0\ncase OP_A:\n#else\ncase OP_B:\n#endif\n; }", ["b"]),
        ("switch (x) {\n#ifdef X\ncase OP_A: {\n#else\ncase OP_B: {\n#endif\n} }", ["a|b"]),
        ("#define C(n) case OP_##n\nswitch (x) { C(A): C(B): ; }", ["a b"]),
        ("#define C(n) case Op::n:\n#define D C(A) \\\n C(B)\nswitch (x) { D ; }", ["a b"]),
        ("#define ALL(X) X(A) X(B)\n#define C(n) case OP_##n:\nswitch (x) { ALL(C) ; }", ["a b"]),
        ("#define IS(o) (x == (o))\nreturn IS(OP_A) || IS(OP_B);", ["a b"]),
        ("#define S(...) __VA_ARGS__\nswitch (x) { S(case OP_A: f(1, 2);) }", ["a"]),
        (
            "#define C case OP_A\n#undef C\n#define C case OP_B\nswitch (x) { C: ; }",
            ["a", "b", "b"],
        ),
        ("#define OP_A OP_A\nreturn x == OP_A;", ["a", "a"]),
        ("using enum ir::Op; switch (x) { case A: case B: ; }", ["a b"]),
        ("using K = ir::Op; return x == K::A || x == K::B;", ["a b"]),
    ],
)
def test_lists_of_c_and_cpp(code, expected):
    found = lists(f"int f(void)\n{{\n{code}\n}}\n")
    definitions = ["a b"] if "#define D" in code else []
    assert sorted(found) == sorted(expected + definitions)


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("match x { Op::A | Op::B => 1, Op::C => { 2 } | Op::D => 3, _ => 0 }", ["a b|c|d"]),
        ("match &x { Op::A(n) | Op::B { n, .. } if n > 1 => f(a, b), other => 0 }", ["a b"]),
        ("match x { #[cfg(y)] Op::A => if y { 1 } else { 2 } Op::B => 3 }", ["a|b"]),
        ("match (x, 1) { (Op::A | Op::B, _) => 1, (_, 2) => 0 }", ["a b"]),
        ("match x { Some(k @ (Op::A | Op::B)) => 1, Some(_) | None => 0 }", ["a b"]),
        ("matches!(x, Op::A | Op::B if y) || x == Op::C", ["a b c"]),
        ("if let Op::A | Op::B = x { f() } else if let Op::C = x { g() }", ["a b|c"]),
        ("let Op::A { n } = x else { return };", ["a"]),
        ("[Op::A, Op::B].contains(&x)", ["a b"]),
        ("use Op::*; match x { A | B => 1, _ => 0 }", ["a b"]),
        ("let y = Op::A; if z { Op::B } else { Op::C }", []),
        ("f::<'a>('{', r#\"x == Op::A \" \"#); /* /* */ x == Op::B */ x == Op::C", ["c"]),
        ("macro_rules! m { ($n:ident) => { Op::$n | Op::B } } match x { m!(A) => 1 }", ["a b"]),
        ("macro_rules! m { ($($n:ident),*) => { $(Op::$n)|* }; } matches!(x, m!(A, C))", ["a c"]),
    ],
)
def test_lists_of_rust(code, expected):
    assert lists(f"fn f() {{\n{code}\n}}\n", "x.rs") == expected


def test_self_is_the_enum_only_in_its_own_impl():
    method = "{ fn f(self) -> bool { matches!(self, Self::A | Self::B) } }"
    assert lists(f"impl Cost for Op {method} impl From<Op> for Other {method}", "x.rs") == ["a b"]


@pytest.mark.parametrize(
    ("pattern", "first", "second"),
    [
        ("k{Name}", "kA", "ns::kLoadSsbo"),
        ("{Name}Inst", "AInst", "LoadSSBOInst"),
        ("{NAME}", "A", "LOAD_SSBO"),
        ("ir::Kind::{name}", "ir::Kind::a", "Kind::load_ssbo"),
    ],
)
def test_other_patterns(pattern, first, second):
    code = f"void f() {{ switch (x) {{ case {first}: case {second}: g(b, c == d); }} }}"
    assert lists(code, "x.cpp", [pattern]) == ["a load_ssbo"]


@pytest.mark.parametrize(
    ("file", "code", "cause"),
    [
        ("x.c", "return x >= OP_A && x <= OP_C;", "range"),
        ("x.c", "return (unsigned)(x - OP_A) < 3;", "range"),
        ("x.c", "return x == OP_A || x > LAST;", "range"),
        ("x.c", "switch (x) { case OP_A ... OP_C: ; }", "range"),
        ("x.c", "switch (x) { case OP_A: case 7: ; }", "'7'"),
        ("x.c", "switch (x) { case OP_A: MORE(b): ; }", "'MORE'"),
        ("x.c", "switch (x) { case OP_A: MORE return 1; }", "'MORE'"),
        ("x.c", "switch (x) { case OP_A: break; MORE(b); }", "'MORE'"),
        ("x.c", 'switch (x) { case OP_A:\n#include "more.def"\n; }', "#include"),
        ("x.c", "return x == OP_A || x == ALIAS;", "'ALIAS'"),
        ("x.c", "return x == OP_A || is_load(x);", "is_load()"),
        ("x.c", "return x == OP_A || x != OP_B;", "mixes"),
        ("x.c", "SWITCH(x) { case OP_A: ; }", "no 'switch'"),
        ("x.c", "switch (x) { case OP_A: { ; }", "balance"),
        ("x.c", "switch (x) { case OP_A: ; } }", "balance"),
        ("x.rs", "match x { Op::A..=Op::C => 1 }", "range"),
        ("x.rs", "(Op::A as u8..Op::C as u8).contains(&x)", "range"),
        ("x.rs", "x as u8 >= Op::B as u8", "range"),
        ("x.rs", "match x { Op::A | LOADS => 1 }", "'LOADS'"),
        ("x.rs", "match x { Op::A => 1, loads!() => 2 }", "'loads'"),
        ("x.rs", "macro_rules! m { (1) => { Op::A }; (2) => { Op::B } } m!(1)", "'m'"),
    ],
)
def test_what_may_hide_members_is_doubted(file, code, cause):
    found = [each for _, each in scanned(f"fn f() {{\n{code}\n}}\n", file).lists()]
    assert found
    assert all(cause in each.doubt for each in found)


@pytest.mark.parametrize(
    ("before", "after", "name"),
    [
        ("static struct x *\nlower(struct y *y)", "", "lower"),
        ("template <class T = int> auto Pass<T>::run(T t) const -> bool", "", "Pass<T>::run"),
        (
            'extern "C" { namespace n { class C : B { int get() noexcept(true) OVERRIDE(1)',
            "};}}",
            "get",
        ),
        ("C::C(int y) : a(y), b{y}, c(1)", "", "C::C"),
        ("bool operator()(int x) const", "", "operator"),
        ("__attribute__((cold)) void per_arch(lower)(int x)", "", "per_arch(lower)"),
        ("static auto check = [](int x)", ";", "check"),
    ],
)
def test_functions_are_named(before, after, name):
    (function,) = scanned(f"int g;\n{before} {{ return x == OP_A; }}{after}").functions
    assert function.name == name


def test_a_nested_list_knows_what_can_come_to_it():
    code = """void f() { switch (x) {
        case OP_A: g();
        case OP_B: if (x == OP_A) h(); break;
        case OP_C: { if (x == OP_C) h(); if (y == OP_C) h(); return; }
        default: report(x == OP_D); abort(); } }"""
    whole, *nested = (each for _, each in scanned(code).lists())
    assert whole.is_exhaustive
    assert [(each.within, each.outside) for each in nested] == [
        ({"a", "b"}, set()),
        ({"c"}, set()),
        (None, set()),
        (None, {"a", "b", "c"}),
    ]


def test_unknown_names_are_only_those_in_a_list():
    code = "void f(OP_TYPE *t) { if (x == OP_A || x == OP_NEW_ONE) g(y == OP_SIZE(t), OP_MAX); }"
    assert [each.unknown for _, each in scanned(code).lists()] == [{"new_one"}]


@pytest.mark.parametrize("file", ["x.c", "x.rs"])
@pytest.mark.parametrize(
    "piece",
    ["{", "(", "}", "/*", 'R"(', "#if A\n{", "#else\n", "case OP_A:", "x == OP_A ||", "a::", "a"],
)
def test_a_long_repetition_takes_no_long_time(file, piece):
    start = time.process_time()
    source = scanned(f"x == OP_B; {piece * 5_000} switch (x) {{ case OP_A: ; }}", file)
    assert any("b" in function.names for function in source.functions)
    assert time.process_time() - start < 3


def test_a_macro_that_doubles_for_ever_is_given_up(monkeypatch):
    monkeypatch.setattr("intrinsic_gen.audit.scanning.macros.MAX_EXPANDED_TOKENS", 2_000)
    macros = "".join(f"#define M{n}(x) M{n + 1}(x) M{n + 1}(x)\n" for n in range(50))
    source = scanned(f"{macros}#define M50(x) case OP_##x:\nvoid f() {{ switch (x) {{ M0(A); }} }}")
    assert all(each.doubt for _, each in source.lists())
    assert list(source.lists())


FRAGMENTS = [
    *"{}()[];:,|\"'\\#<>!=$\n\r`",
    *["switch (x) {", "case ", "default:", "match x {", "=>", "matches!(", "if ", "else ", "let "],
    *[
        "OP_A",
        "Op::B",
        "OP_NEW",
        "VM_CASES_SOME",
        "==",
        "!=",
        "||",
        "..",
        "::",
        "##",
        "as ",
        "M(",
        "M",
    ],
    *["\n#define M(", "\n#define M ", "\n#if 0\n", "\n#else\n", "\n#endif\n", "macro_rules! M {"],
    *["/*", "*/", "//", "/* intrinsics: ", "; except a: ", "enum ", "impl Op {", "break;", "$("],
]
SAMPLES = [path.read_text() for path in sorted(COMPILER.glob("*/*"))]
EDITS = st.lists(
    st.tuples(st.floats(0, 1), st.integers(0, 20), st.sampled_from(FRAGMENTS)), max_size=30
)


def assert_sound(text, file):
    source = scanned(text, file)
    assert len(source.code) == len(source.text) == len(text)
    for _, whole in source.lists():
        for each in whole.with_arms():
            assert 0 <= each.start < len(text)
            assert each.names <= whole.names <= set(NAMES)
    for comment in read_comments(source):
        assert comment.span[0] <= comment.predicate_offset <= comment.span[1]
        Attachments(source).of_comment(comment.span)


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.sampled_from(["", *SAMPLES]), EDITS, st.sampled_from(["x.c", "x.rs"]))
def test_any_text_is_scanned(text, edits, file):
    for where, length, fragment in edits:
        at = int(where * len(text))
        text = text[:at] + fragment + text[at + length * (len(text) > 200) :]
    assert_sound(text, file)
