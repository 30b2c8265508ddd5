/*
 * link-varyings: given a producer and the consumer that follows it, drops the varyings that do not
 * get from one to the other, and packs the rest into fewer slots (link_packing.c).
 *
 * Outputs and inputs are matched by the cells that they fill, never by name or type. An output that
 * the consumer does not read loses its stores, or becomes a temporary if the producer reads it
 * back. An input that the producer does not write becomes undefined. Built-ins stay as they are.
 *
 * Where IO is already lowered to offsets, unread stores are dropped, but nothing moves: the offsets
 * come with a driver's own numbering.
 */
#include "passes/lower_io/driver_locations.h"
#include "passes/lower_io/link.h"
#include "passes/lower_io/rewrite.h"
#include "passes/registry.h"

static const io_box user_slots = {IR_SLOT_VAR0, IR_SLOT_END, 0, 4};

/* ---- The interface ---- */

static void add_varying(arena *scratch, link_side *side, io_variable *io)
{
    /* What cannot be rewritten stays, and what has no known size may reach to the end. */
    if (io->layout.slots == 0)
        io_cells_add_box(&io->layout.cells,
                         (io_box){(unsigned)io->var->location, IR_SLOT_END, 0, 4});
    if (io->obstacle || io->read || io->interpolated)
        io_cells_add(&side->read, &io->layout.cells);
    if (io->obstacle || io->written)
        io_cells_add(&side->written, &io->layout.cells);
    VECTOR_PUSH(scratch, side->varyings, io);
}

static link_side side_of(arena *scratch, ir_shader *shader, io_grid grid)
{
    link_side side = {.survey = io_survey_of(scratch, shader)};
    side.read = side.survey->offset_reads[grid];
    if (grid == IO_OUTPUTS)
        side.written = side.survey->offset_writes;
    io_cells user = {0};
    io_cells_add_box(&user, user_slots);
    side.uses_offsets = io_cells_meet(&side.read, &user) || io_cells_meet(&side.written, &user);

    io_foreach_variable (io, side.survey) {
        if (io_grid_of(io->var) != grid)
            continue;
        /* An array may run on from the built-in locations into the user's. */
        if (!io->layout.generic && io_cells_meet(&io->layout.cells, &user))
            io_obstruct(io, "it starts at a built-in location");
        if (io->layout.generic || io_cells_meet(&io->layout.cells, &user))
            add_varying(scratch, &side, io);
    }
    return side;
}

static shader_pair pair_of(const pass_context *context)
{
    return (shader_pair){side_of(context->scratch, context->shader, IO_OUTPUTS),
                         side_of(context->scratch, context->next, IO_INPUTS)};
}

static bool can_feed(ir_stage producer, ir_stage consumer)
{
    if (producer == IR_STAGE_TESS_CTRL)
        return consumer == IR_STAGE_TESS_EVAL;
    if (producer == IR_STAGE_MESH)
        return consumer == IR_STAGE_FRAGMENT;
    return producer < consumer && consumer <= IR_STAGE_FRAGMENT;
}

static bool has_lost_variable(const ir_shader *shader, ir_mode mode)
{
    ir_foreach_variable (var, shader->variables) {
        if (var->mode == mode && var->location < 0)
            return true;
    }
    return false;
}

/* Why the pair must be left alone, or NULL. */
static const char *link_obstacle(const ir_shader *producer, const ir_shader *consumer)
{
    if (!can_feed(producer->stage, consumer->stage))
        return "the first shader's stage cannot feed the second's";
    if (has_lost_variable(producer, IR_MODE_SHADER_OUT) ||
        has_lost_variable(consumer, IR_MODE_SHADER_IN))
        return "the location of a varying is unknown";
    if (ir_property_number(producer, "has_transform_feedback_varyings", 0) ||
        ir_property_number(producer, "active_stream_mask", 0) > 1)
        return "transform feedback may capture outputs, and a dump does not say which";
    return NULL;
}

/* ---- Dropping ---- */

static bool is_unread_store(const shader_pair *pair, const ir_instr *call)
{
    if (IR_ASK(split, call) != INTR_SPLIT_IO_STORE ||
        IR_ASK(io_access, call) != INTR_IO_ACCESS_STORE_OUTPUT ||
        IR_GET(io_semantics_location, call) < IR_SLOT_VAR0 || IR_GET(io_xfb, call) != 0 ||
        IR_GET(io_xfb2, call) != 0)
        return false;
    io_cells cells = io_cells_of_call(call);
    return !io_cells_meet(&cells, &pair->consumer.read) &&
           !io_cells_meet(&cells, &pair->producer.read);
}

static bool drop_unread_store(pass_context *context, ir_builder *b, ir_instr *call)
{
    if (!is_unread_store(context->state, call))
        return false;
    drop_access(b, call);
    return true;
}

