/* Places variables, paths and lowered accesses in the grid of slots. */
#include "passes/lower_io/layout.h"

#define MAX_SLOTS 63 /* the most that IO_SEMANTICS can say */

/* ---- Cells ---- */

void io_cells_add(io_cells *cells, const io_cells *more)
{
    for (unsigned i = 0; i < IR_SLOT_END; i++)
        cells->at[i] |= more->at[i];
}

void io_cells_add_box(io_cells *cells, io_box box)
{
    for (unsigned i = box.location; i < box.end_location && i < IR_SLOT_END; i++) {
        for (unsigned component = box.component; component < box.end_component && component < 4;
             component++)
            cells->at[i] |= 1 << component;
    }
}

bool io_cells_meet(const io_cells *a, const io_cells *b)
{
    uint8_t common = 0;
    for (unsigned i = 0; i < IR_SLOT_END; i++)
        common |= a->at[i] & b->at[i];
    return common != 0;
}

io_box io_box_around(io_box a, io_box b)
{
    return (io_box){
        a.location < b.location ? a.location : b.location,
        a.end_location > b.end_location ? a.end_location : b.end_location,
        a.component < b.component ? a.component : b.component,
        a.end_component > b.end_component ? a.end_component : b.end_component,
    };
}

io_box io_cells_bounds(const io_cells *cells)
{
    io_box box = {0};
    for (unsigned i = 0; i < IR_SLOT_END; i++) {
        unsigned mask = cells->at[i];
        if (mask == 0)
            continue;
        io_box row = {i, i + 1, __builtin_ctz(mask), 32 - __builtin_clz(mask)};
        box = box.end_location ? io_box_around(box, row) : row;
    }
    return box;
}

/* Adds `count` components, going on into the next slots. */
static void add_run(io_cells *cells, unsigned location, unsigned component, unsigned count)
{
    for (unsigned i = component; i < component + count && location + i / 4 < IR_SLOT_END; i++)
        cells->at[location + i / 4] |= 1 << i % 4;
}

io_cells io_cells_of_call(const ir_instr *call)
{
    unsigned location = IR_GET(io_semantics_location, call);
    unsigned slots = IR_GET(io_semantics_num_slots, call);
    io_box box = {location, location + (slots ? slots : 1), 0, 4};

    const ir_instr *offset = ir_src_at(call, IR_ASK(offset_src, call));
    bool counts_slots = location >= IR_SLOT_VAR0; /* into a tessellation level it does not */
    if (counts_slots && offset->kind == IR_CONST && offset->values[0] < slots) {
        box.location += (unsigned)offset->values[0];
        box.end_location = box.location + 1;
    }

    const ir_instr *data = ir_has_result(call) ? call : ir_src_with_role(call, INTR_ROLE_VALUE);
    if (data && IR_ASK(split, call) != INTR_SPLIT_NONE) {
        uint64_t first = IR_GET(component, call);
        uint64_t end = first + (uint64_t)data->num_components * io_words(data->bit_size);
        if (end <= 4)
            box = (io_box){box.location, box.end_location, (unsigned)first, (unsigned)end};
        else
            box.end_location++;
    }
    io_cells cells = {0};
    io_cells_add_box(&cells, box);
    return cells;
}

/* ---- Variables ---- */

static unsigned vector_words(const ir_type *type)
{
    return type->components * io_words(type->bit_size);
}

static bool fits_slots(const ir_type *type, unsigned component)
{
    type = ir_type_without_arrays(type);
    if (type->kind == IR_TYPE_VECTOR || type->kind == IR_TYPE_MATRIX) {
        return type->components <= 4 && component % io_words(type->bit_size) == 0 &&
               (component == 0 || component + vector_words(type) <= 4);
    }
    for (size_t i = 0; type->kind == IR_TYPE_STRUCT && i < type->members.count; i++) {
        const ir_type *member = type->members.items[i]->type;
        if (ir_type_slots(member, false) == 0 || !fits_slots(member, 0))
            return false;
    }
    return type->kind == IR_TYPE_STRUCT && component == 0;
}

static bool is_compact_array(const ir_type *type)
{
    return type->kind == IR_TYPE_ARRAY && ir_type_is_scalar(type->element) &&
           type->element->bit_size != 64;
}

static const char *find_obstacle(const ir_variable *var, const io_layout *layout, ir_stage stage)
{
    if (var->qualifiers & IR_VAR_UNDECLARED)
        return "it is not declared, so its location is unknown";
    if (var->location < 0)
        return "it has no location";
    if (!ir_type_is_complete(var->type))
        return layout->leaf->kind == IR_TYPE_STRUCT ? "the layout of its struct is unknown"
                                                    : "the length of its array is unknown";
    if (stage == IR_STAGE_MESH && var->location == IR_SLOT_PRIMITIVE_INDICES && !layout->arrayed)
        return "it is a list of indices, not an array of slots";
    uint32_t extent = ir_type_slots(layout->type, layout->vertex_input);
    if (extent == 0 || extent > MAX_SLOTS || var->location + layout->slots > IR_SLOT_END)
        return "it does not lie within the locations that exist";
    if (!fits_slots(layout->type, var->component) ||
        (var->qualifiers & IR_VAR_COMPACT && !is_compact_array(layout->type)))
        return "its type does not fit slots of four components";
    return NULL;
}

