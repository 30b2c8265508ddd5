/*
 * Types. The text of a dump is all that says what a type is, so each is made from its name, even
 * those that passes ask for. From the outside in, a name is
 *
 *     BASE [xSTRIDEaALIGNB[RM]] [#N] {[LENGTH]} [#N]
 */
#include "ir/type.h"

#include <stdio.h>

#include "base/span.h"
#include "ir/instr.h"

/* Far longer than any real name, and short enough to keep an array of arrays cheap. */
#define MAX_NAME_LENGTH 1024

static const struct numeric {
    const char *scalar, *prefix;
    ir_base_type base;
    uint8_t bit_size;
} numerics[] = {
    {"float", "", IR_BASE_FLOAT, 32},
    {"int", "i", IR_BASE_INT, 32},
    {"uint", "u", IR_BASE_UINT, 32},
    {"bool", "b", IR_BASE_BOOL, 1},
    {"double", "d", IR_BASE_FLOAT, 64},
    {"float16_t", "f16", IR_BASE_FLOAT, 16},
    {"int8_t", "i8", IR_BASE_INT, 8},
    {"uint8_t", "u8", IR_BASE_UINT, 8},
    {"int16_t", "i16", IR_BASE_INT, 16},
    {"uint16_t", "u16", IR_BASE_UINT, 16},
    {"int64_t", "i64", IR_BASE_INT, 64},
    {"uint64_t", "u64", IR_BASE_UINT, 64},
    /* The IR has no arithmetic on these, and moves them as plain bits. */
    {"bfloat16_t", "bf16", IR_BASE_UINT, 16},
    {"e4m3fn_t", "e4m3fn", IR_BASE_UINT, 8},
    {"e5m2_t", "e5m2", IR_BASE_UINT, 8},
};

static const ir_type *named(ir_shader *shader, span name)
{
    return ir_type_named(shader, name.text, name.length);
}

static const ir_type *vector_of(ir_shader *shader, const struct numeric *n, unsigned components)
{
    char name[32];
    snprintf(name, sizeof(name), "%svec%u", n->prefix, components);
    return named(shader, span_of(components == 1 ? n->scalar : name));
}

static uint32_t saturate(uint64_t count)
{
    return count > UINT32_MAX ? UINT32_MAX : (uint32_t)count;
}

static void set_element(ir_type *type, const ir_type *element, uint32_t length)
{
    type->element = element;
    type->length = length;
    type->complete = element->complete && length > 0;
    type->slots = saturate((uint64_t)element->slots * length);
    type->dual_slots = saturate((uint64_t)element->dual_slots * length);
}

/* ---- Numbers: "float", "u16vec3", "dmat2x4" ---- */

static bool parse_vector(ir_shader *shader, span rest, const struct numeric *n, ir_type *type)
{
    uint32_t components;
    if (!span_take_number(&rest, &components) || rest.length > 0 || components < 2 ||
        !ir_is_valid_width(components))
        return false;
    type->components = (uint8_t)components;
    type->element = vector_of(shader, n, 1);
    type->length = components;
    type->dual_slots = n->bit_size == 64 && components > 2 ? 2 : 1;
    return true;
}

static bool parse_matrix(ir_shader *shader, span rest, const struct numeric *n, ir_type *type)
{
    uint32_t columns;
    if (n->base != IR_BASE_FLOAT || !span_take_number(&rest, &columns))
        return false;
    uint32_t rows = columns;
    if (span_take(&rest, "x") && !span_take_number(&rest, &rows))
        return false;
    if (rest.length > 0 || columns < 2 || columns > 4 || rows < 2 || rows > 4)
        return false;
    type->kind = IR_TYPE_MATRIX;
    type->components = (uint8_t)rows;
    set_element(type, vector_of(shader, n, rows), columns);
    return true;
}

static bool parse_numeric(ir_shader *shader, span name, ir_type *type)
{
    for (const struct numeric *n = numerics; n < numerics + COUNT_OF(numerics); n++) {
        *type = (ir_type){.kind = IR_TYPE_VECTOR, .base = n->base, .bit_size = n->bit_size};
        type->components = 1;
        type->complete = true;
        type->slots = type->dual_slots = 1;
        if (span_is(name, n->scalar))
            return true;
        span rest = name;
        if (!span_take(&rest, n->prefix))
            continue;
        if (span_take(&rest, "vec")
                ? parse_vector(shader, rest, n, type)
                : span_take(&rest, "mat") && parse_matrix(shader, rest, n, type))
            return true;
    }
    return false;
}

/* ---- Resources: "usampler2DArray", "i64imageBuffer", "subpassInputMS" ---- */

