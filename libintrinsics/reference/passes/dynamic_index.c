/* Chooses among the constant values of an index by bisection. */
#include "passes/dynamic_index.h"

typedef struct choice choice;
struct choice {
    choice_style style;
    ir_instr *index;
    /* Builds what happens for one value of the index. Its result counts if `call` has one. */
    ir_instr *(*build_case)(ir_builder *b, const choice *c, uint32_t value);

    const ir_instr *call;
    ir_instr *indexed; /* the deref, or the loaded vector, that the index applies to */
    ir_deref_path path;
    uint32_t step; /* where in `path` the index is */
};

static ir_instr *choose(ir_builder *b, const choice *c, uint32_t start, uint32_t end)
{
    if (end - start == 1)
        return c->build_case(b, c, start);
    uint32_t middle = start + (end - start) / 2;
    ir_instr *limit = ir_build_uint(b, middle, c->index->bit_size);
    ir_instr *is_low = ir_build_alu2(b, ALU_OP_ULT, c->index, limit);
    if (c->style == BY_SELECTION) {
        ir_instr *low = choose(b, c, start, middle);
        return ir_build_alu3(b, ALU_OP_BCSEL, is_low, low, choose(b, c, middle, end));
    }
    ir_if *branch = ir_build_if(b, is_low);
    ir_instr *low = choose(b, c, start, middle);
    ir_build_else(b, branch);
    ir_instr *high = choose(b, c, middle, end);
    ir_build_end_if(b, branch);
    return ir_has_result(c->call) ? ir_build_if_phi(b, branch, low, high) : NULL;
}

unsigned bisection_depth(uint32_t count)
{
    unsigned depth = 0;
    while (UINT64_C(1) << depth < count)
        depth++;
    return depth;
}

/* ---- Arrays ---- */

static bool is_dynamic(const ir_instr *step)
{
    return step->op == IR_DEREF_ARRAY && ir_deref_index(step)->kind != IR_CONST;
}

/* Takes the rest of the path from `c.step`, choosing at each dynamic index, and then the access. */
static ir_instr *access_rest(ir_builder *b, choice c)
{
    for (; c.step < c.path.length; c.step++) {
        const ir_instr *step = c.path.steps[c.step];
        if (is_dynamic(step)) {
            c.index = ir_deref_index(step);
            return choose(b, &c, 0, c.indexed->deref->type->length);
        }
        c.indexed = ir_build_deref_like(b, c.indexed, step);
    }
    /* By value and not by role, so that the path may be either side of a copy. */
    ir_instr *again = ir_build(b, ir_instr_clone(b->function, c.call));
    for (unsigned i = 0; i < again->num_srcs; i++) {
        if (ir_src_def(again, i) == c.path.steps[c.path.length - 1])
            ir_set_src(again, i, c.indexed);
    }
    return again;
}

static ir_instr *access_element(ir_builder *b, const choice *c, uint32_t element)
{
    choice rest = *c;
    rest.indexed = ir_build_deref_element(b, c->indexed, element);
    rest.step++;
    return access_rest(b, rest);
}

void lower_dynamic_indices(ir_builder *b, ir_instr *call, ir_deref_path path, uint32_t first_step,
                           choice_style style)
{
    choice c = {.style = style, .build_case = access_element, .call = call, .path = path};
    c.step = first_step;
    while (!is_dynamic(path.steps[c.step]))
        c.step++;
    c.indexed = path.steps[c.step - 1];
    finish_access(call, access_rest(b, c));
}

/* ---- Vectors ---- */

bool deref_indexes_vector(const ir_instr *deref)
{
    return ir_is_deref(deref, IR_DEREF_ARRAY) &&
           ir_deref_parent(deref)->deref->type->kind == IR_TYPE_VECTOR;
}

/* The call on the whole vector, with its own channel at `channel`. */
static ir_instr *access_vector(ir_builder *b, const choice *c, uint32_t channel)
{
    return reissue_channels(b, c->call, IR_ASK(deref_src, c->call), c->indexed, -(int)channel,
                            c->indexed->deref->type->components);
}

static ir_instr *pick_channel(ir_builder *b, const choice *c, uint32_t channel)
{
    return ir_build_channel(b, c->indexed, channel);
}

static ir_instr *access_and_pick(ir_builder *b, const choice *c, uint32_t channel)
{
    ir_instr *whole = access_vector(b, c, channel);
    return ir_has_result(whole) ? ir_build_channel(b, whole, channel) : NULL;
}

/* Whether a source has a channel for each channel accessed, as a stored value does. */
static bool has_channel_operand(const ir_instr *call)
{
    for (unsigned i = 0; i < call->num_srcs; i++) {
        if (intr_src_components(call->op, i) == INTR_COMPONENTS_VEC)
            return true;
    }
    return false;
}

void lower_vector_index(ir_builder *b, ir_instr *call)
{
    const ir_instr *deref = access_deref(call);
    choice c = {.style = BY_BRANCHES, .build_case = access_and_pick, .call = call};
    c.index = ir_deref_index(deref);
    c.indexed = ir_deref_parent(deref);
    unsigned width = c.indexed->deref->type->components;

    if (c.index->kind == IR_CONST) {
        if (c.index->values[0] < width)
            finish_access(call, access_and_pick(b, &c, (uint32_t)c.index->values[0]));
        else
            drop_access(b, call);
        return;
    }
    if (!has_channel_operand(call)) {
        c.indexed = access_vector(b, &c, 0);
        c.style = BY_SELECTION;
        c.build_case = pick_channel;
    }
    finish_access(call, choose(b, &c, 0, width));
}
