/* Instructions, which are also the values they give. Include ir/ir.h, which explains the IR. */
#ifndef IR_INSTR_H
#define IR_INSTR_H

#include <intrinsics/core.h>

#include "ir/shader.h"

typedef struct ir_instr ir_instr;
typedef struct ir_block ir_block;

#define IR_MAX_COMPONENTS 16

typedef enum ir_instr_kind {
    IR_ALU,       /* op: alu_op. Each source has a swizzle. See ir/alu.h */
    IR_INTRINSIC, /* op: intr_op. Has `indices`. See ir/intrinsic.h */
    IR_CONST,     /* has `values` */
    IR_UNDEF,
    IR_DEREF, /* op: ir_deref_kind. Has `deref`. See ir/deref.h */
    IR_TEX,   /* op: ir_tex_op. Has `tex`, and each source has a role. See ir/tex.h */
    IR_PHI,   /* each source has a predecessor. Phis come first in their block */
    IR_JUMP,  /* op: ir_jump_kind. Comes last in its block */
    IR_CALL,  /* has `callee`; the sources are the arguments. May do anything, and has no result */
} ir_instr_kind;

typedef enum ir_jump_kind {
    IR_JUMP_BREAK,
    IR_JUMP_CONTINUE,
    IR_JUMP_RETURN,
    IR_JUMP_HALT,    /* ends the invocation, from any function */
    IR_JUMP_GOTO,    /* only in unstructured functions, which no pass is given */
    IR_JUMP_GOTO_IF, /* the same */
} ir_jump_kind;

typedef enum ir_instr_flag {
    IR_EXACT = 1 << 0,            /* ALU: "!" */
    IR_NO_SIGNED_WRAP = 1 << 1,   /* ALU: ".nsw" */
    IR_NO_UNSIGNED_WRAP = 1 << 2, /* ALU: ".nuw" */
    IR_DIVERGENT = 1 << 3,        /* means something while function->divergence_known */
    IR_CHANGED = 1 << 4,          /* made, moved or edited since ir_forget_changes() */
    IR_REPLACED = 1 << 5,         /* removed, and its uses stand for `replacement` */
    IR_UNREACHED = 1 << 6,        /* removed with dead control flow; its uses become undefs */
    IR_MARK = 1 << 7,             /* free for a pass, which must leave it clear */
    IR_FLOAT_CONTROLS = 63 << 8,  /* ALU: "// preserve:sz", as the bits of the FP_MATH_CTRL index */
} ir_instr_flag;

/* What an ALU instruction forbids. One that stands for two must forbid what either did. */
#define IR_ALU_DEMANDS (IR_EXACT | IR_FLOAT_CONTROLS)
#define IR_ALU_FLAGS (IR_ALU_DEMANDS | IR_NO_SIGNED_WRAP | IR_NO_UNSIGNED_WRAP)

/* Four bits a channel, lowest first. Those past the channels that are read are zero. */
typedef uint64_t ir_swizzle;

typedef struct ir_src {
    ir_instr *def; /* stale after an ir_replace(): read it with ir_src_def() or ir_resolve() */
    union {
        ir_swizzle swizzle; /* ALU */
        ir_block *pred;     /* phi; read it with ir_phi_pred() */
        uint64_t role;      /* tex: an ir_tex_role */
    };
} ir_src;

/* What the text said of an instruction that the IR has no other place for. Any string may be NULL.
 */
typedef struct ir_wording {
    const char *debug_name; /* ".colour", which follows the number wherever it is printed */

    /* Of an opaque instruction; see ir_is_opaque(). */
    const char *text; /* all that follows the "=", with a '\n' in place of each source */
    const char *name;
    ir_instr_kind kind; /* what it looked like */

    /*
     * The unknown modes of a deref; or an intrinsic's indices, where its release prints them in
     * another way than ours. Those are printed only while the call still has `op` and `indices`.
     */
    const char *detail;
    unsigned op;
    uint32_t indices[INTR_MAX_INDEX_WORDS];
} ir_wording;

struct ir_instr {
    ir_instr *next; /* kept on removal, so that a walk can go on */
    union {
        ir_instr *prev;
        ir_instr *replacement; /* when IR_REPLACED */
    };
    ir_block *block; /* NULL before insertion and after removal */
    union {
        uint32_t *indices;      /* intrinsic: its index words */
        uint64_t *values;       /* constant: one a component, zero-extended from bit_size */
        struct ir_deref *deref; /* deref */
        struct ir_tex *tex;     /* tex */
        ir_function *callee;    /* call */
        ir_block **targets;     /* goto: where to, then where else */
    };
    const ir_wording *wording; /* or NULL */
    uint32_t id;     /* below function->num_ids, and never reused: an index for side arrays */
    uint32_t number; /* the N of "%N" */
    uint32_t line;   /* in the input; a new instruction takes its neighbour's */
    uint32_t num_srcs;
    uint16_t op;
    uint16_t flags;         /* of ir_instr_flag */
    uint8_t kind;           /* an ir_instr_kind */
    uint8_t num_components; /* of the result; 0 if there is none */
    uint8_t bit_size;
    ir_src srcs[];
};

/*
 * An opaque instruction is one that the database cannot describe, kept as it was written. It is an
 * intrinsic without an opcode, so every table gives its safe answer and no pass needs to know.
 */
static inline bool ir_is_opaque(const ir_instr *instr)
{
    return instr->kind == IR_INTRINSIC && instr->op == INTR_OP_INVALID;
}

/* The name that a dump has for an intrinsic, an ALU operation or an opaque instruction. */
const char *ir_op_name(const ir_instr *instr);