static ir_base_type take_texel_prefix(span *name)
{
    span rest = *name;
    if (span_take(&rest, "image"))
        return IR_BASE_FLOAT;
    if (span_take(name, "i64") || span_take(name, "i"))
        return IR_BASE_INT;
    if (span_take(name, "u64") || span_take(name, "u"))
        return IR_BASE_UINT;
    return span_take(name, "v") ? IR_BASE_NONE : IR_BASE_FLOAT;
}

static bool take_dim(span *name, ir_dim *dim)
{
    static const struct {
        const char *name;
        ir_dim dim;
    } dims[] = {
        {"1D", IR_DIM_1D},
        {"2DRect", IR_DIM_RECT},
        {"2DMS", IR_DIM_MS},
        {"2D", IR_DIM_2D},
        {"3D", IR_DIM_3D},
        {"Cube", IR_DIM_CUBE},
        {"Buffer", IR_DIM_BUF},
        {"ExternalOES", IR_DIM_EXTERNAL},
        {"SubpassInputMS", IR_DIM_SUBPASS_MS},
        {"SubpassInput", IR_DIM_SUBPASS},
    };
    for (size_t i = 0; i < COUNT_OF(dims); i++) {
        if (span_take(name, dims[i].name)) {
            *dim = dims[i].dim;
            return true;
        }
    }
    return false;
}

static bool parse_resource(span name, ir_type *type)
{
    *type = (ir_type){.kind = IR_TYPE_IMAGE, .complete = true, .slots = 1, .dual_slots = 1};
    type->base = take_texel_prefix(&name);
    if (span_take(&name, "subpassInput")) {
        type->dim = span_take(&name, "MS") ? IR_DIM_SUBPASS_MS : IR_DIM_SUBPASS;
        return name.length == 0;
    }
    if (span_take(&name, "sampler"))
        type->kind = IR_TYPE_SAMPLER;
    else if (span_take(&name, "texture"))
        type->kind = IR_TYPE_TEXTURE;
    else if (!span_take(&name, "image"))
        return false;
    bool has_texels = take_dim(&name, &type->dim);
    if (!has_texels && type->kind != IR_TYPE_SAMPLER)
        return false;
    if (!has_texels)
        type->base = IR_BASE_NONE;
    type->arrayed = span_take(&name, "Array");
    type->shadow = span_take(&name, "Shadow");
    return name.length == 0;
}

/* ---- Names made from other names ---- */

/* Takes digits, and the `mark` before them, off the end. */
static bool drop_numbered(span *name, char mark)
{
    size_t length = name->length;
    while (length > 0 && is_digit(name->text[length - 1]))
        length--;
    if (length == name->length || length < 2 || name->text[length - 1] != mark)
        return false;
    name->length = length - 1;
    return true;
}

/* The name without its "x16a0BRM", or an empty one if it has none. */
static span without_layout(span name)
{
    span none = {name.text, 0};
    if (name.length > 2 && memcmp(name.text + name.length - 2, "RM", 2) == 0)
        name.length -= 2;
    if (name.length == 0 || name.text[--name.length] != 'B')
        return none;
    return drop_numbered(&name, 'a') && drop_numbered(&name, 'x') ? name : none;
}

static const ir_type *array_with_spelling(ir_shader *shader, span element, span length)
{
    const char *inner = memchr(element.text, '[', element.length);
    size_t base = inner ? (size_t)(inner - element.text) : element.length;
    char name[MAX_NAME_LENGTH + 16];
    int size =
        snprintf(name, sizeof(name), "%.*s[%.*s]%.*s", (int)base, element.text, (int)length.length,
                 length.text, (int)(element.length - base), element.text + base);
    return named(shader, (span){name, (size_t)size});
}

static bool parse_array(ir_shader *shader, span name, ir_type *type)
{
    span rest = name;
    span base = span_split(&rest, '[');
    uint32_t length = 0;
    span_take_number(&rest, &length);
    if (!span_take(&rest, "]") || (rest.length > 0 && rest.text[0] != '['))
        return false;

    char inner[MAX_NAME_LENGTH];
    memcpy(inner, base.text, base.length);
    memcpy(inner + base.length, rest.text, rest.length);
    const ir_type *element = named(shader, (span){inner, base.length + rest.length});
    if (!element)
        return false;
    *type = (ir_type){.kind = IR_TYPE_ARRAY};
    set_element(type, element, length);
    if (element->bare != element)
        type->bare = ir_type_array(shader, element->bare, length);
    return true;
}

/* A type that differs from `plain` in what the text does not show. */
static bool make_variant(const ir_type *plain, ir_type *type)
{
    if (!plain)
        return false;
    *type = plain->kind == IR_TYPE_STRUCT ? (ir_type){.kind = IR_TYPE_STRUCT} : *plain;
    type->bare = plain->bare;
    return true;
}

