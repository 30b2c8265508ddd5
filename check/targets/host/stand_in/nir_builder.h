/* A stand-in for Mesa's builder, which only records what it is asked to build. */
#pragma once
#include "nir.h"

typedef struct {
    nir_shader *shader;
} nir_builder;

static nir_instr *last_inserted;

static inline nir_def *record(const char *name, nir_def *left, nir_def *right, unsigned bit_size)
{
    nir_def *def = malloc(sizeof *def);
    *def = (nir_def){.made_by = name, .left = left, .right = right, .bit_size = bit_size};
    return def;
}

static inline nir_intrinsic_instr *new_call(nir_intrinsic_op op)
{
    nir_intrinsic_instr *call = calloc(1, sizeof *call);
    call->intrinsic = op;
    return call;
}

#define nir_before_instr(instr) (instr)
#define nir_builder_at(cursor) ((void)(cursor), (nir_builder){NULL})
#define nir_b2bN(b, def, size) record("resize", def, NULL, size)
#define nir_inot(b, def) record("not", def, NULL, (def)->bit_size)
#define nir_iand(b, x, y) record("and", x, y, (x)->bit_size)
#define nir_src_for_ssa(def) ((nir_src){def})
#define nir_src_rewrite(src, def) ((src)->ssa = (def))
#define nir_intrinsic_instr_create(shader, op) ((void)(shader), new_call(op))
#define nir_builder_instr_insert(b, instr) (last_inserted = (instr))
#define nir_instr_remove(instr) ((instr)->is_removed = true)
