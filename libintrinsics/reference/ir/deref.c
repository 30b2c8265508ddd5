/* Following and tidying deref paths. */
#include "ir/deref.h"

#include "ir/uses.h"

static bool starts_path(const ir_instr *deref)
{
    return deref->kind != IR_DEREF || deref->op == IR_DEREF_VAR || deref->op == IR_DEREF_CAST;
}

ir_variable *ir_deref_variable(const ir_instr *value)
{
    /* Pointer arithmetic always stems from a cast, and may go on for long. */
    while (!starts_path(value) && value->op != IR_DEREF_PTR_AS_ARRAY)
        value = ir_src_def(value, 0);
    return ir_is_deref(value, IR_DEREF_VAR) ? value->deref->var : NULL;
}

bool ir_deref_is_indirect(const ir_instr *deref)
{
    for (unsigned steps = 0; !starts_path(deref); deref = ir_src_def(deref, 0)) {
        /* The validator asks before it has refused a path that is too long. */
        if ((deref->num_srcs > 1 && ir_deref_index(deref)->kind != IR_CONST) ||
            steps++ > IR_MAX_TYPE_DEPTH)
            return true;
    }
    return false;
}

ir_deref_path ir_deref_path_of(arena *scratch, ir_instr *deref)
{
    ir_deref_path path = {.length = 1};
    for (const ir_instr *step = deref; !starts_path(step); step = ir_src_def(step, 0))
        path.length++;
    path.steps = ARENA_ARRAY(scratch, ir_instr *, path.length);
    path.steps[path.length - 1] = deref;
    for (uint32_t i = path.length - 1; i > 0; i--)
        path.steps[i - 1] = ir_src_def(path.steps[i], 0);
    return path;
}

void ir_refresh_deref(ir_instr *instr)
{
    ir_deref *deref = instr->deref;
    if (instr->op == IR_DEREF_VAR) {
        deref->modes = deref->var->mode;
        deref->type = deref->var->type;
        return;
    }
    const ir_instr *parent = ir_deref_parent(instr);
    if (!parent || instr->op == IR_DEREF_CAST)
        return;
    deref->modes = parent->deref->modes;
    const ir_type *element = parent->deref->type->element;
    bool indexes = instr->op == IR_DEREF_ARRAY || instr->op == IR_DEREF_WILDCARD;
    /* The text may say more about an element's layout than the array's name does. */
    if (indexes && element && element->bare != deref->type->bare)
        deref->type = element;
}

void ir_refresh_derefs(ir_function *function)
{
    ir_foreach_block (block, function) {
        ir_foreach_instr (instr, block) {
            if (instr->kind == IR_DEREF)
                ir_refresh_deref(instr);
        }
    }
}

bool ir_remove_unused_derefs(ir_function *function)
{
    arena scratch = {0};
    uint32_t *uses = ir_count_uses(&scratch, function);
    bool progress = false;
    ir_foreach_block_reverse (block, function) {
        ir_foreach_instr_reverse (instr, block) {
            if (instr->kind != IR_DEREF || uses[instr->id] > 0)
                continue;
            ir_foreach_src (src, instr)
                uses[ir_resolve(src)->id]--;
            ir_remove(instr);
            progress = true;
        }
    }
    arena_free(&scratch);
    return progress;
}
