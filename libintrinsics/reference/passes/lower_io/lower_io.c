/*
 * lower-io: accesses to input and output variables become intrinsics that name a location, an
 * offset in slots and a component.
 *
 *     %1 = deref_array &uv[%0]                 %3 = @load_barycentric_at_sample (%9)
 *     %2 = @interp_deref_at_sample (%1, %9)    %2 = @load_interpolated_input (%3, %0) (io ...)
 *
 * Booleans travel as 32-bit values, and 64-bit values as pairs of them. The variables stay
 * declared, and get driver locations if they have none. offset_form.c picks the intrinsics.
 */
#include "passes/lower_io/driver_locations.h"
#include "passes/lower_io/offset_form.h"
#include "passes/lower_io/rewrite.h"
#include "passes/registry.h"

typedef struct lowering {
    io_survey *survey;
    uint32_t streams; /* a bit for each vertex stream that the shader emits to */
} lowering;

/* One access, on its way to one call for each slot that it touches. */
typedef struct target {
    const io_access *access;
    offset_form form;
    ir_instr *weights, *offset;
    unsigned component; /* of the first channel accessed; 4 or more in the second slot */
    unsigned stream;
} target;

/* ---- One call ---- */

static intr_alu_type_t type_in_slot(const ir_type *type)
{
    static const intr_alu_type_t bases[] = {
        [IR_BASE_FLOAT] = INTR_ALU_TYPE_FLOAT,
        [IR_BASE_INT] = INTR_ALU_TYPE_INT,
        [IR_BASE_UINT] = INTR_ALU_TYPE_UINT,
    };
    if (type->base == IR_BASE_BOOL)
        return INTR_ALU_TYPE_BOOL32;
    return type->bit_size == 64 ? INTR_ALU_TYPE_UINT32 : bases[type->base] | type->bit_size;
}

static void describe_variable(ir_instr *call, const io_variable *io, ir_stage stage)
{
    const ir_variable *var = io->var;
    /* By Mesa's convention, a compact array gives its length in place of its slots. */
    unsigned slots = var->qualifiers & IR_VAR_COMPACT ? io->layout.type->length : io->layout.slots;
    bool colour = stage == IR_STAGE_FRAGMENT && var->mode == IR_MODE_SHADER_OUT;
    bool fetches = colour && ir_has_result(call) && var->qualifiers & IR_VAR_FB_FETCH_OUTPUT;

    IR_SET(base, call, (int32_t)var->driver_location);
    IR_SET(range, call, slots);
    IR_SET(io_semantics_location, call, (uint32_t)var->location);
    IR_SET(io_semantics_num_slots, call, slots);
    IR_SET(io_semantics_medium_precision, call, var->precision >= IR_PRECISION_MEDIUM);
    IR_SET(io_semantics_per_view, call, (var->qualifiers & IR_VAR_PER_VIEW) != 0);
    IR_SET(io_semantics_interp_explicit_strict, call, (var->qualifiers & IR_VAR_PER_VERTEX) != 0);
    IR_SET(io_semantics_dual_source_blend_index, call,
           colour && var->qualifiers & IR_VAR_DUAL_SOURCE);
    IR_SET(io_semantics_fb_fetch_output, call, fetches);
    IR_SET(io_semantics_fb_fetch_output_coherent, call,
           fetches && var->access & INTR_ACCESS_COHERENT);
}

static void set_src(ir_instr *call, int position, ir_instr *value)
{
    if (position >= 0)
        ir_set_src(call, (unsigned)position, value);
}

/* A load of `count` components, or a store of `value`, starting at `component`. */
static ir_instr *build_call(ir_builder *b, const target *t, unsigned component, unsigned count,
                            ir_instr *value)
{
    const io_access *access = t->access;
    const io_layout *layout = &access->io->layout;
    bool second_slot = component >= 4;
    ir_instr *offset = io_build_offset_plus(b, t->offset, second_slot && !layout->vertex_input);
    unsigned bit_size = access->type->bit_size;
    if (bit_size == 1 || bit_size == 64)
        bit_size = 32;

    intr_op op = t->form.op;
    ir_instr *call =
        ir_build_intrinsic(b, op, t->form.srcs, value ? 0 : count, value ? 0 : bit_size);
    set_src(call, intr_src_position(op, INTR_ROLE_VALUE), value);
    set_src(call, intr_src_position(op, INTR_ROLE_BARYCENTRIC), t->weights);
    set_src(call, intr_src_position(op, INTR_ROLE_OFFSET), offset);
    if (layout->arrayed)
        set_src(call, intr_op_index_src(op, -1), ir_deref_index(access->path.steps[1]));

    ir_copy_indices(call, access->call);
    describe_variable(call, access->io, b->function->shader->stage);
    IR_SET(component, call, component % 4);
    IR_SET(io_semantics_high_dvec2, call, second_slot && layout->vertex_input);
    IR_SET(src_type, call, type_in_slot(access->type));
    IR_SET(dest_type, call, type_in_slot(access->type));
    if (value) /* two bits for each component */
        IR_SET(io_semantics_gs_streams, call, t->stream * 0x55 & ((1U << 2 * count) - 1));
    return call;
}

