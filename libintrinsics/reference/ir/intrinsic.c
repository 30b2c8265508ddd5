/* Shows the IR's instructions to the database as call views. */
#include "ir/intrinsic.h"

#include <string.h>

#include "ir/deref.h"
#include "ir/function.h"

void ir_reset_call(ir_shader *shader)
{
    static const int64_t context[INTR_NUM_CONTEXT] = INTR_DEFAULT_CONTEXT;
    ir_call *call = shader->call;
    memcpy(call->context, context, sizeof(context));
    call->context[INTR_CONTEXT_STAGE] = 1 << shader->stage;
    call->view = (intr_call){
        .srcs = call->srcs,
        .dests = &call->dest,
        .context = call->context,
        .num_context = INTR_NUM_CONTEXT,
        .num_indices = INTR_MAX_INDEX_WORDS, /* an instruction has all the words of its opcode */
    };
    call->num_prepared = 0;
}

/* Points more operands at their context, whose values that the IR does not know stay default. */
static void prepare_srcs(ir_call *call, unsigned count)
{
    static const int64_t defaults[INTR_NUM_SRC_CONTEXT] = INTR_DEFAULT_SRC_CONTEXT;
    for (unsigned i = call->num_prepared; i < count; i++) {
        memcpy(call->src_context[i], defaults, sizeof(defaults));
        call->srcs[i].context = call->src_context[i];
        call->srcs[i].num_context = INTR_NUM_SRC_CONTEXT;
    }
    call->num_prepared = count;
}

static void describe_derefs(ir_call *call, const ir_instr *intrinsic)
{
    for (unsigned i = 0; i < intrinsic->num_srcs; i++) {
        const ir_instr *def = ir_src_def(intrinsic, i);
        if (def->kind != IR_DEREF)
            continue;
        /* A path that starts at a cast is a computed pointer. */
        call->src_context[i][INTR_SRC_CONTEXT_CONSTANT] =
            !ir_deref_is_indirect(def) && ir_deref_variable(def);
        call->src_context[i][INTR_SRC_CONTEXT_MODES] = def->deref->modes;
    }
}

/* `assumed` is IR_DIVERGENT to take every source for that, and otherwise 0. */
static ir_call *describe(const ir_instr *intrinsic, unsigned assumed)
{
    ir_call *call = intrinsic->block->function->shader->call;
    unsigned num_srcs = intrinsic->num_srcs;
    if (num_srcs > call->num_prepared)
        prepare_srcs(call, num_srcs);

    call->view.op = intrinsic->op;
    call->view.width = ir_intrinsic_width(intrinsic);
    call->view.indices = intrinsic->indices;
    call->view.num_srcs = num_srcs;
    call->view.num_dests = ir_has_result(intrinsic);
    call->dest.components = intrinsic->num_components;
    call->dest.bit_size = intrinsic->bit_size;

    bool has_derefs = false;
    for (unsigned i = 0; i < num_srcs; i++) {
        const ir_instr *def = ir_src_def(intrinsic, i);
        int64_t *context = call->src_context[i];
        call->srcs[i].components = def->num_components;
        call->srcs[i].bit_size = def->bit_size;
        context[INTR_SRC_CONTEXT_DIVERGENT] = ((def->flags | assumed) & IR_DIVERGENT) != 0;
        context[INTR_SRC_CONTEXT_CONSTANT] = def->kind == IR_CONST;
        context[INTR_SRC_CONTEXT_MODES] = INTR_MODE_ANY;
        has_derefs |= def->kind == IR_DEREF;
    }
    if (has_derefs)
        describe_derefs(call, intrinsic);
    return call;
}

ir_call *ir_call_of(const ir_instr *intrinsic)
{
    return describe(intrinsic, intrinsic->block->function->divergence_known ? 0 : IR_DIVERGENT);
}

ir_call *ir_call_as_marked(const ir_instr *intrinsic)
{
    return describe(intrinsic, 0);
}

unsigned ir_intrinsic_width(const ir_instr *intrinsic)
{
    if (ir_has_result(intrinsic) && intr_dest_components(intrinsic->op, 0) == INTR_COMPONENTS_VEC)
        return intrinsic->num_components;
    for (unsigned i = 0; i < intrinsic->num_srcs; i++) {
        if (intr_src_components(intrinsic->op, i) == INTR_COMPONENTS_VEC)
            return ir_src_def(intrinsic, i)->num_components;
    }
    return 0;
}

void ir_copy_indices(ir_instr *to, const ir_instr *from)
{
    for (unsigned i = 0, count = intr_num_indices(from->op); i < count; i++) {
        intr_index index = intr_index_at(from->op, i);
        int64_t value = intr_read_index(from->op, from->indices, INTR_MAX_INDEX_WORDS, index);
        intr_write_index(to->op, to->indices, INTR_MAX_INDEX_WORDS, index, value);
    }
    ir_touch(to);
}
