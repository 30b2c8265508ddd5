/*
 * lower-io-to-vector: inputs or outputs that share a slot become one vector variable. A load reads
 * all of it and picks its channels; a store is masked.
 *
 *     vec2 uv (VAR1.xy), float fog (VAR1.z)    vec3 uv+fog (VAR1.xyz)
 *
 * Variables merge if they agree in scalar type, interpolation and qualifiers, and no other lies in
 * the box around them. Where that box has several slots they become an array with an element a
 * slot, so arrays of different lengths and starts merge too.
 */
#include <string.h>

#include "passes/lower_io/rewrite.h"
#include "passes/registry.h"

/* The variable in each cell of one grid. It has a fixed size, which bounds the search. */
typedef struct owners {
    io_variable *at[IR_SLOT_END][4];
    io_cells fixed; /* cells that no new vector may cover */
} owners;

static io_box box_of(const io_variable *io)
{
    return io_cells_bounds(&io->layout.cells);
}

/* ---- Finding what merges ---- */

static bool is_candidate(const pass_context *context, io_variable *io)
{
    if (io->fixed_size)
        io_obstruct(io, "one of its accesses has a fixed width");
    if (io->aliased)
        io_obstruct(io, "something else uses the same components");
    return io_is_in_scope(context, io) && io->layout.generic &&
           io_is_plain_vectors(io->var, &io->layout);
}

static bool are_compatible(const io_variable *a, const io_variable *b)
{
    const ir_variable *x = a->var, *y = b->var;
    return a->layout.leaf->base == b->layout.leaf->base &&
           a->layout.leaf->bit_size == b->layout.leaf->bit_size &&
           a->layout.arrayed == b->layout.arrayed &&
           (!a->layout.arrayed || x->type->length == y->type->length) &&
           io_interpolation(x) == io_interpolation(y) && x->qualifiers == y->qualifiers &&
           x->access == y->access && x->precision == y->precision;
}

/* Grows a box until it cuts no variable. False if it meets one that cannot join `first`. */
static bool close_box(const owners *grid, const io_variable *first, io_box *box)
{
    io_box before;
    do {
        before = *box;
        io_foreach_cell (location, component, before) {
            const io_variable *io = grid->at[location][component];
            if (grid->fixed.at[location] >> component & 1 || (io && !are_compatible(first, io)))
                return false;
            if (io)
                *box = io_box_around(*box, box_of(io));
        }
    } while (memcmp(&before, box, sizeof(before)) != 0);
    return true;
}

/* Widens `box` over each neighbour that can join `first`. Returns whether there was one. */
static bool find_merger(const owners *grid, const io_variable *first, io_box *box)
{
    bool found = false;
    *box = box_of(first);
    for (unsigned location = box->location; location < box->end_location; location++) {
        for (unsigned component = 0; component < 4; component++) {
            const io_variable *io = grid->at[location][component];
            if (!io || (component >= box->component && component < box->end_component))
                continue;
            io_box wider = io_box_around(*box, box_of(io));
            if (close_box(grid, first, &wider)) {
                *box = wider;
                found = true;
            }
        }
    }
    return found;
}

static owners *map_grid(pass_context *context, const io_survey *survey, io_grid which)
{
    owners *grid = ARENA_NEW(context->scratch, owners);
    io_foreach_variable (io, survey) {
        if (io_grid_of(io->var) != which)
            continue;
        if (!is_candidate(context, io) || io->obstacle) {
            io_cells_add(&grid->fixed, &io->layout.cells);
            continue;
        }
        io_box box = box_of(io);
        io_foreach_cell (location, component, box)
            grid->at[location][component] = io;
    }
    return grid;
}

typedef void merger_visitor(pass_context *context, io_survey *survey, const owners *grid,
                            io_variable *first, io_box box);

static bool visit_mergers(pass_context *context, io_survey *survey, merger_visitor *visit)
{
    const io_box everything = {0, IR_SLOT_END, 0, 4};
    bool found = false;
    for (io_grid which = 0; which < IO_NUM_GRIDS; which++) {
        owners *grid = map_grid(context, survey, which);
        io_foreach_cell (location, component, everything) {
            io_variable *first = grid->at[location][component];
            io_box box;
            if (!first || grid->fixed.at[location] >> component & 1 ||
                !find_merger(grid, first, &box))
                continue;
            visit(context, survey, grid, first, box);
            io_cells_add_box(&grid->fixed, box);
            found = true;
        }
    }
    return found;
}

