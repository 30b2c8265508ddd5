/*
 * vectorize: makes one vector operation of several that do the same to channels of the same values.
 *
 *     %2 = fmul %0.x, 2.0                %2 = fmul %0.xy, (2.0, 3.0)
 *     %3 = fmul %0.y, 3.0       =>       %3 = fadd %2, %1.xy
 *     %4 = fadd %2, %1.x
 *     %5 = fadd %3, %1.y
 *
 * One walk sorts instructions into bundles, each of which will be a vector. Reading a member counts
 * as reading its bundle, so whole chains merge in that one walk. A bundle is computed where its
 * first member was, which dominates the others and has their sources at hand.
 */
#include "passes/registry.h"

#include <assert.h>

#include "ir/uses.h"

#define MAX_WIDTH 4
#define MAX_SRCS 4

enum {
    WIDTH
};
static const pass_option options[] = {
    [WIDTH] = {"width", PASS_NUMBER, MAX_WIDTH, "the most components in a result, up to 4"},
};

/* Some channels of a value that is no mov. A bundle goes by the name of its first member. */
typedef struct channels {
    ir_instr *of;
    ir_swizzle swizzle;
} channels;

/* What the members of a bundle have in common. Has no padding: it is a key. */
typedef struct operation {
    uint32_t op, demands;
    uint64_t srcs[MAX_SRCS]; /* see identity_of() */
} operation;

typedef struct bundle {
    ir_instr *members[MAX_WIDTH];
    unsigned count, width;
    channels srcs[MAX_SRCS][MAX_WIDTH]; /* what each channel reads from each source */
    ir_instr *vector;                   /* once it is built */
} bundle;

typedef struct vectorizer {
    arena *scratch;
    unsigned max_width;
    channels *homes;  /* by id: where a mov or a member will be found. Empty for the others */
    bundle **led_by;  /* by id */
    map open_bundles; /* by operation */
    VECTOR(bundle *) bundles;
} vectorizer;

/* ---- Sorting into bundles ---- */

static channels read_by(const vectorizer *v, const ir_instr *alu, unsigned i)
{
    ir_instr *def = ir_src_def(alu, i);
    channels home = v->homes[def->id];
    if (!home.of)
        return (channels){def, alu->srcs[i].swizzle};
    return (channels){home.of, ir_swizzle_compose(home.swizzle, alu->srcs[i].swizzle,
                                                  ir_alu_src_components(alu, i))};
}

/* Constants of one size are all alike, since a new one can hold any of them. They sort last. */
static uint64_t identity_of(const ir_instr *value)
{
    return value->kind == IR_CONST ? (uint64_t)value->bit_size << 32 : value->id;
}

/* Fills `srcs`, in an order that does not depend on how a commutative operation was written. */
static const operation *operation_of(const vectorizer *v, const ir_instr *alu, channels *srcs)
{
    for (unsigned i = 0; i < alu->num_srcs; i++)
        srcs[i] = read_by(v, alu, i);
    if (alu->num_srcs >= 2 && alu_flags(alu->op) & ALU_FLAG_COMMUTATIVE &&
        identity_of(srcs[0].of) > identity_of(srcs[1].of)) {
        srcs[0] = read_by(v, alu, 1);
        srcs[1] = read_by(v, alu, 0);
    }
    operation *what = ARENA_NEW(v->scratch, operation);
    what->op = alu->op;
    what->demands = alu->flags & IR_ALU_DEMANDS;
    for (unsigned i = 0; i < alu->num_srcs; i++)
        what->srcs[i] = identity_of(srcs[i].of);
    return what;
}

static bool can_join(const vectorizer *v, const bundle *open, const ir_instr *alu)
{
    return open->width + alu->num_components <= v->max_width &&
           open->members[0]->bit_size == alu->bit_size &&
           ir_dominates(open->members[0]->block, alu->block);
}

static void add_to_bundle(vectorizer *v, ir_instr *alu)
{
    channels srcs[MAX_SRCS] = {0};
    const operation *what = operation_of(v, alu, srcs);
    void **slot = map_slot(v->scratch, &v->open_bundles, what, sizeof *what);
    bundle *open = *slot;
    if (!open || !can_join(v, open, alu)) {
        *slot = open = v->led_by[alu->id] = ARENA_NEW(v->scratch, bundle);
        VECTOR_PUSH(v->scratch, v->bundles, open);
    }
    open->members[open->count++] = alu;
    v->homes[alu->id] =
        (channels){open->members[0], ir_swizzle_range(open->width, alu->num_components)};
    for (unsigned channel = 0; channel < alu->num_components; channel++, open->width++) {
        for (unsigned i = 0; i < alu->num_srcs; i++)
            open->srcs[i][open->width] =
                (channels){srcs[i].of, ir_swizzle_get(srcs[i].swizzle, channel)};
    }
}

