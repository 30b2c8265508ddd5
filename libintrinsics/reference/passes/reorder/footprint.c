/* Finds the region and the bytes that a call touches, and compares two of them. */
#include "passes/reorder/footprint.h"

ir_instr *access_data(const ir_instr *access)
{
    return ir_has_result(access) ? (ir_instr *)access
                                 : ir_src_at(access, IR_ASK(value_src, access));
}

uint32_t access_mask(const ir_instr *access)
{
    uint32_t all = (uint32_t)ir_bit_mask(access_data(access)->num_components);
    return ir_has_index(access, INTR_INDEX_WRITE_MASK) ? IR_GET(write_mask, access) & all : all;
}

ir_instr *deref_whole_vector(ir_instr *deref)
{
    ir_instr *parent = deref->op == IR_DEREF_ARRAY ? ir_deref_parent(deref) : NULL;
    if (!parent || parent->deref->type->kind != IR_TYPE_VECTOR)
        return deref;
    const ir_instr *index = ir_deref_index(deref);
    bool is_known = index->kind == IR_CONST && index->values[0] < parent->deref->type->components;
    return is_known ? parent : deref;
}

ir_instr *deref_strided_pointer(ir_instr *deref)
{
    ir_instr *cast = deref->op == IR_DEREF_PTR_AS_ARRAY ? ir_src_def(deref, 0) : deref;
    const ir_type *type = deref->deref->type;
    bool is_packed = type->kind == IR_TYPE_VECTOR && type == type->bare;
    return is_packed && ir_is_deref(cast, IR_DEREF_CAST) && cast->deref->cast.ptr_stride ? cast
                                                                                         : NULL;
}

/* ---- Regions ---- */

static const region *intern(footprint_finder *finder, region wanted)
{
    wanted.depth = wanted.parent ? wanted.parent->depth + 1 : 0;
    region *found = map_find(&finder->regions, &wanted, sizeof wanted);
    if (!found) {
        found = arena_copy(finder->scratch, &wanted, sizeof wanted);
        *map_slot(finder->scratch, &finder->regions, found, sizeof *found) = found;
    }
    return found;
}

static const region *region_of_deref(footprint_finder *finder, const ir_instr *deref);

/* Whether the deref is an array of blocks that the application may bind to one buffer. */
static bool is_array_of_bindings(const ir_instr *deref)
{
    while (deref->op == IR_DEREF_ARRAY && ir_deref_parent(deref))
        deref = ir_deref_parent(deref);
    const ir_variable *var = deref->op == IR_DEREF_VAR ? deref->deref->var : NULL;
    return var && var->mode == IR_MODE_SSBO && !(var->access & INTR_ACCESS_RESTRICT) &&
           ir_type_without_arrays(var->type)->kind == IR_TYPE_STRUCT;
}

static region step_of(footprint_finder *finder, const ir_instr *deref)
{
    if (deref->op == IR_DEREF_VAR)
        return (region){.kind = REGION_VARIABLE, .name = deref->deref->var};
    const ir_instr *parent = ir_deref_parent(deref);
    if (parent && deref->op == IR_DEREF_STRUCT)
        return (region){.kind = REGION_MEMBER,
                        .parent = region_of_deref(finder, parent),
                        .name = deref->deref->member};
    if (parent && deref->op == IR_DEREF_ARRAY)
        return (region){.kind = is_array_of_bindings(parent) ? REGION_BINDING : REGION_ELEMENT,
                        .parent = region_of_deref(finder, parent),
                        .index = linear_of(&finder->values, ir_deref_index(deref))};
    const ir_instr *pointer = deref->op == IR_DEREF_CAST ? ir_src_def(deref, 0) : deref;
    return (region){.kind = REGION_POINTER,
                    .name = deref->deref->type,
                    .modes = deref->deref->modes,
                    .stride = deref->op == IR_DEREF_CAST ? deref->deref->cast.ptr_stride : 0,
                    .index = linear_of(&finder->values, pointer)};
}

static const region *region_of_deref(footprint_finder *finder, const ir_instr *deref)
{
    if (!finder->deref_regions[deref->id])
        finder->deref_regions[deref->id] = intern(finder, step_of(finder, deref));
    return finder->deref_regions[deref->id];
}

