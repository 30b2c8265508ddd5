"""Builders: their signatures, their names, and the IRs that the manual says they serve."""

import re
from pathlib import Path

import pytest
from in_process import gen, save

HERE = Path(__file__).parent
TYPED = HERE.parent.parent / "generator/typed.yaml"
STRICT = ("-Wall", "-Wextra", "-pedantic", "-Werror")
HOST = """
name: ir
include: [host.h]
call: const struct op *i
opcode: {value: i->code, member: "OP_{SNAKE_NAME}"}
index: i->{snake_name}
"""
BUILDERS = """
builders:
  function: "{snake_name}"
  value: val
  create: make({num_srcs})
  src: i->args[{n}] = {value}
  none: 0
"""


def generate(folder, database, host):
    if isinstance(database, str):
        database = save(folder / "defs.yaml", database)
    path = save(folder / "host.yaml", host)
    assert gen("generate", database, "--host", path, "-o", folder) == (0, "", "")
    return (folder / "ir.h").read_text()


def parameters_in(header):
    heads = re.findall(r"^struct op \*(\w+)\((.*?)\);", header, re.DOTALL | re.MULTILINE)
    return {name: " ".join(parameters.split()) for name, parameters in heads}


def shown_in_manual(source_dir, start):
    blocks = re.findall(r"```yaml\n(.*?)```", (source_dir / "docs/using/host.md").read_text(), re.S)
    return next(block for block in blocks if block.startswith(start))


def test_a_parameter_for_all_that_the_sources_leave_open(tmp_path):
    parts = '{class: "k(i, {n})", components: "count(i, {n})", bit_size: "size(i, {n})"}'
    host = f"""{HOST}{BUILDERS}  dest: set(i, {{n}}, {{class}}, {{components}}, {{bit_size}})
src: {parts}
types:
  class: {{member: "{{NAME}}", type: kind}}
  rounding: {{member: "R_{{NAME}}", type: enum round}}
  place: {{type: struct place}}
"""
    wanted = {
        "nop": "void",
        "fma": "val a, val b, val c, enum round round_",
        "add_carry": "val a, val b, val carry",
        "less": "val a, val b",
        "gather": "val a, val handle",
        "splat": "val x, unsigned components",
        "widen": "val a, unsigned bit_size",
        "untyped": "val a, kind value_class, unsigned bit_size",
        "phi": "const val *values, unsigned num_values, kind value_class, unsigned components, "
        "unsigned bit_size",
        "constant": "double value",
        "scale": "val a, float scale, const double weights[2], bool exact",
        "integers": "int8_t small_, int16_t short_, uint64_t big, struct place place_",
        "shuffle": "val a, val b, const uint8_t lanes[16], const enum round swizzle[3]",
        "access_chain": "uint64_t access, val pointer, uint32_t align, val value",
    }
    found = parameters_in(generate(tmp_path, TYPED, host))
    assert {name: found[name] for name in wanted} == wanted