static void fill_cells(io_layout *layout, const ir_variable *var)
{
    unsigned location = (unsigned)var->location;
    if (layout->obstacle || layout->leaf->kind == IR_TYPE_STRUCT) {
        unsigned slots = layout->slots < IR_SLOT_END ? layout->slots : IR_SLOT_END;
        io_cells_add_box(&layout->cells, (io_box){location, location + (slots ? slots : 1), 0, 4});
    } else if (var->qualifiers & IR_VAR_COMPACT) {
        add_run(&layout->cells, location, var->component, layout->type->length);
    } else {
        unsigned words = vector_words(layout->leaf);
        if (layout->vertex_input && words > 4)
            words = 4;
        for (unsigned slot = 0; slot<layout->slots; slot += words> 4 ? 2 : 1)
            add_run(&layout->cells, location + slot, var->component, words);
    }
}

static int first_generic_location(const ir_variable *var, ir_stage stage)
{
    if (var->mode == IR_MODE_SHADER_IN)
        return stage == IR_STAGE_VERTEX ? IR_ATTRIB_GENERIC0 : IR_SLOT_VAR0;
    return stage == IR_STAGE_FRAGMENT ? IR_RESULT_DATA0 : IR_SLOT_VAR0;
}

io_layout io_layout_of(const ir_variable *var, ir_stage stage)
{
    io_layout layout = {
        .arrayed = ir_variable_is_arrayed(var, stage),
        .vertex_input = stage == IR_STAGE_VERTEX && var->mode == IR_MODE_SHADER_IN,
        .generic = var->location >= first_generic_location(var, stage),
        .leaf = ir_type_without_arrays(var->type),
    };
    layout.type = layout.arrayed ? var->type->element : var->type;
    layout.slots = ir_type_slots(layout.type, layout.vertex_input);
    if (var->qualifiers & IR_VAR_COMPACT && layout.slots > 0)
        layout.slots = (unsigned)((var->component + (uint64_t)layout.slots + 3) / 4);
    layout.obstacle = find_obstacle(var, &layout, stage);
    if (var->location >= 0)
        fill_cells(&layout, var);
    return layout;
}

bool io_is_plain_vectors(const ir_variable *var, const io_layout *layout)
{
    return layout->leaf->kind == IR_TYPE_VECTOR && vector_words(layout->leaf) <= 4 &&
           !(var->qualifiers & IR_VAR_COMPACT);
}

/* ---- Paths ---- */

unsigned io_constant_offset(const io_layout *layout, ir_deref_path path)
{
    unsigned offset = 0;
    for (uint32_t i = io_first_step(layout); i < path.length; i++) {
        const ir_instr *step = path.steps[i];
        if (step->op == IR_DEREF_STRUCT) {
            const ir_type *owner = path.steps[i - 1]->deref->type;
            for (uint32_t m = 0; m < step->deref->member->index; m++)
                offset += ir_type_slots(owner->members.items[m]->type, layout->vertex_input);
        } else if (ir_deref_index(step)->kind == IR_CONST) {
            unsigned stride = ir_type_slots(step->deref->type, layout->vertex_input);
            offset += (unsigned)ir_deref_index(step)->values[0] * stride;
        }
    }
    return offset;
}

ir_instr *io_build_offset(ir_builder *b, const io_layout *layout, ir_deref_path path,
                          unsigned start)
{
    ir_instr *dynamic = NULL;
    for (uint32_t i = io_first_step(layout); i < path.length; i++) {
        const ir_instr *step = path.steps[i];
        /* The only index into an array of one is zero. */
        if (step->op != IR_DEREF_ARRAY || ir_deref_index(step)->kind == IR_CONST ||
            path.steps[i - 1]->deref->type->length == 1)
            continue;
        ir_instr *index = ir_deref_index(step);
        if (index->bit_size != 32)
            index = ir_build_alu1(b, ALU_OP_I2I32, index);
        index = ir_build_imul_imm(b, index, ir_type_slots(step->deref->type, layout->vertex_input));
        dynamic = dynamic ? ir_build_alu2(b, ALU_OP_IADD, dynamic, index) : index;
    }
    start += io_constant_offset(layout, path);
    return dynamic ? ir_build_iadd_imm(b, dynamic, start) : ir_build_uint(b, start, 32);
}

ir_instr *io_build_offset_plus(ir_builder *b, ir_instr *offset, unsigned n)
{
    if (n != 0 && offset->kind == IR_CONST && offset->num_components == 1)
        return ir_build_uint(b, offset->values[0] + n, offset->bit_size);
    return ir_build_iadd_imm(b, offset, n);
}
