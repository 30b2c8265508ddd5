"""Host-bound code where the library cannot be the judge: its text, and what only the host has."""

from pathlib import Path

import pytest
from in_process import gen, save

SMALL = Path(__file__).with_name("small.yaml")
STRICT = ("-Wall", "-Wextra", "-pedantic", "-Werror")
HEADER = """
#include <stdbool.h>
enum code { OP_SPLIT = 7, OP_PUT = 3, OP_LOAD = 40, OP_COUNT, EXTRA_OPCODES };
enum scope { DEVICE, CLUSTER, GROUP, LANE };
struct value { bool known; };
struct op { enum code code; enum scope scope; const struct value *args[3]; };
"""
HOST = """
name: bound
include: [ir.h, <limits.h>]
call: const struct op *op
function: op_{name}
tables: {writes: {}, order: {parameters: [int opcode]}, wide: {}, masked: {}, opposite: {}}
opcode: {value: op->code, member: "OP_{NAME}", except: {store: OP_PUT}, others: [OP_COUNT]}
index: op->{name}
src:
  present: op->args[{n}] != 0
  context: {constant: "op->args[{n}]->known"}
types:
  scope: {member: "{NAME}"}
"""


LOOKED_UP = HOST.replace("{}", "{lookup: true}").replace(
    "others:", "type: enum code, count: 42, none: OP_COUNT, others:"
)
both_forms = pytest.mark.parametrize(
    "project", [HOST, LOOKED_UP], ids=["switch", "lookup"], indirect=True
)


@pytest.fixture
def project(tmp_path, request):
    save(tmp_path / "ir.h", HEADER)
    host = save(tmp_path / "host.yaml", getattr(request, "param", HOST))
    assert gen("generate", SMALL, "--host", host, "-o", tmp_path) == (0, "", "")
    return tmp_path


@both_forms
@pytest.mark.parametrize("compiler", ["gcc", "clang"])
def test_the_compiler_finds_an_opcode_that_the_database_lacks(project, require, compiler):
    command = (*STRICT, "-fsyntax-only", "bound.c")
    require(compiler)("-DEXTRA_OPCODES=", *command, cwd=project)
    result = require(compiler)("-DEXTRA_OPCODES=OP_NEW", *command, cwd=project, status=1)
    assert "OP_NEW" in result.stderr
    assert "switch" in result.stderr


@both_forms
def test_a_cpp_client_gets_safe_answers_for_what_only_the_host_has(project, require, run):
    save(
        project / "main.cpp",
        """
        #include <cassert>
        #include "bound.h"
        int main()
        {
            const op load{OP_LOAD, LANE, {}}, stranger{OP_NEW, LANE, {}};
            assert(!op_writes(&load) && op_writes(&stranger));
            assert(op_order(&load, 0) == BOUND_ORDER_FREE);
            assert(op_order(&stranger, 0) == BOUND_ORDER_FIXED);
            assert(op_opposite(&load) == OP_PUT && op_opposite(&stranger) == NONE);
            const op in_a_gap{code(5), LANE, {}};
            assert(op_writes(&in_a_gap));

            const op to_cluster{OP_LOAD, CLUSTER, {}}, to_device{OP_LOAD, DEVICE, {}};
            assert(!op_wide(&load) && op_wide(&to_device) && op_wide(&to_cluster));

            // A source that the call lacks is not followed, and has the default.
            const value known{true};
            const op plain{OP_PUT, LANE, {}}, masked{OP_PUT, LANE, {nullptr, nullptr, &known}};
            assert(op_masked(&plain) && !op_masked(&masked));
        }
        """,
    )
    require("gcc")("-DEXTRA_OPCODES=OP_NEW", "-c", "bound.c", cwd=project)
    none = "OP_COUNT" if "none:" in (project / "host.yaml").read_text() else "-1"
    require("g++")(
        "-DEXTRA_OPCODES=OP_NEW", f"-DNONE={none}", *STRICT, "main.cpp", "bound.o", cwd=project
    )
    run(project / "a.out")


def test_the_code_reads_as_a_person_would_write_it(project):
    source = (project / "bound.c").read_text()
    assert source[source.index("bool op_writes") :].startswith("""\
bool op_writes(const struct op *op)
{
    switch (op->code) {
    case OP_PUT:
        return true;

    case OP_LOAD:
    case OP_SPLIT:
        return false;

    case OP_COUNT:
        break;
    }
    /* An opcode that the database lacks gets the safe answer. */
    return true;
}
""")
    assert str(project) not in source + (project / "bound.h").read_text()


def test_renumbering_the_database_changes_nothing(project):
    before = (project / "bound.c").read_text()
    text = SMALL.read_text().replace("[lane, group, device]}", "{lane: 5, group: 9, device: 12}}")
    renumbered = save(project / "small.yaml", text)
    save(project / "small.lock", "format: 1\nopcodes: {store: 9, split: 4, load: 70}\n")
    assert gen("generate", renumbered, "--host", project / "host.yaml", "-o", project).status == 0
    assert (project / "bound.c").read_text() == before


def test_a_limit_that_is_a_constant_of_the_host(project, require):
    host = save(project / "host.yaml", HOST + "limits: {srcs: MOST_SRCS}")
    assert gen("generate", SMALL, "--host", host, "-o", project).status == 0
    command = ("-DEXTRA_OPCODES=", *STRICT, "-fsyntax-only", "bound.c")
    require("gcc")("-DMOST_SRCS=3", *command, cwd=project)
    refusal = require("gcc")("-DMOST_SRCS=2", *command, cwd=project, status=1)
    assert "store needs 3 sources" in refusal.stderr


