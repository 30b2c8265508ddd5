/* Chooses the vector that covers a run of loads or stores, and puts it in their place. */
#include "passes/reorder/merge.h"

#include "passes/reorder/repack.h"

static bool is_store(const access *a)
{
    return !ir_has_result(a->instr);
}

static bool has_offset(const access *a)
{
    return a->footprint.region->kind == REGION_OFFSET;
}

static ir_instr *deref_of(const access *a)
{
    return ir_src_at(a->instr, IR_ASK(deref_src, a->instr));
}

/* ---- What a run covers ---- */

static uint32_t bytes_touched(const ir_instr *instr)
{
    unsigned unit = component_bytes(access_data(instr));
    uint32_t bytes = 0;
    for (uint32_t mask = access_mask(instr); mask; mask &= mask - 1)
        bytes |= (uint32_t)ir_bit_mask(unit) << unit * (unsigned)__builtin_ctz(mask);
    return bytes;
}

bool extent_add(extent *e, const access *next)
{
    const ir_instr *data = access_data(next->instr);
    unsigned unit = component_bytes(data);
    unsigned size = unit * data->num_components;
    uint64_t start = e->lowest ? next->footprint.offset - e->lowest->footprint.offset : 0;
    if (start >= REPACK_MAX_BYTES || start + size > REPACK_MAX_BYTES)
        return false;

    if (!e->lowest)
        *e = (extent){.lowest = next, .narrowest = unit};
    if (start + size > e->size)
        e->size = (uint32_t)start + size;
    if (unit < e->narrowest)
        e->narrowest = unit;
    e->touched |= bytes_touched(next->instr) << start;
    uint32_t align_mul = IR_GET(align_mul, next->instr);
    if (align_mul > e->align_mul) {
        e->align_mul = align_mul;
        e->align_offset = (IR_GET(align_offset, next->instr) - (uint32_t)start) & (align_mul - 1);
    }
    return true;
}

/* ---- Its shape ---- */

/* Whether the run may pass the highest offset, where the separate accesses went round to 0. */
static bool may_wrap(const extent *e, merge_limits limits)
{
    const footprint *lowest = &e->lowest->footprint;
    const linear *terms = &lowest->region->index;
    unsigned fixed_bits = limits.robust ? linear_fixed_bits(terms) : terms->bit_size;
    uint64_t room = fixed_bits ? ~lowest->offset & ir_bit_mask(fixed_bits) : 0;
    return e->size - 1 > room;
}

static bool takes_bit_size(const ir_instr *instr, unsigned bit_size)
{
    intr_shape data = ir_has_result(instr)
                          ? intr_dest_shape(instr->op, 0)
                          : intr_src_shape(instr->op, (unsigned)IR_ASK(value_src, instr));
    if (data.bit_size_of >= 0)
        return bit_size == access_data(instr)->bit_size;
    for (unsigned i = 0; i < data.num_bit_sizes; i++) {
        if (data.bit_sizes[i] == bit_size)
            return true;
    }
    return data.num_bit_sizes == 0;
}

/* The components that are touched; 0 if one is only partly so. */
static uint32_t mask_of(uint32_t touched, unsigned unit)
{
    uint32_t mask = 0;
    for (unsigned i = 0; i * unit < REPACK_MAX_BYTES; i++) {
        uint64_t bytes = touched >> i * unit & ir_bit_mask(unit);
        if (bytes != 0 && bytes != ir_bit_mask(unit))
            return 0;
        mask |= (uint32_t)(bytes != 0) << i;
    }
    return mask;
}

static bool is_aligned_to(const extent *e, unsigned unit)
{
    /* Without the index, all that is known is that each access is aligned to its component. */
    if (!ir_has_index(e->lowest->instr, INTR_INDEX_ALIGN_MUL))
        return unit <= component_bytes(access_data(e->lowest->instr));
    return (e->align_mul | e->align_offset) % unit == 0;
}