@pytest.mark.parametrize(("compiler", "language"), [("gcc", "c"), ("g++", "c++")])
def test_any_name_compiles_and_any_doc_stays_a_comment(tmp_path, require, run, compiler, language):
    database = r"""
        name: awkward
        indices:
          DEFAULT: {type: uint8, doc: 'Ends early */ or joins lines \'}
          I0: {type: uint32, count: 2}
          NEW: {type: bool}
        intrinsics:
          return:
            doc: "Two lines,\n a ??/ and a /* nested */ comment."
            srcs:
              - new: {components: 1, doc: The */ first.}
              - i: 1
              - make: 1
              - val: 1
              - uint32_t: 1
              - errno: 1
              - num_rest: 1
              - new_: 1
              - __x86_64__: 1
              - rest: {components: 1, count: any}
            indices: [DEFAULT, I0, NEW]
          return_: {}
          make: {}
          LoadWord: {}
          load_word: {}
    """
    host = HOST.replace("SNAKE_NAME", "NAME").replace("i->{snake_name}", "i->{NAME}") + BUILDERS
    header = generate(tmp_path, database, host)
    assert set(parameters_in(header)) == {"return_", "return__", "make_", "load_word", "load_word_"}
    assert " * new__: The * / first.\n" in header
    save(
        tmp_path / "host.h",
        """
        #include <errno.h>
        enum { OP_RETURN, OP_RETURN_, OP_MAKE, OP_LOADWORD, OP_LOAD_WORD };
        typedef int val;
        struct op { int code; val args[12]; uint8_t DEFAULT; uint32_t I0[2]; bool NEW; };
        static struct op only;
        static inline struct op *make(unsigned count) { return count <= 12 ? &only : NULL; }
        """,
    )
    save(
        tmp_path / "main.c",
        """
        #include <assert.h>
        #include "ir.c"
        int main(void)
        {
            const val rest[] = {10, 11, 12, 13};
            const uint32_t pair[] = {20, 21};
            assert(return__(1, 2, 3, 4, 5, 6, 7, 8, 9, rest, 3, 30, pair, true) == &only);
            for (int n = 0; n < 12; n++)
                assert(only.args[n] == n + 1);
            assert(only.code == OP_RETURN && only.DEFAULT == 30 && only.I0[1] == 21 && only.NEW);
            assert(!return__(1, 2, 3, 4, 5, 6, 7, 8, 9, rest, 4, 30, pair, true));
            assert(return_()->code == OP_RETURN_);
        }
        """,
    )
    require(compiler)("-x", language, *STRICT, "main.c", cwd=tmp_path)
    run(tmp_path / "a.out")


def test_an_ir_with_one_enum_of_types(tmp_path, source_dir, require, run):
    database = """
        name: scalar
        classes: {int: '', float: '', ref: ''}
        value_types:
          i32: {class: int, bit_sizes: [32]}
          address: {class: int, bit_sizes: [32]}
          f32: {class: float, bit_sizes: [32]}
          f64: {class: float, bit_sizes: [64]}
          handle: {class: ref}
        types: {Speed: {enum: [VeryFast, slow]}}
        intrinsics:
          param: {where: {T: any}, dest: T}
          add: {where: {T: [i32, f32, f64]}, srcs: [a: T, b: T], dest: T}
          to_bits: {where: {T: [f32, f64]}, srcs: [a: T], dest: {like: T, class: int}}
          cast: {where: {T: any}, srcs: [a: f32], dest: {type: T, bit_size_of: a}}
          size: {srcs: [of: handle], dest: i32}
          keep: {where: {T: any}, srcs: [values: {type: T, count: any}]}
        tables:
          speed:
            type: Speed
            safe: [slow, VeryFast]
            rules: [then: "'slow' if any(s.class == 'float' for s in srcs) else 'VeryFast'"]
    """
    types = shown_in_manual(source_dir, "value_types").replace(
        "VOID", "VOID, except: {handle: REF}"
    )
    builders = BUILDERS.replace("  value: val\n", "").replace("  none: 0\n", "")
    host = f"{HOST}{builders}{types}tables: {{speed: {{}}}}\nvalidator: {{}}"
    generate(tmp_path, database, host.replace("{num_srcs}", ""))
    save(
        tmp_path / "host.h",
        """
        enum code { OP_PARAM, OP_ADD, OP_TO_BITS, OP_CAST, OP_SIZE, OP_KEEP };
        enum type { TY_F64, REF, TY_VOID, TY_ADDRESS, TY_F32, TY_I32, TY_F16 };
        struct op { enum code code; enum type type; int num_args; struct op *args[2]; };
        static inline struct op *make(void) { static struct op ops[32], *at = ops; return at++; }
        """,
    )
    save(
        tmp_path / "main.cpp",
        """
        #include <cassert>
        #include <cstring>
        #include "ir.c"
        static bool says(op *i, const char *fault) { return !std::strcmp(ir_validate(i), fault); }
        int main()
        {
            op *word = param(TY_I32), *real = param(TY_F32), *wide = param(TY_F64);
            assert(add(wide, wide)->type == TY_F64 && !ir_validate(add(word, param(TY_ADDRESS))));
            assert(says(add(real, wide), "source 1 (b) must have the type of source 0 (a)"));
            assert(!ir_validate(to_bits(real)) && to_bits(wide)->type == TY_VOID);
            assert(says(cast(param(TY_VOID), TY_I32), "source 0 (a) must be f32"));
            assert(size(param(REF))->type == TY_I32);
            assert(says(size(word), "source 0 (of) must be handle"));
            assert(ir_speed(add(real, real)) == IR_SPEED_SLOW);
            assert(ir_speed(keep(&word, 1)) == IR_SPEED_VERY_FAST && IR_SPEED_VERYFAST == 0);

            // The database has no such type, so it cannot say that this is no float.
            op *half = param(TY_F16);
            assert(ir_speed(add(half, half)) == IR_SPEED_SLOW && ir_validate(add(half, half)));
            assert(ir_speed(keep(&half, 1)) == IR_SPEED_SLOW && !ir_validate(keep(&half, 1)));
        }
        """,
    )
    require("g++")(*STRICT, "main.cpp", cwd=tmp_path)
    run(tmp_path / "a.out")