/* ---- Merging ---- */

static void declare_merged(pass_context *context, io_survey *survey, const owners *grid,
                           io_variable *first, io_box box)
{
    ir_variable **merged = ARENA_NEW(context->scratch, ir_variable *);
    const io_variable *topmost = NULL;
    const char *name = NULL;
    io_foreach_cell (location, component, box) {
        io_variable *io = grid->at[location][component];
        if (!io || io->chosen)
            continue;
        io->chosen = true;
        io->successors = merged;
        name = name ? arena_printf(context->scratch, "%s+%s", name, io->var->name) : io->var->name;
        topmost = topmost ? topmost : io;
    }

    const ir_type *leaf = first->layout.leaf;
    unsigned width = (box.end_component - box.component) / io_words(leaf->bit_size);
    const ir_type *type = ir_type_vector(survey->shader, leaf->base, leaf->bit_size, width);
    if (box.end_location - box.location > 1)
        type = ir_type_array(survey->shader, type, box.end_location - box.location);
    *merged = io_declare_successor(survey, topmost, type, 0, name);
    (*merged)->component = box.component;
}

static ir_instr *access_merged(pass_context *context, ir_builder *b, const io_access *access)
{
    (void)context;
    const ir_variable *var = access->io->var;
    ir_variable *merged = *access->io->successors;
    ir_instr *deref = io_build_successor_deref(b, access, merged);
    if (deref->deref->type->kind == IR_TYPE_ARRAY) {
        unsigned start = (unsigned)(var->location - merged->location);
        ir_instr *slot = io_build_offset(b, &access->io->layout, access->path, start);
        deref = ir_build_deref_array(b, deref, slot);
    }

    const ir_instr *call = access->call;
    unsigned first =
        (var->component - merged->component) / io_words(access->type->bit_size) + access->first;
    ir_instr *whole = reissue_channels(b, call, IR_ASK(deref_src, call), deref, -(int)first,
                                       deref->deref->type->components);
    if (!ir_has_result(call))
        return NULL;
    return ir_build_swizzle(b, whole, ir_swizzle_range(first, access->count), access->count);
}

/* ---- The pass ---- */

/* Notes the obstacles of the variables that share a slot; the others had nothing to merge with. */
static void note_obstacles(pass_context *context, const io_survey *survey)
{
    unsigned tenants[IO_NUM_GRIDS][IR_SLOT_END] = {0};
    io_foreach_variable (io, survey) {
        for (unsigned i = 0; i < IR_SLOT_END; i++)
            tenants[io_grid_of(io->var)][i] += io->layout.cells.at[i] != 0;
    }
    io_foreach_variable (io, survey) {
        bool shares = io->var->location < 0;
        for (unsigned i = 0; i < IR_SLOT_END; i++)
            shares |= io->layout.cells.at[i] && tenants[io_grid_of(io->var)][i] > 1;
        if (shares && is_candidate(context, io) && io->obstacle)
            io_note_obstacle(context, io);
    }
}

static bool run(pass_context *context)
{
    io_survey *survey = io_survey_of(context->scratch, context->shader);
    note_obstacles(context, survey);
    if (!visit_mergers(context, survey, declare_merged))
        return false;
    io_rewrite(context, survey, access_merged);
    io_remove_chosen(survey);
    return true;
}

static void complain(pass_context *context, io_survey *survey, const owners *grid,
                     io_variable *first, io_box box)
{
    (void)survey, (void)grid, (void)box;
    pass_fail(context, first->var->line, "%s could still merge with a neighbour", first->var->name);
}

static void postcondition(pass_context *context)
{
    visit_mergers(context, io_survey_of(context->scratch, context->shader), complain);
}

const pass pass_lower_io_to_vector = {
    .name = "lower-io-to-vector",
    .summary = "merges input or output variables that share a slot into one vector",
    PASS_OPTIONS(io_options),
    .tables = IO_TABLES,
    .run = run,
    .postcondition = postcondition,
};
