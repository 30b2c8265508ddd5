/* Expands copies. The wildcards of the two sides pair off in order; then the type is taken apart.
 */
#include "passes/copy.h"

/* A few bytes of input could otherwise ask for gigabytes of output. */
#define MAX_VECTORS (1 << 18)

static ir_instr *source_of(const ir_instr *copy)
{
    return ir_src_at(copy, IR_ASK(read_deref_src, copy));
}

static ir_instr *destination_of(const ir_instr *copy)
{
    return ir_src_at(copy, IR_ASK(write_deref_src, copy));
}

/* The nearest wildcard at or above a deref, or NULL. */
static const ir_instr *last_wildcard(const ir_instr *deref)
{
    while (deref && deref->op != IR_DEREF_WILDCARD)
        deref = deref->op == IR_DEREF_CAST ? NULL : ir_deref_parent(deref);
    return deref;
}

static uint32_t wildcard_length(const ir_instr *wildcard)
{
    return ir_deref_parent(wildcard)->deref->type->length;
}

/* Empty structs, however many. They must be skipped, for no limit on the output counts them. */
static bool is_empty(const ir_type *type)
{
    return ir_type_slots(type, true) == 0;
}

/* Whether two complete types come apart into the same vectors. */
static bool split_alike(const ir_type *a, const ir_type *b)
{
    if (a->kind != b->kind || a->length != b->length || a->members.count != b->members.count ||
        is_empty(a) != is_empty(b))
        return false;
    if (a->kind == IR_TYPE_ARRAY)
        return split_alike(a->element, b->element);
    if (a->kind != IR_TYPE_STRUCT)
        return a->bare == b->bare && (a->kind == IR_TYPE_VECTOR || a->kind == IR_TYPE_MATRIX);
    for (size_t i = 0; !is_empty(a) && i < a->members.count; i++) {
        if (!split_alike(a->members.items[i]->type, b->members.items[i]->type))
            return false;
    }
    return true;
}

const char *copy_obstacle(const ir_instr *copy)
{
    const ir_instr *from = source_of(copy), *to = destination_of(copy);
    if (copy->num_srcs != 2 || ir_has_result(copy) || from->kind != IR_DEREF ||
        to->kind != IR_DEREF)
        return "a load and a store have no place for the operands of its copy";
    const ir_type *type = to->deref->type;
    const ir_type *from_type = from->deref->type;
    if (!ir_type_is_complete(type) || !ir_type_is_complete(from_type))
        return "the layout of what is copied is unknown";

    uint64_t vectors = ir_type_slots(type, true);
    from = last_wildcard(from);
    to = last_wildcard(to);
    while ((from || to) && vectors <= MAX_VECTORS) {
        if (!from || !to || wildcard_length(from) != wildcard_length(to) || !wildcard_length(to))
            return "the wildcards of its copy are not over arrays of one known length";
        vectors *= wildcard_length(to);
        from = last_wildcard(ir_deref_parent(from));
        to = last_wildcard(ir_deref_parent(to));
    }
    if (vectors > MAX_VECTORS)
        return "its copy is too large to unroll";
    return split_alike(type, from_type) ? NULL
                                        : "what is copied is not the same vectors on both sides";
}

static void copy_vector(ir_builder *b, const ir_instr *copy, ir_instr *to, ir_instr *from)
{
    const ir_type *type = to->deref->type;
    ir_instr *load =
        ir_build_intrinsic(b, INTR_OP_LOAD_DEREF, &from, type->components, type->bit_size);
    ir_copy_indices(load, copy);
    IR_SET(access, load, IR_ASK(read_access, copy));

    ir_instr *store = ir_build_intrinsic(b, INTR_OP_STORE_DEREF, (ir_instr *[]){to, load}, 0, 0);
    ir_copy_indices(store, copy);
    IR_SET(access, store, IR_ASK(write_access, copy));
    IR_SET(write_mask, store, (1U << type->components) - 1);
}

static void copy_whole(ir_builder *b, const ir_instr *copy, ir_instr *to, ir_instr *from)
{
    const ir_type *type = to->deref->type;
    if (is_empty(type))
        return;
    if (type->kind == IR_TYPE_VECTOR) {
        copy_vector(b, copy, to, from);
    } else if (type->kind == IR_TYPE_STRUCT) {
        for (size_t i = 0; i < type->members.count; i++) {
            ir_instr *member = ir_build_deref_struct(b, from, from->deref->type->members.items[i]);
            copy_whole(b, copy, ir_build_deref_struct(b, to, type->members.items[i]), member);
        }
    } else {
        for (uint32_t i = 0; i < type->length; i++) {
            ir_instr *element = ir_build_deref_element(b, from, i);
            copy_whole(b, copy, ir_build_deref_element(b, to, i), element);
        }
    }
}

/* One side of a copy, part of the way along its path. */
typedef struct side {
    ir_deref_path path;
    uint32_t next;  /* the step to take */
    ir_instr *here; /* stands for the step before it */
} side;

static side side_of(arena *scratch, ir_instr *deref)
{
    ir_deref_path path = ir_deref_path_of(scratch, deref);
    return (side){path, 1, path.steps[0]};
}

/* Goes on to the next wildcard, or to the end. Steps before the first wildcard serve as they are.
 */
static side skip_to_wildcard(ir_builder *b, side s)
{
    for (; s.next < s.path.length && s.path.steps[s.next]->op != IR_DEREF_WILDCARD; s.next++) {
        ir_instr *step = s.path.steps[s.next];
        s.here = s.here == s.path.steps[s.next - 1] ? step : ir_build_deref_like(b, s.here, step);
    }
    return s;
}

static side take_element(ir_builder *b, side s, uint32_t index)
{
    return (side){s.path, s.next + 1, ir_build_deref_element(b, s.here, index)};
}

static void copy_sides(ir_builder *b, const ir_instr *copy, side to, side from)
{
    from = skip_to_wildcard(b, from);
    to = skip_to_wildcard(b, to);
    if (to.next == to.path.length) {
        copy_whole(b, copy, to.here, from.here);
        return;
    }
    for (uint32_t i = 0; i < to.here->deref->type->length; i++) {
        side element = take_element(b, from, i);
        copy_sides(b, copy, take_element(b, to, i), element);
    }
}

void expand_copy(arena *scratch, ir_builder *b, ir_instr *copy)
{
    ir_instr *to = destination_of(copy);
    if (!is_empty(to->deref->type))
        copy_sides(b, copy, side_of(scratch, to), side_of(scratch, source_of(copy)));
    ir_remove(copy);
}
