/*
 * cse: replaces an instruction by an equal one that dominates it.
 *
 * The table says which calls qualify. Most are those that give one result wherever they run. The
 * others, such as derivatives, depend on which lanes run them. A dominating one has had at least
 * the lanes of the later one, unless it is in a loop that those lanes have left one by one.
 */
#include "passes/registry.h"

#include <stdlib.h>

#include "base/tool.h"
#include "passes/optimise/equality.h"

/* Equal instructions. Classes are numbered from 1, so that 0 ends a chain. */
typedef struct value_class {
    ir_instr *latest;
    uint32_t hash, next;
} value_class;

/* Whether some call changes system values or inputs. Found only if a merge depends on it. */
typedef enum state_fate {
    FATE_UNKNOWN,
    STATE_IS_CONSTANT,
    STATE_IS_WRITTEN,
} state_fate;

typedef struct value_table {
    value_class *classes; /* not from the arena, which would clear room that is seldom used */
    uint32_t num_classes;
    uint32_t *chains;
    uint64_t num_chains;
    state_fate *fate; /* of the whole shader */
} value_table;

static value_table table_for(const pass_context *context, const ir_function *function)
{
    value_table table = {.num_chains = function->num_ids + UINT64_C(1), .fate = context->state};
    table.classes = xmalloc(table.num_chains * sizeof(value_class));
    table.chains = ARENA_ARRAY(context->scratch, uint32_t, table.num_chains);
    return table;
}

/* If the instruction is the first of its class, it is also the latest. */
static value_class *class_of(value_table *table, ir_instr *instr)
{
    uint32_t hash = instr_hash(instr);
    uint32_t *chain = &table->chains[hash * table->num_chains >> 32];
    for (uint32_t n = *chain; n != 0; n = table->classes[n].next) {
        if (table->classes[n].hash == hash && instrs_are_equal(table->classes[n].latest, instr))
            return &table->classes[n];
    }
    table->classes[++table->num_classes] = (value_class){instr, hash, *chain};
    *chain = table->num_classes;
    return &table->classes[*chain];
}

static bool is_candidate(const ir_instr *instr)
{
    if (instr->kind == IR_INTRINSIC)
        return IR_ASK(can_cse, instr);
    return ir_has_result(instr);
}

static bool depends_on_lanes(const ir_instr *instr)
{
    if (instr->kind == IR_TEX)
        return ir_tex_has_implicit_derivative(instr);
    return instr->kind == IR_INTRINSIC && !IR_ASK(can_reorder, instr);
}

static state_fate fate_in(ir_shader *shader)
{
    ir_foreach_function (function, shader) {
        ir_foreach_block (block, function) {
            for (const ir_instr *instr = block->first; instr; instr = instr->next) {
                if (instr->kind == IR_INTRINSIC && IR_ASK(writes_initial_state, instr))
                    return STATE_IS_WRITTEN;
            }
        }
    }
    return STATE_IS_CONSTANT;
}

static bool reads_written_state(state_fate *fate, const ir_instr *instr)
{
    if (instr->kind != IR_INTRINSIC || !IR_ASK(reads_initial_state, instr))
        return false;
    if (*fate == FATE_UNKNOWN)
        *fate = fate_in(instr->block->function->shader);
    return *fate == STATE_IS_WRITTEN;
}

static bool can_stand_for(const value_table *table, const ir_instr *earlier, const ir_instr *later)
{
    if (!ir_dominates(earlier->block, later->block) || reads_written_state(table->fate, later))
        return false;
    const ir_loop *loop = earlier->block->loop;
    bool loop_has_ended = loop && ir_block_after(&loop->node)->index <= later->block->index;
    return !loop_has_ended || !depends_on_lanes(later);
}

/* The survivor is as exact as either was, and promises only what both did. */
static void absorb_flags(ir_instr *kept, const ir_instr *gone)
{
    const unsigned promises = IR_NO_SIGNED_WRAP | IR_NO_UNSIGNED_WRAP;
    unsigned flags = (kept->flags & (gone->flags | ~promises)) | (gone->flags & IR_ALU_DEMANDS);
    if (flags != kept->flags) {
        kept->flags = (uint16_t)flags;
        ir_touch(kept);
    }
}

/*
 * Merging may leave a phi with one value on both its edges. Its users can then be merged in this
 * same sweep, where waiting for remove-phis would cost `optimize` a turn for each if in a chain.
 */
static bool merge_with_sole_value(ir_instr *phi)
{
    if (phi->num_srcs != 2)
        return false;
    ir_instr *value = ir_src_def(phi, 0);
    if (value != ir_src_def(phi, 1) || value->block == phi->block || !phi->block->reachable ||
        !ir_dominates(value->block, phi->block))
        return false;
    ir_replace(phi, value);
    return true;
}

static bool merge(value_table *table, ir_instr *instr)
{
    if (instr->kind == IR_PHI && merge_with_sole_value(instr))
        return true;
    value_class *equals = class_of(table, instr);
    if (equals->latest == instr || !can_stand_for(table, equals->latest, instr)) {
        equals->latest = instr;
        return false;
    }
    if (instr->kind == IR_ALU)
        absorb_flags(equals->latest, instr);
    ir_replace(instr, equals->latest);
    return true;
}

static bool merge_equals(pass_context *context, ir_function *function)
{
    ir_require_cfg(function);
    value_table table = table_for(context, function);
    bool progress = false;
    for (uint32_t i = 0; i < function->num_blocks; i++) {
        ir_foreach_instr (instr, function->blocks[i]) {
            if (is_candidate(instr))
                progress |= merge(&table, instr);
        }
    }
    free(table.classes);
    return progress;
}

static bool run(pass_context *context)
{
    context->state = ARENA_NEW(context->scratch, state_fate);
    return pass_each_function(context, merge_equals);
}

const pass pass_cse = {
    .name = "cse",
    .summary = "reuse the result of an equal instruction that has already run",
    .tables = "can_cse can_reorder reads_initial_state writes_initial_state",
    .run = run,
};