/* ---- Footprints ---- */

map footprint_restricted_bindings(arena *scratch, const ir_shader *shader)
{
    map restricted = {0};
    ir_foreach_variable (var, shader->variables) {
        if (var->mode == IR_MODE_SSBO && var->access & INTR_ACCESS_RESTRICT)
            *map_slot_number(scratch, &restricted, var->binding) = var;
    }
    /* A dump does not give descriptor sets, so one binding may be several buffers. */
    ir_foreach_variable (var, shader->variables) {
        if (var->mode == IR_MODE_SSBO && !(var->access & INTR_ACCESS_RESTRICT))
            *map_slot_number(scratch, &restricted, var->binding) = NULL;
    }
    return restricted;
}

footprint_finder footprint_finder_for(arena *scratch, ir_function *function, const map *restricted)
{
    return (footprint_finder){
        .scratch = scratch,
        .values = linear_analyse(scratch, function),
        .deref_regions = ARENA_ARRAY(scratch, const region *, function->num_ids),
        .restricted = restricted,
    };
}

static bool has_own_storage(const ir_variable *var)
{
    /* Shared blocks with an explicit layout all overlap, and in a dump they look like structs. */
    if (var->mode == IR_MODE_SHARED)
        return ir_type_without_arrays(var->type)->kind != IR_TYPE_STRUCT;
    return var->mode & IR_MODES_TEMP || var->access & INTR_ACCESS_RESTRICT;
}

static void locate_bytes(footprint_finder *finder, footprint *f, const region *base, linear bytes)
{
    f->offset = bytes.constant;
    bytes.constant = 0;
    f->region = intern(finder, (region){.kind = REGION_OFFSET, .parent = base, .index = bytes});
}

static void locate_element(footprint_finder *finder, footprint *f, const ir_instr *deref,
                           const ir_instr *cast)
{
    linear index = {.bit_size = cast->bit_size};
    if (deref != cast)
        index = linear_of(&finder->values, ir_deref_index(deref));
    locate_bytes(finder, f, region_of_deref(finder, cast),
                 linear_scale(&index, cast->deref->cast.ptr_stride));
}

static void locate_deref(footprint_finder *finder, footprint *f, ir_instr *deref, unsigned unit)
{
    ir_instr *vector = deref_whole_vector(deref);
    f->region = region_of_deref(finder, vector);
    f->offset = vector == deref ? 0 : ir_deref_index(deref)->values[0] * unit;

    const region *root = f->region;
    while (root->parent)
        root = root->parent;
    if (root->kind == REGION_VARIABLE) {
        f->object = root;
        f->is_restrict = has_own_storage(root->name);
    }
}

/* Every source that is neither the data nor the offset is taken to select what is accessed. */
static const region *resource_of(footprint_finder *finder, const ir_instr *access)
{
    region space = {.kind = REGION_SPACE, .index.constant = IR_ASK(memory_space, access)};
    const region *resource = intern(finder, space);
    for (int i = 0; i < (int)access->num_srcs; i++) {
        if (i == IR_ASK(offset_src, access) || i == IR_ASK(value_src, access) ||
            i == intr_src_position(access->op, INTR_ROLE_COMPARE))
            continue;
        linear index = linear_of(&finder->values, ir_src_at(access, i));
        resource =
            intern(finder, (region){.kind = REGION_RESOURCE, .parent = resource, .index = index});
    }
    return resource;
}

static void locate_offset(footprint_finder *finder, footprint *f, const ir_instr *access)
{
    const region *resource = resource_of(finder, access);
    if (IR_ASK(memory_space, access) == INTR_SPACE_SSBO && resource->depth == 1 &&
        resource->index.num_terms == 0) {
        /* The number alone names the buffer, whatever its bit size. */
        region buffer = *resource;
        buffer.index.bit_size = 0;
        f->object = intern(finder, buffer);
        f->is_restrict =
            map_find_number(finder->restricted, resource->index.constant) ||
            (IR_ASK(read_access, access) | IR_ASK(write_access, access)) & INTR_ACCESS_RESTRICT;
    }

    linear units = linear_of(&finder->values, ir_src_at(access, IR_ASK(offset_src, access)));
    units.constant += (uint64_t)(int64_t)IR_GET(base, access);
    locate_bytes(finder, f, resource,
                 linear_scale(&units, UINT64_C(1) << IR_GET(offset_shift, access) % 64));
}