/* ---- Loads and stores ---- */

/* How many 64-bit channels of the access, from `channel`, lie in one slot. */
static unsigned doubles_in_slot(const target *t, unsigned channel)
{
    return (t->component + 2 * channel) % 4 == 0 && channel + 1 < t->access->count ? 2 : 1;
}

static ir_instr *load_doubles(ir_builder *b, const target *t)
{
    ir_instr *channels[4];
    for (unsigned done = 0; done < t->access->count;) {
        unsigned count = doubles_in_slot(t, done);
        ir_instr *words = build_call(b, t, t->component + 2 * done, 2 * count, NULL);
        for (unsigned i = 0; i < count; i++) {
            ir_src pair = {.def = words, .swizzle = ir_swizzle_range(2 * i, 2)};
            channels[done++] = ir_build_alu_swizzled(b, ALU_OP_PACK_64_2X32, &pair, 1);
        }
    }
    return ir_build_vec(b, channels, t->access->count);
}

static ir_instr *build_load(ir_builder *b, const target *t)
{
    if (t->access->type->bit_size == 64)
        return load_doubles(b, t);
    ir_instr *value = build_call(b, t, t->component, t->access->count, NULL);
    return t->access->type->bit_size == 1 ? ir_build_alu1(b, ALU_OP_B2B1, value) : value;
}

static void store_masked(ir_builder *b, const target *t, unsigned component, ir_instr *value,
                         uint32_t mask)
{
    ir_instr *store = build_call(b, t, component, value->num_components, value);
    IR_SET(write_mask, store, mask);
}

/* The low and high words of `count` channels from `first`. */
static ir_instr *unpack_doubles(ir_builder *b, ir_instr *value, unsigned first, unsigned count)
{
    ir_src words[4];
    for (unsigned i = 0; i < count; i++) {
        ir_src channel = {.def = value, .swizzle = first + i};
        ir_instr *pair = ir_build_alu_swizzled(b, ALU_OP_UNPACK_64_2X32, &channel, 2);
        words[2 * i] = (ir_src){.def = pair, .swizzle = 0};
        words[2 * i + 1] = (ir_src){.def = pair, .swizzle = 1};
    }
    return count == 1 ? words[0].def : ir_build_vec_of_channels(b, words, 4);
}

static void store_doubles(ir_builder *b, const target *t, ir_instr *value, uint32_t mask)
{
    for (unsigned done = 0, count; done < t->access->count; done += count) {
        count = doubles_in_slot(t, done);
        uint32_t words = (mask >> done & 1 ? 0x3 : 0) | (count == 2 && mask >> done & 2 ? 0xc : 0);
        if (words != 0)
            store_masked(b, t, t->component + 2 * done, unpack_doubles(b, value, done, count),
                         words);
    }
}

static void build_store(ir_builder *b, const target *t)
{
    const ir_instr *call = t->access->call;
    ir_instr *value = ir_src_at(call, IR_ASK(value_src, call));
    if (value->bit_size == 1)
        value = ir_build_alu1(b, ALU_OP_B2B32, value);
    if (value->bit_size == 64)
        store_doubles(b, t, value, access_channel_mask(call));
    else
        store_masked(b, t, t->component, value, access_channel_mask(call));
}

/* ---- One access ---- */

static intr_interp_mode_t interp_mode_of(const ir_variable *var)
{
    /* For OpenGL's colours, "none" means that the shade model decides. */
    bool colour = var->location == IR_SLOT_COL0 || var->location == IR_SLOT_COL1;
    return (intr_interp_mode_t)(colour ? var->interpolation : io_interpolation(var));
}

static ir_instr *build_weights(ir_builder *b, const target *t)
{
    intr_op op = t->form.barycentric;
    ir_instr *weights =
        ir_build_intrinsic(b, op, t->form.barycentric_srcs, intr_dest_components(op, 0), 32);
    ir_copy_indices(weights, t->access->call);
    IR_SET(interp_mode, weights, interp_mode_of(t->access->io->var));
    return weights;
}

