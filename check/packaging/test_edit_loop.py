"""With the `core` target, an edit to the definitions recompiles only what it must."""

import re
import sys

import pytest

DEFINITIONS = """\
name: jit
flags: {PURE: An old flag.}
types:
  speed: {doc: An old type., enum: [slow, fast]}
facts:
  cheap: {type: bool, default: false, doc: An old fact.}
context:
  eager: {type: bool, doc: An old setting.}
tables:
  inlines: {type: bool, doc: An old table., rules: [then: facts.cheap]}
  hoists: {type: bool, rules: [then: context.eager]}
intrinsics:
  add: {doc: An old intrinsic., facts: {cheap: true}}
  call: {facts: {cheap: false}}
  copy: {facts: {cheap: true}}
  drop: {facts: {cheap: true}}
"""
SOURCES = {
    "core_user.c": """\
#include "jit_intrinsics.core.h"
#include <stdio.h>

int is_labelled(jit_op op), inlines_in_cpp(jit_op op);

int main(void)
{
    for (unsigned op = 1; op < jit_opcode_limit(); op++)
        printf("%d%d%d ", jit_op_inlines((jit_op)op, false), is_labelled((jit_op)op),
               inlines_in_cpp((jit_op)op));
    return puts(jit_fingerprint()) < 0;
}
""",
    "full_user.c": """\
#include "jit_intrinsics.core.h"
#include "jit_intrinsics.h"
#include <string.h>

int is_labelled(jit_op op)
{
    switch (op) {
    JIT_CASES_INLINES_TRUE: return strcmp(JIT_FINGERPRINT, jit_fingerprint()) == 0;
    default: return 0;
    }
}
""",
    "cpp_user.cpp": """\
#include "jit_intrinsics.core.hpp"

extern "C" int inlines_in_cpp(jit_op op) { return *jit::table::Inlines(jit::Op(op)).fixed; }
""",
    "Makefile": """\
CXXFLAGS = -std=c++17 -Wall -Wextra -pedantic -Werror -MMD
CFLAGS = -std=c11 -Wall -Wextra -pedantic -Werror -MMD
objects = core_user.o cpp_user.o full_user.o jit_intrinsics.o jit_intrinsics.cells.o
jit: $(objects)
\t$(CXX) $^ -o $@
$(objects): | jit_intrinsics.h jit_intrinsics.core.h jit_intrinsics.core.hpp
include $(RULES)
$(eval $(call intrinsic_gen,.,jit,core c cpp,jit.yaml))
-include $(objects:.o=.d)
""",
    "CMakeLists.txt": """\
cmake_minimum_required(VERSION 3.20)
project(jit C CXX)
set(CMAKE_CXX_STANDARD 17)
add_executable(libintrinsics::intrinsic-gen IMPORTED)
set_target_properties(libintrinsics::intrinsic-gen PROPERTIES IMPORTED_LOCATION ${INTRINSIC_GEN})
include(${RULES})
add_executable(jit core_user.c cpp_user.cpp full_user.c)
intrinsic_gen_generate(jit PREFIX jit TARGETS core cpp DEFS jit.yaml)
""",
    "meson.build": """\
project('jit', 'c', 'cpp', default_options: ['cpp_std=c++17'])
intrinsic_gen = find_program('intrinsic-gen')
@RECIPE@
executable('jit', 'core_user.c', 'cpp_user.cpp', 'full_user.c', library_files)
""",
}


@pytest.fixture(params=["make", "Ninja", "Unix Makefiles", "meson"])
def build(request, require, source_dir, tmp_path):
    """Builds with these definitions, and gives the names of the files that were compiled."""
    manual = (source_dir / "docs/using/build-systems.md").read_text()
    recipe = re.search(r"(?s)library_files = .*?(?=```)", manual)[0].replace("defs/", "")
    for name, text in SOURCES.items():
        (tmp_path / name).write_text(text.replace("@RECIPE@", recipe))
    generator = tmp_path / "intrinsic-gen"
    generator.write_text(
        f'#!/bin/sh\nexec "{sys.executable}" "{source_dir}/generator/intrinsic-gen" "$@"\n'
    )
    generator.chmod(0o755)
    if request.param == "meson":
        (tmp_path / "jit.yaml").touch()
        require("meson")("setup", "out", cwd=tmp_path)
        (tmp_path / "jit").symlink_to("out/jit")
        command = ("ninja", "-v", "-C", "out")
    elif request.param != "make":
        rules = source_dir / "packaging/libintrinsics-generate.cmake"
        settings = (f"-DRULES={rules}", f"-DINTRINSIC_GEN={generator}")
        require("cmake")(f"-G{request.param}", *settings, ".", cwd=tmp_path)
        command = ("cmake", "--build", ".", "--verbose")
    else:
        rules = source_dir / "packaging/intrinsic-gen.mk"
        command = ("make", "--no-silent", f"RULES={rules}", f"INTRINSIC_GEN={generator}")

    def build_with(definitions):
        (tmp_path / "jit.yaml").write_text(definitions)
        log = require(command[0])(*command[1:], cwd=tmp_path).stdout
        return set(re.findall(r"(?m) -c .*?([\w.]+)\.c(?:pp)?$", log))

    return build_with


@pytest.mark.slow
def test_each_edit_recompiles_only_what_it_must(build, run, tmp_path):
    def printed():
        return run(tmp_path / "jit").stdout.rsplit(" ", 1)

    core_users = {"core_user", "cpp_user"}
    everything = {*core_users, "full_user", "jit_intrinsics", "jit_intrinsics.cells"}
    assert build(DEFINITIONS) == everything
    answers, fingerprint = printed()
    assert answers == "111 000 111 111"

    longer = "A new /* odd */ and" + " very" * 30 + " long"
    text = DEFINITIONS.replace("An old", longer)
    assert build(text) == {"full_user"}

    text = text.replace("cheap: false", "cheap: true")
    assert build(text) == {"full_user", "jit_intrinsics.cells"}
    assert printed()[0] == "111 111 111 111"
    assert printed()[1] != fingerprint

    text = text.replace("then: context", "then: not context")
    assert build(text) == everything - core_users
    assert build(text + "  exit: {}\n") == everything
    assert printed()[0] == "111 111 111 111 000"


def test_our_own_code_includes_only_the_core_headers(source_dir):
    sources = (source_dir / "libintrinsics").rglob("*.[ch]")
    pattern = re.compile(r'#include [<"](intrinsics/\S+|\w+_intrinsics\.\S+)[>"]')
    included = {name for path in sources for name in pattern.findall(path.read_text())}
    assert included == {"intrinsics/core.h", "alu_intrinsics.core.h"}