static bool find_offset_shape(const extent *e, merge_limits limits, merged_shape *shape)
{
    /* A store can mask a gap out, but a load would read bytes that may not be there. */
    if (may_wrap(e, limits) || (!is_store(e->lowest) && e->touched != ir_bit_mask(e->size)))
        return false;
    for (unsigned unit = e->narrowest; unit <= (limits.widen ? 8 : e->narrowest); unit *= 2) {
        *shape = (merged_shape){0, e->size / unit, 8 * unit, mask_of(e->touched, unit)};
        if (e->size % unit == 0 && shape->num_components <= REPACK_MAX_COMPONENTS &&
            shape->write_mask && is_aligned_to(e, unit) &&
            takes_bit_size(e->lowest->instr, shape->bit_size))
            return true;
    }
    return false;
}

/* A region without byte offsets is one vector, so that is the shape. */
static bool find_deref_shape(const extent *e, merged_shape *shape)
{
    const ir_type *type = deref_whole_vector(deref_of(e->lowest))->deref->type;
    if (type->kind != IR_TYPE_VECTOR || type->components > REPACK_MAX_COMPONENTS)
        return false;
    uint32_t lead = (uint32_t)e->lowest->footprint.offset;
    *shape = (merged_shape){lead, type->components, access_data(e->lowest->instr)->bit_size,
                            mask_of(e->touched << lead, e->narrowest)};
    return true;
}

bool merge_find_shape(const extent *e, merge_limits limits, merged_shape *shape)
{
    return has_offset(e->lowest) ? find_offset_shape(e, limits, shape) : find_deref_shape(e, shape);
}

/* ---- The new access ---- */

bool merge_recomputes(intr_index index)
{
    return index == INTR_INDEX_BASE || index == INTR_INDEX_RANGE_BASE ||
           index == INTR_INDEX_RANGE || index == INTR_INDEX_ALIGN_MUL ||
           index == INTR_INDEX_ALIGN_OFFSET || index == INTR_INDEX_WRITE_MASK;
}

static int64_t range_start(const ir_instr *instr)
{
    if (ir_has_index(instr, INTR_INDEX_RANGE_BASE))
        return IR_GET(range_base, instr);
    return IR_GET(base, instr);
}

/* From where the lowest member's range starts, to where the last one's ends. */
static uint32_t joint_range(const merge *m)
{
    int64_t start = range_start(m->extent.lowest->instr);
    int64_t longest = 0;
    for (size_t i = 0; i < m->count; i++) {
        uint32_t range = IR_GET(range, m->members[i]->instr);
        int64_t length = range_start(m->members[i]->instr) + range - start;
        if (range == UINT32_MAX || length >= UINT32_MAX)
            return UINT32_MAX;
        if (length > longest)
            longest = length;
    }
    return (uint32_t)longest;
}

/* The lowest member's offset source. That may be computed too late, so it is made from the first's.
 */
static ir_instr *build_lowest_offset(ir_builder *b, const access *first, const access *lowest)
{
    ir_instr *offset = ir_src_at(first->instr, IR_ASK(offset_src, first->instr));
    uint64_t bytes_back = first->footprint.offset - lowest->footprint.offset;
    int64_t step = (int64_t)IR_GET(base, first->instr) - IR_GET(base, lowest->instr) -
                   (int64_t)(bytes_back >> IR_GET(offset_shift, first->instr) % 64);
    if (step != 0 && offset->kind == IR_CONST)
        return ir_build_uint(b, offset->values[0] + (uint64_t)step, offset->bit_size);
    return ir_build_iadd_imm(b, offset, step);
}

static ir_instr *build_pointer_step(ir_builder *b, ir_deref_kind kind, ir_instr *parent,
                                    ir_instr *index)
{
    ir_instr *step = ir_instr_create(b->function, IR_DEREF, kind, index ? 2 : 1,
                                     parent->num_components, parent->bit_size);
    ir_set_src(step, 0, parent);
    if (index)
        ir_set_src(step, 1, index);
    *step->deref = (ir_deref){.type = parent->deref->type, .modes = parent->deref->modes};
    return ir_build(b, step);
}