static bool is_dead(const shader_pair *pair, const io_variable *io)
{
    if (io->obstacle || io->aliased)
        return false;
    if (io->var->mode == IR_MODE_SHADER_IN)
        return !io_is_used(io) || !io_cells_meet(&io->layout.cells, &pair->producer.written);
    ir_stage stage = pair->producer.survey->shader->stage;
    bool read_by_other_invocations =
        io->read && (stage == IR_STAGE_TESS_CTRL || stage == IR_STAGE_MESH);
    return !read_by_other_invocations &&
           (!io->written || !io_cells_meet(&io->layout.cells, &pair->consumer.read));
}

static void make_temporary(ir_variable *var)
{
    var->mode = IR_MODE_SHADER_TEMP;
    var->location = IR_UNKNOWN;
    var->interpolation = IR_INTERP_NONE;
    var->qualifiers = var->component = var->driver_location = 0;
}

static ir_instr *leave_undefined(pass_context *context, ir_builder *b, const io_access *access)
{
    (void)context;
    return ir_has_result(access->call) ? ir_build_undef(b, access->count, access->type->bit_size)
                                       : NULL;
}

static bool drop_dead_variables(pass_context *context, const shader_pair *pair,
                                const link_side *side)
{
    bool progress = false;
    for (size_t i = 0; i < side->varyings.count; i++) {
        io_variable *io = side->varyings.items[i];
        if (!is_dead(pair, io))
            continue;
        progress = true;
        if (io->read && io->written)
            make_temporary(io->var);
        else
            io->chosen = true;
    }
    if (!progress)
        return false;
    ir_foreach_function (function, side->survey->shader)
        ir_refresh_derefs(function);
    io_rewrite(context, side->survey, leave_undefined);
    io_remove_chosen(side->survey);
    return true;
}

/* ---- The pass ---- */

static void note_obstacles(pass_context *context, const shader_pair *pair)
{
    for (size_t i = 0; i < pair->producer.varyings.count; i++) {
        if (pair->producer.varyings.items[i]->obstacle)
            io_note_obstacle(context, pair->producer.varyings.items[i]);
    }
    /* A note's line would be taken for one of the producer's. */
    for (size_t i = 0; i < pair->consumer.varyings.count; i++) {
        const io_variable *io = pair->consumer.varyings.items[i];
        if (io->obstacle)
            pass_note(context, 0, "the consumer's %s is left as it is: %s", io->var->name,
                      io->obstacle);
    }
    if (pair->producer.uses_offsets || pair->consumer.uses_offsets)
        pass_note(context, 0, "varyings are not packed: some are already lowered to offsets");
}

static void renumber(const link_side *side, io_grid grid, ir_mode mode)
{
    if (side->survey->numbered[grid])
        io_assign_driver_locations(side->survey, mode);
}

static bool pack(pass_context *context)
{
    shader_pair pair = pair_of(context);
    packing *plan = plan_packing(context->scratch, &pair);
    if (!plan)
        return false;
    apply_packing(plan, &pair);
    pair = pair_of(context);
    renumber(&pair.producer, IO_OUTPUTS, IR_MODE_SHADER_OUT);
    renumber(&pair.consumer, IO_INPUTS, IR_MODE_SHADER_IN);
    return true;
}

static shader_pair *start(pass_context *context)
{
    shader_pair *pair = ARENA_NEW(context->scratch, shader_pair);
    *pair = pair_of(context);
    context->state = pair;
    return pair;
}

static bool run(pass_context *context)
{
    const char *obstacle = link_obstacle(context->shader, context->next);
    if (obstacle) {
        pass_note(context, 0, "the shaders are left as they are: %s", obstacle);
        return false;
    }
    shader_pair *pair = start(context);
    note_obstacles(context, pair);
    bool progress = pass_rewrite(context, IR_INTRINSIC, drop_unread_store);
    if (progress)
        pair = start(context);
    progress |= drop_dead_variables(context, pair, &pair->producer);
    progress |= drop_dead_variables(context, pair, &pair->consumer);
    return pack(context) || progress;
}

static bool check_store(pass_context *context, ir_builder *b, ir_instr *call)
{
    (void)b;
    if (is_unread_store(context->state, call))
        pass_fail(context, call->line, "nothing reads what @%s writes", intr_name(call->op));
    return false;
}

static void check_side(pass_context *context, const shader_pair *pair, const link_side *side)
{
    for (size_t i = 0; i < side->varyings.count; i++) {
        if (is_dead(pair, side->varyings.items[i]))
            pass_fail(context, 0, "%s is declared, but passes nothing on",
                      side->varyings.items[i]->var->name);
    }
}

static void postcondition(pass_context *context)
{
    if (link_obstacle(context->shader, context->next))
        return;
    const shader_pair *pair = start(context);
    pass_rewrite(context, IR_INTRINSIC, check_store);
    check_side(context, pair, &pair->producer);
    check_side(context, pair, &pair->consumer);
    if (plan_packing(context->scratch, pair))
        pass_fail(context, 0, "the varyings could be packed more tightly");
}

const pass pass_link_varyings = {
    .name = "link-varyings",
    .summary = "drops the varyings that the next shader does not read, and packs the rest",
    .tables = IO_TABLES,
    .needs_next = true,
    .run = run,
    .postcondition = postcondition,
};