def test_an_ir_of_values_and_setters(tmp_path, source_dir, require, run):
    database = """
        name: like_nir
        indices: {BASE: {type: int32}}
        intrinsics:
          load: {srcs: [], dest: vec, indices: [BASE]}
          rotate: {srcs: [value: vec], dest: {components: vec, bit_size_of: value}}
          store: {srcs: [value: vec], indices: [BASE]}
    """
    host = """
name: ir
include: [host.h]
call: const nir_intrinsic_instr *i
opcode: {value: i->intrinsic, member: "nir_intrinsic_{name}"}
width: i->num_components
index: nir_intrinsic_{name}(i)
src: {components: "i->src[{n}].ssa->size[0]", bit_size: "i->src[{n}].ssa->size[1]"}
"""
    generate(tmp_path, database, host + shown_in_manual(source_dir, "builders"))
    save(
        tmp_path / "host.h",
        """
        enum { nir_intrinsic_load, nir_intrinsic_rotate, nir_intrinsic_store };
        typedef struct { unsigned size[2]; } nir_def;
        typedef struct { nir_def *ssa; } nir_src;
        typedef struct { int instr, intrinsic, base; unsigned num_components; nir_def def;
                         nir_src src[1]; } nir_intrinsic_instr;
        typedef struct { nir_intrinsic_instr *shader; int count; } nir_builder;
        #define nir_intrinsic_instr_create(shader, op) ((shader)->intrinsic = (op), (shader)++)
        #define nir_src_for_ssa(def) ((nir_src){def})
        #define nir_intrinsic_set_base(i, value) ((i)->base = (value))
        #define nir_def_init(instr, def, count, bits) (*(def) = (nir_def){{count, bits}})
        #define nir_builder_instr_insert(b, instr) (*(instr) = ++(b)->count)
        """,
    )
    save(
        tmp_path / "main.c",
        """
        #include <assert.h>
        #include "ir.h"
        int main(void)
        {
            nir_intrinsic_instr all[3];
            nir_builder b = {all, 0};
            nir_def *turned = nir_make_rotate(&b, nir_make_load(&b, -8, 3, 16));
            assert(turned == &all[1].def && turned->size[0] == 3 && turned->size[1] == 16);
            nir_intrinsic_instr *store = nir_make_store(&b, turned, 4);
            assert(store->intrinsic == nir_intrinsic_store && store->src[0].ssa == turned);
            assert(store->num_components == 3 && store->instr == 3 && all[0].base == -8);
        }
        """,
    )
    require("gcc")(*STRICT, "main.c", "ir.c", cwd=tmp_path)
    run(tmp_path / "a.out")


def test_a_host_with_vectors_of_types_that_the_database_takes_for_scalars(tmp_path):
    database = """
        name: scalar
        classes: {int: ''}
        intrinsics:
          negate: {where: {T: {class: int}}, srcs: [a: T], dest: T}
          zero: {dest: {class: int}}
    """
    operands = 'src: {components: "count(i, {n})"}\ndest: {components: i->count}'
    generate(tmp_path, database, HOST + BUILDERS + operands)
    assert re.findall(r"i->count = (.*);", (tmp_path / "ir.c").read_text()) == ["count(i, 0)", "1"]