/* The lowest member's element of a strided pointer, cast to the merged vector. */
static ir_instr *build_lowest_element(ir_builder *b, const merge *m)
{
    ir_instr *element = deref_of(m->members[0]);
    ir_instr *pointer = deref_strided_pointer(element);
    uint64_t bytes_back = m->members[0]->footprint.offset - m->extent.lowest->footprint.offset;
    if (bytes_back > 0) {
        ir_instr *index =
            element == pointer ? ir_build_uint(b, 0, pointer->bit_size) : ir_deref_index(element);
        int64_t step = -(int64_t)(bytes_back / pointer->deref->cast.ptr_stride);
        element = build_pointer_step(b, IR_DEREF_PTR_AS_ARRAY, pointer,
                                     ir_build_iadd_imm(b, index, step));
    }
    ir_instr *vector = build_pointer_step(b, IR_DEREF_CAST, element, NULL);
    vector->deref->type = ir_type_vector(b->function->shader, element->deref->type->base,
                                         m->shape.bit_size, m->shape.num_components);
    vector->deref->cast.align_mul = m->shape.bit_size / 8;
    return vector;
}

/* Not yet inserted, and with the first member's data. */
static ir_instr *create_merged(ir_builder *b, const merge *m)
{
    const access *first = m->members[0];
    ir_instr *merged = ir_instr_clone(b->function, first->instr);
    if (!deref_of(first))
        ir_set_src(merged, (unsigned)IR_ASK(offset_src, first->instr),
                   build_lowest_offset(b, first, m->extent.lowest));
    else
        ir_set_src(merged, (unsigned)IR_ASK(deref_src, first->instr),
                   has_offset(first) ? build_lowest_element(b, m)
                                     : deref_whole_vector(deref_of(first)));
    ir_copy_indices(merged, m->extent.lowest->instr);
    IR_SET(range, merged, joint_range(m));
    IR_SET(align_mul, merged, m->extent.align_mul);
    IR_SET(align_offset, merged, m->extent.align_offset);
    IR_SET(write_mask, merged, m->shape.write_mask);
    return merged;
}

static unsigned start_of(const merge *m, const access *member)
{
    return m->shape.lead +
           (unsigned)(member->footprint.offset - m->extent.lowest->footprint.offset);
}

static void merge_loads(ir_builder *b, const merge *m)
{
    ir_instr *merged = create_merged(b, m);
    merged->num_components = (uint8_t)m->shape.num_components;
    merged->bit_size = (uint8_t)m->shape.bit_size;
    byte_string bytes = {0};
    repack_write(&bytes, 0, ir_build(b, merged), UINT32_MAX);
    for (size_t i = 0; i < m->count; i++) {
        ir_instr *load = m->members[i]->instr;
        b->cursor = ir_before(load);
        ir_replace(load, repack_read(b, &bytes, start_of(m, m->members[i]), load->num_components,
                                     load->bit_size));
    }
}

static void merge_stores(ir_builder *b, const merge *m)
{
    byte_string bytes = {0};
    /* In program order, so that where two overlap the later one wins. */
    for (size_t i = m->count; i-- > 0;) {
        const ir_instr *store = m->members[i]->instr;
        repack_write(&bytes, start_of(m, m->members[i]), access_data(store), access_mask(store));
    }
    ir_instr *merged = create_merged(b, m);
    ir_set_src(merged, (unsigned)IR_ASK(value_src, m->members[0]->instr),
               repack_read(b, &bytes, 0, m->shape.num_components, m->shape.bit_size));
    ir_build(b, merged);
    for (size_t i = 0; i < m->count; i++)
        ir_remove(m->members[i]->instr);
}

void merge_apply(const merge *m)
{
    ir_builder b = ir_builder_at(ir_before(m->members[0]->instr));
    if (is_store(m->members[0]))
        merge_stores(&b, m);
    else
        merge_loads(&b, m);
}