static ir_instr *accessed_deref(const ir_instr *access)
{
    intr_variable_access_t kind = IR_ASK(variable_access, access);
    if (kind != INTR_VARIABLE_ACCESS_LOAD && kind != INTR_VARIABLE_ACCESS_STORE &&
        kind != INTR_VARIABLE_ACCESS_ATOMIC)
        return NULL;
    ir_instr *deref = ir_src_at(access, IR_ASK(deref_src, access));
    return deref && deref->kind == IR_DEREF ? deref : NULL;
}

footprint footprint_of(footprint_finder *finder, const ir_instr *intrinsic)
{
    footprint f = {
        .read_modes = IR_ASK(read_modes, intrinsic),
        .write_modes = IR_ASK(write_modes, intrinsic),
    };
    ir_instr *deref = accessed_deref(intrinsic);
    bool has_offset =
        (IR_ASK(has_byte_offset, intrinsic) || IR_ASK(has_shifted_offset, intrinsic)) &&
        ir_src_at(intrinsic, IR_ASK(offset_src, intrinsic));
    const ir_instr *data = deref || has_offset ? access_data(intrinsic) : NULL;
    uint32_t mask = data ? access_mask(intrinsic) : 0;
    if (mask == 0)
        return f;

    unsigned unit = component_bytes(data);
    f.begin = unit * (unsigned)__builtin_ctz(mask);
    f.end = unit * (32 - (unsigned)__builtin_clz(mask));
    if (deref && deref_strided_pointer(deref))
        locate_element(finder, &f, deref, deref_strided_pointer(deref));
    else if (deref)
        locate_deref(finder, &f, deref, unit);
    else
        locate_offset(finder, &f, intrinsic);
    return f;
}

/* ---- Comparing ---- */

/* Offsets wrap, so each distance is taken round the circle. */
static bool bytes_overlap(const footprint *a, const footprint *b)
{
    const region *r = a->region;
    uint64_t circle = r->kind == REGION_OFFSET ? ir_bit_mask(r->index.bit_size) : UINT64_MAX;
    uint64_t distance = (b->offset + b->begin) - (a->offset + a->begin);
    return (distance & circle) < a->end - a->begin || (-distance & circle) < b->end - b->begin;
}

static bool steps_differ(const region *a, const region *b)
{
    if (a->kind != b->kind)
        return false;
    if (a->kind == REGION_MEMBER)
        return a->name != b->name;
    return a->kind == REGION_ELEMENT && linear_same_terms(&a->index, &b->index) &&
           a->index.constant != b->index.constant;
}

/* Whether both start from one root, and at some step certainly go different ways. */
static bool paths_part(const region *a, const region *b)
{
    while (a->depth > b->depth)
        a = a->parent;
    while (b->depth > a->depth)
        b = b->parent;
    bool differ = false;
    for (; a != b; a = a->parent, b = b->parent) {
        if (a->kind == REGION_BINDING)
            return false;
        differ |= steps_differ(a, b);
    }
    return differ && a;
}

static bool writes_modes_of(const footprint *writer, const footprint *other)
{
    return modes_with_aliases(writer->write_modes) & (other->read_modes | other->write_modes);
}

/* A buffer may be named both by a variable and by a number, so only like names are compared. */
static bool objects_are_apart(const footprint *a, const footprint *b)
{
    return a->object && b->object && a->object != b->object && a->object->kind == b->object->kind &&
           (a->is_restrict || b->is_restrict);
}

bool footprints_conflict(const footprint *a, const footprint *b)
{
    if (!writes_modes_of(a, b) && !writes_modes_of(b, a))
        return false;
    if (!a->region || !b->region)
        return true;
    if (a->region == b->region)
        return bytes_overlap(a, b);
    return !objects_are_apart(a, b) && !paths_part(a->region, b->region);
}
