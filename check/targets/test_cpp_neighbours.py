"""The C++ header builds after headers that take everyday names, whatever the prefix.

The last tests reach the parts of it that the seeded calls do not.
"""

from pathlib import Path

import pytest
from in_process import gen, save

pytestmark = pytest.mark.slow

STRICT = ("-std=c++17", "-Wall", "-Wextra", "-pedantic", "-Werror", "-fsyntax-only")
DEFINITIONS = """
name: t
flags: {always: ""}
types: {status: {enum: [none, success, bad_value]}, bool_: {bits: {"true": 1}}}
indices: {above: {type: status}}
intrinsics: {convex: {indices: [above]}, load_image: {}, memory_barrier: {}, yield: {}, max: {}}
tables: {complex: {type: status, rules: [then: none]}}
"""
STANDARD_HEADERS = ("array", "iterator", "optional", "string", "vector")
# The kinds of macro that windows.h has.
WINDOWS = """
#define far
#define interface struct
#define small char
#define min(a, b) 0
#define max(a, b) 0
#define ERROR 0
#define Yield()
#define LoadImage LoadImageA
#define MemoryBarrier __faststorefence
"""


def generated(folder, prefix, target="cpp"):
    definitions = save(folder / "t.yaml", DEFINITIONS)
    assert (
        gen("generate", definitions, "--prefix", prefix, "--target", target, "-o", folder)[0] == 0
    )
    return f'#include "{prefix}_intrinsics.hpp"\n'


def test_after_xlib(tmp_path, require):
    if not Path("/usr/include/X11/Xutil.h").exists():
        pytest.skip("X11's headers are not installed")
    uses = """
        static_assert(None == 0 && Always == 2);
        #undef None
        #undef Status
        #undef Complex
        #undef Convex
        static_assert(*t::table::Complex(t::Op::Convex).fixed == t::Status::None);
    """
    program = f"#include <X11/Xlib.h>\n#include <X11/Xutil.h>\n{generated(tmp_path, 't')}{uses}"
    require("g++")(*STRICT, save(tmp_path / "main.cpp", program))


def test_after_windows_h_and_with_prefixes_that_the_library_has_taken(tmp_path, require):
    prefixes = ("t", "far", "_", "NULL", "size_t", "uint32_t", "FILE", "malloc", "defined")
    headers = "".join(generated(tmp_path, prefix) for prefix in prefixes)
    uses = """
        static_assert(t::Op::LoadImage != t::Op::MemoryBarrier && t::Op::Yield != t::Op::Max);
        static_assert(NULL_::num_srcs(NULL_::Op::Max) + size_t_::num_srcs(size_t_::Op::Max) == 0);
        far int restored;
    """
    # As on Windows, the standard library is itself safe from min and max.
    standard = "".join(f"#include <{name}>\n" for name in STANDARD_HEADERS)
    program = standard + WINDOWS + headers + uses
    require("g++")(*STRICT, save(tmp_path / "main.cpp", program))


def test_go_builds_with_a_prefix_that_starts_with_an_underscore(tmp_path, require, go_environment):
    generated(tmp_path, "_", "go")
    save(tmp_path / "go.mod", "module underscore\n\ngo 1.19\n")
    require("go")("build", ".", cwd=tmp_path, env=go_environment)


def test_the_typed_interface_in_the_full_and_the_core_header(tmp_path, require, run):
    """What the drivers do not use: added names, sets as values, a caller's words, both headers."""
    here = Path(__file__).parent
    definitions = here / "databases/corners.yaml"
    assert gen("generate", definitions, "--target", "core,cpp", "-o", tmp_path).status == 0
    require("gcc")("-c", *tmp_path.glob("*.c"), cwd=tmp_path)
    for first in ("hpp", "core.hpp"):
        options = (*STRICT[:-1], "-I.", "-include", f"corners_intrinsics.{first}")
        require("g++")(*options, here / "drivers/corners.cpp", *tmp_path.glob("*.o"), cwd=tmp_path)
        run(tmp_path / "a.out")


def test_cells_that_do_not_fit_a_signed_char_or_a_byte(tmp_path, require):
    ops = "".join(f"  o{n}: {{facts: {{wide: {n}, narrow: {n % 200}}}}}\n" for n in range(300))
    text = f"name: t\nfacts: {{wide: {{type: int32}}, narrow: {{type: int32}}}}\nintrinsics:\n{ops}"
    assert gen("generate", save(tmp_path / "t.yaml", text), "--target=cpp", "-o", tmp_path)[0] == 0
    uses = "".join(
        f"static_assert(fact::Wide(Op::O{n}) == {n} && fact::Narrow(Op::O{n}) == {n % 200});\n"
        for n in range(300)
    )
    program = f'#include "t_intrinsics.hpp"\nusing namespace t;\n{uses}'
    require("g++")(*STRICT, save(tmp_path / "main.cpp", program))