static void visit_alu(vectorizer *v, ir_instr *alu)
{
    if (alu_op_is_mov(alu->op, false))
        v->homes[alu->id] = read_by(v, alu, 0);
    else if (alu_op_per_component(alu->op, false) && alu->num_components < v->max_width &&
             alu->num_srcs <= MAX_SRCS)
        add_to_bundle(v, alu);
}

/* ---- Building them ---- */

static ir_src build_src(const vectorizer *v, ir_builder *b, const channels *reads, unsigned width)
{
    assert(width > 0 && width <= MAX_WIDTH);
    ir_instr *value = reads->of;
    if (value->kind == IR_CONST) {
        uint64_t numbers[MAX_WIDTH];
        for (unsigned i = 0; i < width; i++)
            numbers[i] = reads[i].of->values[reads[i].swizzle];
        return (ir_src){.def = ir_build_const(b, numbers, width, value->bit_size),
                        .swizzle = ir_swizzle_identity(width)};
    }
    ir_src src = {.def = v->led_by[value->id] ? v->led_by[value->id]->vector : value};
    for (unsigned i = 0; i < width; i++)
        src.swizzle = ir_swizzle_set(src.swizzle, i, (unsigned)reads[i].swizzle);
    return src;
}

/* Each member becomes a marked mov of its channels. */
static void build_bundle(const vectorizer *v, bundle *it)
{
    ir_instr *first = it->members[0];
    ir_builder b = ir_builder_at(ir_before(first));
    it->vector = ir_instr_clone(b.function, first);
    it->vector->num_components = (uint8_t)it->width;
    for (unsigned i = 0; i < first->num_srcs; i++)
        it->vector->srcs[i] = build_src(v, &b, it->srcs[i], it->width);
    ir_build(&b, it->vector);

    for (unsigned i = 0; i < it->count; i++) {
        ir_instr *member = it->members[i];
        /* It promises not to wrap only if they all do. */
        it->vector->flags &= member->flags | ~IR_ALU_FLAGS;
        b.cursor = ir_before(member);
        ir_instr *mov =
            ir_build_swizzle(&b, it->vector, v->homes[member->id].swizzle, member->num_components);
        mov->flags |= IR_MARK;
        ir_replace(member, mov);
    }
}

static void read_past_marked_movs(ir_instr *alu)
{
    for (unsigned i = 0; i < alu->num_srcs; i++) {
        const ir_instr *mov = ir_src_def(alu, i);
        if (!(mov->flags & IR_MARK))
            continue;
        ir_set_src(alu, i, ir_src_def(mov, 0));
        alu->srcs[i].swizzle = ir_swizzle_compose(mov->srcs[0].swizzle, alu->srcs[i].swizzle,
                                                  ir_alu_src_components(alu, i));
    }
}

/* Only what cannot swizzle its sources still needs a mov. */
static void remove_needless_movs(arena *scratch, ir_function *function)
{
    ir_foreach_block (block, function) {
        ir_foreach_instr (instr, block) {
            if (instr->kind == IR_ALU)
                read_past_marked_movs(instr);
        }
    }
    const uint32_t *uses = ir_count_uses(scratch, function);
    ir_foreach_block (block, function) {
        ir_foreach_instr (instr, block) {
            if (instr->flags & IR_MARK && uses[instr->id] == 0)
                ir_remove(instr);
            instr->flags &= ~IR_MARK;
        }
    }
}

static bool vectorize(pass_context *context, ir_function *function)
{
    vectorizer v = {
        .scratch = context->scratch,
        .max_width = context->options[WIDTH] < MAX_WIDTH ? context->options[WIDTH] : MAX_WIDTH,
        .homes = ARENA_ARRAY(context->scratch, channels, function->num_ids),
        .led_by = ARENA_ARRAY(context->scratch, bundle *, function->num_ids),
    };
    ir_require_cfg(function);
    ir_foreach_block (block, function) {
        ir_foreach_instr (instr, block) {
            if (instr->kind == IR_ALU && block->reachable)
                visit_alu(&v, instr);
        }
    }

    bool progress = false;
    for (size_t i = 0; i < v.bundles.count; i++) {
        bundle *it = v.bundles.items[i];
        it->vector = it->members[0];
        if (it->count > 1)
            build_bundle(&v, it);
        progress |= it->count > 1;
    }
    if (progress)
        remove_needless_movs(v.scratch, function);
    return progress;
}

static bool run(pass_context *context)
{
    return pass_each_function(context, vectorize);
}

const pass pass_vectorize = {
    .name = "vectorize",
    .summary = "merge like ALU operations on channels of the same values",
    PASS_OPTIONS(options),
    .tables = "",
    .run = run,
};