static void locate(ir_builder *b, target *t)
{
    const io_access *access = t->access;
    t->component = access->io->var->component + access->first * io_words(access->type->bit_size);
    if (access->io->var->qualifiers & IR_VAR_COMPACT) {
        const ir_instr *element = access->path.steps[access->path.length - 1];
        t->component += (unsigned)ir_deref_index(element)->values[0];
        t->offset = ir_build_uint(b, t->component / 4, 32);
        t->component %= 4;
    } else {
        t->offset = io_build_offset(b, &access->io->layout, access->path, 0);
    }
}

static ir_instr *lower_access(pass_context *context, ir_builder *b, const io_access *access)
{
    const lowering *state = context->state;
    target t = {.access = access, .form = offset_form_of(access->io, access->call)};
    t.stream = state->streams ? (unsigned)__builtin_ctz(state->streams) : 0;

    intr_index lost = offset_form_lost_index(&t.form, access->call);
    if (lost != INTR_UNKNOWN_INDEX)
        pass_note(context, access->call->line, "%s is not carried over: %s has no such index",
                  intr_index_name(lost), intr_name(t.form.op));

    locate(b, &t);
    if (t.form.barycentric != INTR_OP_INVALID)
        t.weights = build_weights(b, &t);
    if (ir_has_result(access->call))
        return build_load(b, &t);
    build_store(b, &t);
    return NULL;
}

/* ---- The pass ---- */

/* Any effect that reaches the outputs may emit them, and to any stream unless it names one. */
static uint32_t streams_of(const ir_instr *call)
{
    intr_effect_t effect = IR_ASK(side_effect, call);
    bool emits = effect == INTR_EFFECT_EMIT_VERTEX;
    if (!emits && (effect == INTR_EFFECT_NONE || !IR_ASK(may_access_any_output, call)))
        return 0;
    return emits || ir_has_index(call, INTR_INDEX_STREAM_ID) ? 1U << IR_GET(stream_id, call) % 4
                                                             : 0xf;
}

static bool inspect_call(pass_context *context, ir_builder *b, ir_instr *call)
{
    (void)b;
    lowering *state = context->state;
    io_variable *io = io_variable_of(state->survey, access_deref(call));
    if (io && !io->obstacle)
        io_obstruct(io, offset_form_of(io, call).obstacle);
    if (context->shader->stage == IR_STAGE_GEOMETRY)
        state->streams |= streams_of(call);
    return false;
}

static void inspect(pass_context *context, lowering *state)
{
    *state = (lowering){.survey = io_survey_of(context->scratch, context->shader)};
    context->state = state;
    pass_rewrite(context, IR_INTRINSIC, inspect_call);
}

static bool is_wanted(const pass_context *context, io_variable *io)
{
    const lowering *state = context->state;
    if (!io->obstacle)
        io_obstruct(io, offset_form_obstacle(io, context->shader->stage));
    if (io->var->mode == IR_MODE_SHADER_OUT && (state->streams & (state->streams - 1)) != 0)
        io_obstruct(io, "there are several streams, and a dump does not say which one it is in");
    return io_is_in_scope(context, io);
}

static bool run(pass_context *context)
{
    lowering *state = ARENA_NEW(context->scratch, lowering);
    inspect(context, state);
    io_survey *survey = state->survey;
    if (!io_choose(context, survey, is_wanted))
        return false;

    bool all_lowered = true;
    io_foreach_variable (io, survey)
        all_lowered &= io->chosen || !io_is_used(io);
    if (all_lowered)
        ir_set_property(context->shader, "io_lowered", "true");
    if (!survey->numbered[IO_INPUTS])
        io_assign_driver_locations(survey, IR_MODE_SHADER_IN);
    if (!survey->numbered[IO_OUTPUTS])
        io_assign_driver_locations(survey, IR_MODE_SHADER_OUT);
    io_rewrite(context, survey, lower_access);
    return true;
}

static void postcondition(pass_context *context)
{
    lowering *state = ARENA_NEW(context->scratch, lowering);
    inspect(context, state);
    io_check_none_left(context, state->survey, is_wanted, "is still accessed through a deref");
}

const pass pass_lower_io = {
    .name = "lower-io",
    .summary = "turns accesses to input and output variables into intrinsics with offsets",
    PASS_OPTIONS(io_options),
    .tables = IO_TABLES " lowered_load lowered_barycentric value_src index_src side_effect",
    .run = run,
    .postcondition = postcondition,
};
