/* The walk, the notes, the limits and the postcondition that lowering passes share. */
#include "passes/lower/lowering.h"

/*
 * One line of input can name an array of four billion elements. So a shader grows to MAX_INSTRS and
 * no further, except by replacements so small that the output stays proportional to the input.
 */
#define MAX_INSTRS (1U << 20)
#define SMALL_GROWTH 256

/* Counts ids, which are never given back, so what was too large for the pass is for its check. */
static uint64_t shader_size(ir_shader *shader)
{
    uint64_t size = 0;
    ir_foreach_function (function, shader)
        size += function->num_ids;
    return size;
}

static unsigned nesting_of(const ir_instr *instr)
{
    unsigned depth = 0;
    for (const ir_node *node = instr->block->node.list->owner; node; node = node->list->owner)
        depth++;
    return depth;
}

static const char *reason_to_stay(pass_context *context, const lowering *job, ir_instr *instr,
                                  uint64_t size)
{
    const char *obstacle = job->obstacle ? job->obstacle(context, instr) : NULL;
    if (obstacle || !job->growth)
        return obstacle;
    growth more = job->growth(context, instr);
    if (more.instrs > SMALL_GROWTH && size + more.instrs > MAX_INSTRS)
        return "lowering it would take the shader past a million instructions";
    if (more.nesting > 0 && nesting_of(instr) + more.nesting > IR_MAX_DEPTH)
        return "lowering it would nest ifs too deeply";
    return NULL;
}

/* Adds to `size` what it builds. */
static bool lower_instr(pass_context *context, const lowering *job, ir_instr *instr, uint64_t *size)
{
    const char *reason = reason_to_stay(context, job, instr, *size);
    if (reason) {
        pass_note(context, instr->line, "this %s stays: %s", job->subject, reason);
        return false;
    }
    ir_builder b = ir_builder_at(ir_before(instr));
    uint32_t ids_before = b.function->num_ids;
    job->lower(context, &b, instr);
    *size += b.function->num_ids - ids_before;
    return true;
}

bool lowering_run(pass_context *context, const lowering *job)
{
    uint64_t size = shader_size(context->shader);
    bool progress = false;
    ir_foreach_function (function, context->shader) {
        bool changed = false;
        ir_foreach_block (block, function) {
            ir_foreach_instr (instr, block) {
                if (instr->kind == job->kind && job->applies(context, instr))
                    changed |= lower_instr(context, job, instr, &size);
            }
        }
        if (changed && job->kind != IR_ALU)
            ir_remove_unused_derefs(function);
        progress |= changed;
    }
    return progress;
}

void lowering_check(pass_context *context, const lowering *job)
{
    uint64_t size = shader_size(context->shader);
    ir_foreach_function (function, context->shader) {
        ir_foreach_block (block, function) {
            ir_foreach_instr (instr, block) {
                if (instr->kind == job->kind && job->applies(context, instr) &&
                    !reason_to_stay(context, job, instr, size))
                    pass_fail(context, instr->line, "this %s was not lowered", job->subject);
            }
        }
    }
}
