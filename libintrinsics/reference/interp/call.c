/* Finds the meaning of a call, and hands it its sources and takes its results. */
#include "interp/call.h"

static const meaning *find_in(const meaning *table, intr_op op)
{
    for (; table->run; table++) {
        if (table->op == op)
            return table;
    }
    return NULL;
}

static const meaning *own_meaning(intr_op op)
{
    static const meaning *const tables[] = {memory_meanings,   io_meanings,     effect_meanings,
                                            subgroup_meanings, system_meanings, image_meanings};
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        const meaning *found = find_in(tables[i], op);
        if (found)
            return found;
    }
    /* The three forms of an image operation differ only in how they name the image. */
    return find_in(image_meanings, intr_sibling(op, INTR_VARIANT_DEREF));
}

static bool is_named_in(intr_op op, intr_op other, unsigned position)
{
    const char *name = intr_src_shape(other, position).name;
    return name && intr_find_src(op, name) >= 0;
}

/* By name; the sources that have no namesake are matched in order. Extra ones are left over. */
static bool match_sources(const ir_instr *instr, intr_op model, uint8_t *src_position)
{
    unsigned unnamed = 0;
    for (unsigned i = 0; i < intr_num_srcs(model) && i < MAX_MEANT_SRCS; i++) {
        int position =
            instr->op == model ? (int)i : intr_find_src(instr->op, intr_src_shape(model, i).name);
        if (position < 0) {
            while (is_named_in(model, instr->op, unnamed))
                unnamed++;
            position = (int)unnamed++;
        }
        if ((unsigned)position >= instr->num_srcs)
            return false;
        src_position[i] = (uint8_t)position;
    }
    return true;
}

/* A meaning may rely on the fixed widths of its own intrinsic, and on having a result to give. */
static bool shapes_suit(const ir_instr *instr, intr_op model, const uint8_t *src_position)
{
    for (unsigned i = 0; i < intr_num_srcs(model) && i < MAX_MEANT_SRCS; i++) {
        const ir_instr *def = instr->srcs[src_position[i]].def;
        if (def->kind != IR_DEREF && def->num_components < intr_src_components(model, i))
            return false;
    }
    return ir_has_result(instr) == intr_has_dest(model);
}

const meaning *meaning_of(const ir_instr *instr, uint8_t src_position[MAX_MEANT_SRCS])
{
    intr_op op = instr->op;
    for (unsigned i = 0; i < MAX_BORROWINGS && op != INTR_OP_INVALID; i++) {
        const meaning *found = own_meaning(op);
        if (found)
            return match_sources(instr, found->op, src_position) &&
                           shapes_suit(instr, found->op, src_position)
                       ? found
                       : NULL;
        op =
            intr_has_fact_behaves_like(op) ? intr_fact_behaves_like(op) : intr_fact_replaced_by(op);
    }
    return NULL;
}

bool meaning_crosses_lanes(const meaning *it)
{
    return find_in(subgroup_meanings, it->op) != NULL;
}

bool meaning_starts_with_deref(const meaning *it)
{
    return it->op == INTR_OP_STORE_DEREF ||
           (it->run != run_store && intr_src_components(it->op, 0) != INTR_COMPONENTS_VEC &&
            (!it->locate || it->detail != SPACE_GLOBAL));
}

bool meaning_starts_with_resource(const meaning *it)
{
    return it->detail == SPACE_SSBO || it->detail == SPACE_UBO
               ? find_in(memory_meanings, it->op) != NULL
               : find_in(image_meanings, it->op) != NULL;
}

/* The `n`th index of `op` that has `type` and that `other` lacks, or INTR_UNKNOWN_INDEX. */
static intr_index unshared_index(intr_op op, intr_op other, intr_type type, unsigned n)
{
    for (unsigned i = 0; i < intr_num_indices(op); i++) {
        intr_index index = intr_index_at(op, i);
        if (intr_index_type(index) == type && intr_index_slot(other, index) < 0 && n-- == 0)
            return index;
    }
    return INTR_UNKNOWN_INDEX;
}

/* By name, or else in order among those of one type. A plain number could be anything. */
static intr_index match_index(const call *c, intr_index wanted)
{
    intr_op op = c->instr->op;
    intr_op model = c->step->meaning->op;
    if (intr_index_slot(op, wanted) >= 0)
        return wanted;
    if (op == model)
        return INTR_UNKNOWN_INDEX;
    intr_type type = intr_index_type(wanted);
    intr_type_kind kind = intr_describe_type(type).kind;
    if (kind != INTR_KIND_OF_BITS && kind != INTR_KIND_OF_ENUM)
        return INTR_UNKNOWN_INDEX;
    for (unsigned n = 0; n < intr_num_indices(model); n++) {
        if (unshared_index(model, op, type, n) == wanted)
            return unshared_index(op, model, type, n);
    }
    return INTR_UNKNOWN_INDEX;
}

bool has_index(const call *c, intr_index index)
{
    return match_index(c, index) != INTR_UNKNOWN_INDEX;
}

int64_t index_of(const call *c, intr_index index)
{
    intr_op op = c->instr->op;
    intr_index own = match_index(c, index);
    if (own == INTR_UNKNOWN_INDEX)
        return 0;
    return intr_read_index(op, c->instr->indices, intr_num_index_words(op), own);
}

void digest_sources(digest *d, const call *c, unsigned first)
{
    for (unsigned i = first; i < intr_num_srcs(c->step->meaning->op); i++)
        digest_add(d, source(c, i), source_def(c, i)->num_components);
}

void give_everywhere(const call *c, scalar value)
{
    for (unsigned i = 0; i < c->instr->num_components; i++)
        give(c, i, value);
}

void give_poison(const call *c)
{
    give_everywhere(c, poison(64));
}

void give_vector(const call *c, const scalar *value)
{
    for (unsigned i = 0; i < c->instr->num_components; i++)
        give(c, i, value[i]);
}

void give_source(const call *c, unsigned position, unsigned lane)
{
    const scalar *value = source_in(c, position, lane);
    for (unsigned i = 0; i < c->instr->num_components; i++)
        give(c, i, i < source_def(c, position)->num_components ? value[i] : defined(0));
}

void give_function_of(const call *c, digest operands, usage use)
{
    word_hint hint = {use, c->instr->bit_size};
    for (unsigned i = 0; i < c->instr->num_components; i++)
        give(c, i,
             operands.is_poison ? poison(64)
                                : defined(world_number(c->m->world, operands.hash + i, hint)));
}

void give_positive_function_of(const call *c, digest operands)
{
    for (unsigned i = 0; i < c->instr->num_components; i++) {
        uint64_t number = 1 + (uint64_t)(world_fraction(c->m->world, operands.hash + i) * 16);
        give(c, i, operands.is_poison ? poison(64) : defined(number));
    }
}