def test_the_depfile_names_the_host_file(project):
    depfile = project / "bound.d"
    gen("generate", SMALL, "--host", project / "host.yaml", "-o", project, "--depfile", depfile)
    outputs, inputs = depfile.read_text().split(":")[:2]
    assert outputs.split() == [str(project / "bound.h"), str(project / "bound.c")]
    assert {str(SMALL), str(project / "host.yaml")} <= set(inputs.split())


def test_a_rule_deeper_than_compilers_allow(tmp_path, require, run):
    tables = ["t0: {type: bool, rules: [then: index.N == 0]}"]
    for n in range(1, 60):
        rule = f"index.N == {2 * n} or index.N != {2 * n + 1} and tables.t{n - 1}"
        tables.append(f"t{n}: {{type: bool, safe: false, rules: [then: {rule}]}}")
    database = save(
        tmp_path / "deep.yaml",
        "name: deep\nindices: {N: {type: int32}}\nintrinsics: {op: {indices: [N]}}\n"
        f"tables: {{{', '.join(tables)}}}",
    )
    host = "name: bound\ncall: int n\nindex: n\ntables: {t59: {}}\n"
    host += "opcode: {value: 0, member: '{NAME}'}"
    assert gen("generate", database, "--host", save(tmp_path / "h", host), "-o", tmp_path)[0] == 0
    main = "int main(void) { return !(bound_t59(0) && bound_t59(4) && !bound_t59(5)); }"
    save(tmp_path / "main.c", f'#include "bound.h"\n{main}\n')
    require("clang")("-DOP=0", "-fbracket-depth=63", *STRICT, "main.c", "bound.c", cwd=tmp_path)
    run(tmp_path / "a.out")


def test_a_host_of_accessors_and_nested_structs(tmp_path, require):
    database = save(
        tmp_path / "like_nir.yaml",
        """
        name: like_nir
        types:
          access: {bits: {volatile: 1}}
          mode: {bits: {uniform: 1, ssbo: 2}}
          io_semantics: {fields: {per_view: {offset: 3, width: 1, type: bool}}}
        indices: {ACCESS: {type: access}, MODES: {type: mode}, IO_SEMANTICS: {type: io_semantics}}
        roles: {offset: Where.}
        context:
          stage: {type: uint32}
          divergence_options: {type: uint32}
          assume_no_data_races: {type: bool}
          divergent: {type: bool, of: source}
        intrinsics:
          load: {srcs: [offset: 1], dest: vec, indices: [ACCESS, MODES, IO_SEMANTICS]}
        tables:
          can_reorder:
            type: bool
            safe: false
            rules: [then: "'volatile' not in index.ACCESS and index.MODES in ['uniform', 'ssbo']"]
          offset_src: {type: source, rules: [then: src.offset]}
          divergent:
            type: bool
            safe: true
            rules:
              - when: context.assume_no_data_races
                then: false
              - then: >-
                  src.offset.divergent or index.IO_SEMANTICS.per_view or dest.bit_size == 1 or
                  context.stage & context.divergence_options != 0
        """,
    )
    save(
        tmp_path / "nir.h",
        """
        typedef struct { unsigned char num_components, bit_size; bool divergent; } def;
        typedef struct { unsigned per_view : 1; } semantics;
        typedef enum { nir_intrinsic_load } op;
        typedef enum { no_options } nir_divergence_options;
        typedef struct { op intrinsic; def def; struct { def *ssa; } src[1]; } nir_intrinsic_instr;
        enum { ACCESS_VOLATILE = 8, nir_var_uniform = 4, nir_var_mem_ssbo = 1 };
        int nir_intrinsic_access(const nir_intrinsic_instr *);
        int nir_intrinsic_modes(const nir_intrinsic_instr *);
        semantics nir_intrinsic_io_semantics(const nir_intrinsic_instr *);
        """,
    )
    host = Path(__file__).with_name("accessors.yaml")
    assert gen("generate", database, "--host", host, "-o", tmp_path) == (0, "", "")
    require("gcc")(*STRICT, "-c", "nir_tables.c", cwd=tmp_path)
    symbols = require("nm")("--defined-only", "-gj", "nir_tables.o", cwd=tmp_path).stdout.split()
    wanted = [
        "nir_get_io_offset_src_number",
        "nir_intrinsic_can_reorder",
        "nir_intrinsic_divergent",
    ]
    assert symbols == wanted


def test_a_scalar_host_that_only_counts_its_operands(tmp_path, require, run):
    database = """
        name: stack
        classes: {word: '', real: ''}
        intrinsics:
          join:
            where: {T: any}
            srcs: [values: {type: T, count: any}]
            dest: T
            require: len(srcs) != 1
    """
    host = """
        name: bound
        call: const char *text
        validator: {without: [require]}
        opcode: {value: 0, member: "{NAME}"}
        src: {count: "text[0] - '0'", class: "text[2 + {n}]", bit_size: 0}
        dest: {class: "text[1]", bit_size: 0}
        types: {class: {member: "{NAME}"}}
    """
    database, host = save(tmp_path / "stack.yaml", database), save(tmp_path / "host.yaml", host)
    assert gen("generate", database, "--host", host, "-o", tmp_path) == (0, "", "")
    save(
        tmp_path / "main.c",
        """
        #include <assert.h>
        #include "bound.c"
        int main(void)
        {
            assert(!bound_validate("0wr") && !bound_validate("1rr") && !bound_validate("2wwwr"));
            assert(bound_validate("1wr") && bound_validate("2wwr"));
        }
        """,
    )
    require("gcc")("-DJOIN=0", *STRICT, "main.c", cwd=tmp_path)
    run(tmp_path / "a.out")