/* ---- Sources ---- */

/* The value that `src` stands for now. */
static inline ir_instr *ir_resolve(const ir_src *src)
{
    ir_instr *def = src->def;
    while (def->flags & IR_REPLACED) {
        /* Shortening the chain keeps a long run of replacements linear. */
        if (def->replacement->flags & IR_REPLACED)
            def->replacement = def->replacement->replacement;
        def = def->replacement;
    }
    return def;
}

static inline ir_instr *ir_src_def(const ir_instr *instr, unsigned i)
{
    return ir_resolve(&instr->srcs[i]);
}

/* Call after editing an instruction in place, so that verification knows to cover it. */
static inline void ir_touch(ir_instr *instr)
{
    instr->flags |= IR_CHANGED;
}

/* Keeps the swizzle, predecessor or role. */
static inline void ir_set_src(ir_instr *instr, unsigned i, ir_instr *def)
{
    instr->srcs[i].def = def;
    ir_touch(instr);
}

/* For phis and texture instructions. Later sources move down. */
void ir_remove_src(ir_instr *instr, unsigned i);

/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is declared. */
#define ir_foreach_src(src, instr)                                                                 \
    for (__typeof__(&(instr)->srcs[0]) src = (instr)->srcs, src##_end = src + (instr)->num_srcs;   \
         src != src##_end; src++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* ---- Swizzles ---- */

/* The channel of the source that gives channel `i`. */
static inline unsigned ir_swizzle_get(ir_swizzle swizzle, unsigned i)
{
    return swizzle >> 4 * i & 15;
}

static inline ir_swizzle ir_swizzle_set(ir_swizzle swizzle, unsigned i, unsigned channel)
{
    return (swizzle & ~((ir_swizzle)15 << 4 * i)) | (ir_swizzle)channel << 4 * i;
}

/* `count` channels in order, from `first`. */
static inline ir_swizzle ir_swizzle_range(unsigned first, unsigned count)
{
    /* NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): `count` is never 0 */
    return UINT64_C(0xfedcba9876543210) >> 4 * first & UINT64_MAX >> (64 - 4 * count);
}

static inline ir_swizzle ir_swizzle_identity(unsigned count)
{
    return ir_swizzle_range(0, count);
}

/* What reading `count` channels through `outer` gives, from a value that is `inner` of another. */
static inline ir_swizzle ir_swizzle_compose(ir_swizzle inner, ir_swizzle outer, unsigned count)
{
    ir_swizzle result = 0;
    for (unsigned i = 0; i < count; i++)
        result |= (ir_swizzle)ir_swizzle_get(inner, ir_swizzle_get(outer, i)) << 4 * i;
    return result;
}

/* ---- Values ---- */

static inline bool ir_has_result(const ir_instr *instr)
{
    return instr->num_components != 0;
}

static inline bool ir_same_shape(const ir_instr *a, const ir_instr *b)
{
    return a->num_components == b->num_components && a->bit_size == b->bit_size;
}

/* 1 to 5, 8 or 16. */
static inline bool ir_is_valid_width(unsigned components)
{
    return components <= IR_MAX_COMPONENTS && (0x1013eU >> components & 1);
}

/* 1, 8, 16, 32 or 64. */
static inline bool ir_is_valid_bit_size(unsigned bit_size)
{
    return (bit_size & 0x79) != 0 && (bit_size & (bit_size - 1)) == 0;
}

/* The low `bit_size` bits set. */
static inline uint64_t ir_bit_mask(unsigned bit_size)
{
    return UINT64_MAX >> (64 - bit_size);
}

static inline int64_t ir_sign_extend(uint64_t bits, unsigned bit_size)
{
    uint64_t sign = UINT64_C(1) << (bit_size - 1);
    return (int64_t)((bits ^ sign) - sign);
}

/* A channel of a constant, sign-extended. `values[channel]` is the unsigned reading. */
static inline int64_t ir_const_signed(const ir_instr *constant, unsigned channel)
{
    return ir_sign_extend(constant->values[channel], constant->bit_size);
}

/* ---- Making, placing and removing. The builder (ir/builder.h) is the usual way to make. ---- */

/* Before `before`, or at the very end of `block` if that is NULL. */
typedef struct ir_cursor {
    ir_block *block;
    ir_instr *before;
} ir_cursor;

/*
 * An instruction that is in no block yet, with empty sources and a zeroed payload: as many values
 * as components, as many index words as the intrinsic has. Pass 0, 0 for no result.
 */
ir_instr *ir_instr_create(ir_function *function, ir_instr_kind kind, unsigned op, unsigned num_srcs,
                          unsigned num_components, unsigned bit_size);

/* A copy with a new id, in no block yet, that reads the same values. */
ir_instr *ir_instr_clone(ir_function *function, const ir_instr *instr);
/* The same, with `extra` empty sources at the end. */
ir_instr *ir_instr_clone_wider(ir_function *function, const ir_instr *instr, unsigned extra);

/* How many bytes the pointer `indices`, `values`, `deref`, `tex` or `targets` leads to. */
size_t ir_payload_size(const ir_instr *instr);

void ir_insert(ir_cursor where, ir_instr *instr);
void ir_move(ir_cursor where, ir_instr *instr);

/* Nothing may use it by the end of the pass. */
void ir_remove(ir_instr *instr);

/*
 * Removes `old` and makes every use of it a use of `value`, in constant time. So `value` must not
 * be computed from `old`: to adjust a result, clone the instruction and adjust the clone's.
 */
void ir_replace(ir_instr *old, ir_instr *value);

#endif