static bool parse(ir_shader *shader, span name, ir_type *type)
{
    span plain = name;
    if (drop_numbered(&plain, '#'))
        return make_variant(named(shader, plain), type);
    span rest = name;
    span base = span_split(&rest, '[');
    if (base.length < name.length && parse_array(shader, name, type))
        return true;
    /* Any other bracket is a mistake after a built-in type, and part of the name in a struct's. */
    if (base.length < name.length &&
        (parse_numeric(shader, base, type) || parse_resource(base, type)))
        return false;
    plain = without_layout(name);
    if (plain.length > 0 && parse_numeric(shader, plain, type))
        return make_variant(named(shader, plain), type);
    if (parse_numeric(shader, name, type) || parse_resource(name, type))
        return true;
    bool opaque = span_is(name, "void") || span_is(name, "atomic_uint") ||
                  span_is(name, "vbuffer") || span_take(&name, "coopmat<");
    *type = (ir_type){.kind = opaque ? IR_TYPE_OPAQUE : IR_TYPE_STRUCT};
    return true;
}

const ir_type *ir_type_named(ir_shader *shader, const char *name, size_t length)
{
    ir_type *type = map_find(&shader->types_by_name, name, length);
    if (type)
        return type;
    ir_type parsed;
    if (length > MAX_NAME_LENGTH || !parse(shader, (span){name, length}, &parsed))
        return NULL;

    type = arena_copy(&shader->arena, &parsed, sizeof(parsed));
    type->name = arena_strndup(&shader->arena, name, length);
    type->id = (uint32_t)shader->types.count;
    if (!type->bare)
        type->bare = type;
    VECTOR_PUSH(&shader->arena, shader->types, type);
    *map_slot(&shader->arena, &shader->types_by_name, type->name, length) = type;
    return type;
}

const ir_type *ir_type_vector(ir_shader *shader, ir_base_type base, unsigned bit_size,
                              unsigned components)
{
    for (const struct numeric *n = numerics; n < numerics + COUNT_OF(numerics); n++) {
        if (n->base == base && n->bit_size == bit_size && ir_is_valid_width(components))
            return vector_of(shader, n, components);
    }
    return NULL;
}

const ir_type *ir_type_array(ir_shader *shader, const ir_type *element, uint32_t length)
{
    char digits[16] = "";
    if (length > 0)
        snprintf(digits, sizeof(digits), "%u", length);
    return array_with_spelling(shader, span_of(element->name), span_of(digits));
}

/* ---- Structs ---- */

const ir_member *ir_type_member(const ir_type *type, const char *name, size_t length,
                                const ir_type *member_type)
{
    const ir_member *first = map_find(&type->members_by_name, name, length);
    if (!first || first->type == member_type)
        return first;
    const ir_member *namesake = map_find_number(&first->namesakes, member_type->id);
    return namesake ? namesake : first;
}

const ir_member *ir_type_add_member(ir_shader *shader, const ir_type *type, const char *name,
                                    size_t length, const ir_type *member_type)
{
    ir_type *owner = shader->types.items[type->id];
    ir_member *member = ARENA_NEW(&shader->arena, ir_member);
    member->name = arena_strndup(&shader->arena, name, length);
    member->type = member_type;
    member->index = (uint32_t)owner->members.count;
    VECTOR_PUSH(&shader->arena, owner->members, member);
    void **slot = map_slot(&shader->arena, &owner->members_by_name, member->name, length);
    if (*slot)
        slot = map_slot_number(&shader->arena, &((ir_member *)*slot)->namesakes, member_type->id);
    *slot = member;
    return member;
}

void ir_type_declare(ir_shader *shader, const ir_type *type)
{
    ir_type *owner = shader->types.items[type->id];
    bool complete = true;
    for (size_t i = 0; i < owner->members.count; i++) {
        const ir_type *member = owner->members.items[i]->type;
        complete &= member->complete;
        owner->slots = saturate((uint64_t)owner->slots + member->slots);
        owner->dual_slots = saturate((uint64_t)owner->dual_slots + member->dual_slots);
    }
    owner->declared = true;
    owner->complete = complete;
}

const ir_type *ir_type_without_arrays(const ir_type *type)
{
    while (type->kind == IR_TYPE_ARRAY)
        type = type->element;
    return type;
}

bool ir_type_is_complete(const ir_type *type)
{
    return type->complete;
}

uint32_t ir_type_slots(const ir_type *type, bool vertex_input)
{
    if (!type->complete)
        return 0;
    return vertex_input ? type->slots : type->dual_slots;
}
