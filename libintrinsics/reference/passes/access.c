/* Re-issues calls on other derefs and other channels. */
#include "passes/access.h"

ir_instr *access_deref(const ir_instr *instr)
{
    if (instr->kind != IR_INTRINSIC)
        return NULL;
    intr_variable_access_t access = IR_ASK(variable_access, instr);
    if (access == INTR_VARIABLE_ACCESS_NONE || access == INTR_VARIABLE_ACCESS_COPY ||
        access == INTR_VARIABLE_ACCESS_OTHER)
        return NULL;
    ir_instr *deref = ir_src_at(instr, IR_ASK(deref_src, instr));
    return deref && deref->kind == IR_DEREF ? deref : NULL;
}

ir_instr *replay_steps(ir_builder *b, ir_instr *parent, ir_deref_path path, uint32_t from,
                       uint32_t to)
{
    for (uint32_t i = from; i < to; i++)
        parent = ir_build_deref_like(b, parent, path.steps[i]);
    return parent;
}

bool path_is_out_of_bounds(ir_deref_path path, uint32_t first_step)
{
    for (uint32_t i = first_step; i < path.length; i++) {
        if (path.steps[i]->op != IR_DEREF_ARRAY)
            continue;
        const ir_instr *index = ir_deref_index(path.steps[i]);
        uint32_t length = path.steps[i - 1]->deref->type->length;
        if (index->kind == IR_CONST && length > 0 && index->values[0] >= length)
            return true;
    }
    return false;
}

ir_instr *reissue_on(ir_builder *b, const ir_instr *call, ir_instr *deref)
{
    ir_instr *again = ir_build(b, ir_instr_clone(b->function, call));
    ir_set_src(again, (unsigned)IR_ASK(deref_src, call), deref);
    return again;
}

uint32_t access_channel_mask(const ir_instr *call)
{
    if (ir_has_index(call, INTR_INDEX_WRITE_MASK))
        return IR_GET(write_mask, call);
    const ir_instr *data = ir_has_result(call) ? call : ir_src_with_role(call, INTR_ROLE_VALUE);
    return data ? (1U << data->num_components) - 1 : 0;
}

static bool src_is_vec(const ir_instr *call, int position)
{
    return position >= 0 && intr_src_components(call->op, position) == INTR_COMPONENTS_VEC;
}

bool access_is_resizable(const ir_instr *call)
{
    int value = intr_src_position(call->op, INTR_ROLE_VALUE);
    if (ir_has_result(call))
        return intr_dest_components(call->op, 0) == INTR_COMPONENTS_VEC;
    return src_is_vec(call, value) && ir_has_index(call, INTR_INDEX_WRITE_MASK);
}

/* `count` channels of a value from `first`, undefined where it has none. */
static ir_instr *channel_window(ir_builder *b, ir_instr *value, int first, unsigned count)
{
    if (first >= 0 && first + count <= value->num_components)
        return ir_build_swizzle(b, value, ir_swizzle_range(first, count), count);
    ir_instr *padding = ir_build_undef(b, 1, value->bit_size);
    ir_src channels[IR_MAX_COMPONENTS];
    for (unsigned i = 0; i < count; i++) {
        unsigned channel = first + i;
        bool inside = channel < value->num_components;
        channels[i] = (ir_src){.def = inside ? value : padding, .swizzle = inside ? channel : 0};
    }
    return ir_build_vec_of_channels(b, channels, count);
}

ir_instr *reissue_channels(ir_builder *b, const ir_instr *call, int position, ir_instr *place,
                           int first, unsigned count)
{
    ir_instr *again = ir_instr_clone(b->function, call);
    for (unsigned i = 0; i < call->num_srcs; i++) {
        if ((int)i == position)
            ir_set_src(again, i, place);
        else if (src_is_vec(call, (int)i))
            ir_set_src(again, i, channel_window(b, ir_src_def(call, i), first, count));
    }
    if (ir_has_result(call))
        again->num_components = count;
    uint32_t mask = access_channel_mask(call);
    IR_SET(write_mask, again, (first < 0 ? mask << -first : mask >> first) & ((1U << count) - 1));
    return ir_build(b, again);
}

void finish_access(ir_instr *call, ir_instr *value)
{
    if (ir_has_result(call))
        ir_replace(call, value);
    else
        ir_remove(call);
}

void drop_access(ir_builder *b, ir_instr *call)
{
    bool has_result = ir_has_result(call);
    finish_access(call,
                  has_result ? ir_build_undef(b, call->num_components, call->bit_size) : NULL);
}
