/* Every value but a set is a signed 64-bit number, such as a float's bits. Its type gives the
 * meaning. */
#include "tools/info/value.h"

#include <errno.h>
#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/suggest.h"
#include "tools/info/print.h"

static const char member_separators[] = "[],| '\"";

static unsigned valid_width(json_t *width)
{
    json_int_t bits = json_integer_value(width);
    return bits >= 1 && bits <= 64 ? (unsigned)bits : 64;
}

struct type type_named(struct database *database, const char *name)
{
    static const struct type built_in[] = {
        {.name = "bool", .width = 1},
        {.name = "int8", .width = 8, .is_signed = true},
        {.name = "int16", .width = 16, .is_signed = true},
        {.name = "int32", .width = 32, .is_signed = true},
        {.name = "int64", .width = 64, .is_signed = true},
        {.name = "uint8", .width = 8},
        {.name = "uint16", .width = 16},
        {.name = "uint32", .width = 32},
        {.name = "uint64", .width = 64},
        {.name = "float32", .width = 32, .is_float = true},
        {.name = "float64", .width = 64, .is_float = true},
    };
    /* A declared type hides a built-in one of its name. */
    json_t *declared = database_describe(database, "types", name);
    for (size_t i = 0; !declared && i < sizeof built_in / sizeof *built_in; i++)
        if (strcmp(name, built_in[i].name) == 0)
            return built_in[i];

    return (struct type){
        .name = name,
        .members = json_object_get(declared, "members"),
        .fields = json_object_get(declared, "fields"),
        .element = json_string_value(json_object_get(declared, "element")),
        .is_enum = strcmp(text_at(declared, "kind"), "enum") == 0,
        .is_bit_set = strcmp(text_at(declared, "kind"), "bits") == 0,
        .is_signed = json_is_true(json_object_get(declared, "signed")),
        .width = valid_width(json_object_get(declared, "width")),
    };
}

struct type type_of_field(struct database *database, json_t *field)
{
    struct type type = type_named(database, text_at(field, "type"));
    type.width = valid_width(json_object_get(field, "width"));
    type.fields = NULL; /* fields do not nest, whatever a damaged export says */
    return type;
}

json_t *find_named(json_t *list, const char *name)
{
    size_t position;
    json_t *item;
    json_array_foreach (list, position, item)
        if (strcmp(text_at(item, "name"), name) == 0)
            return item;
    return NULL;
}

static uint64_t mask_of(struct type type)
{
    return UINT64_MAX >> (64 - type.width);
}

static int64_t narrowed(struct type type, uint64_t bits)
{
    uint64_t sign = type.is_signed ? (uint64_t)1 << (type.width - 1) : 0;
    return (int64_t)(((bits & mask_of(type)) ^ sign) - sign);
}

static unsigned offset_of(json_t *field)
{
    return (unsigned)number_at(field, "offset") % 64;
}

int64_t field_get(struct database *database, json_t *field, int64_t packed)
{
    return narrowed(type_of_field(database, field), (uint64_t)packed >> offset_of(field));
}

int64_t field_set(struct database *database, json_t *field, int64_t packed, int64_t value)
{
    uint64_t mask = mask_of(type_of_field(database, field)) << offset_of(field);
    return (int64_t)(((uint64_t)packed & ~mask) | ((uint64_t)value << offset_of(field) & mask));
}

union float_bits {
    float narrow;
    double wide;
    uint32_t narrow_bits;
    int64_t wide_bits;
};

/* The text is rounded once, to the type's own width. */
static bool parse_float(struct type type, const char *text, int64_t *number)
{
    char *end;
    union float_bits value;
    errno = 0;
    if (type.width == 32)
        value.narrow = strtof(text, &end);
    else
        value.wide = strtod(text, &end);
    *number = type.width == 32 ? value.narrow_bits : value.wide_bits;
    bool is_infinite = type.width == 32 ? isinf(value.narrow) : isinf(value.wide);
    return end != text && !*end && !(errno && is_infinite);
}

static json_t *spell_float(struct type type, int64_t number)
{
    double value = type.width == 32 ? (union float_bits){.narrow_bits = (uint32_t)number}.narrow
                                    : (union float_bits){.wide_bits = number}.wide;
    if (!isfinite(value))
        return json_string(isnan(value) ? "nan" : value < 0 ? "-inf" : "inf");
    for (int digits = FLT_DIG; type.width == 32 && digits <= FLT_DECIMAL_DIG; digits++) {
        struct scalar_buffer text;
        snprintf(text.digits, sizeof text.digits, "%.*g", digits, value);
        if (strtof(text.digits, NULL) == value)
            return json_real(strtod(text.digits, NULL));
    }
    return json_real(value);
}

int64_t value_number(struct database *database, struct type type, json_t *spelt)
{
    int64_t number = json_is_true(spelt) ? 1 : json_integer_value(spelt);
    struct scalar_buffer buffer;
    const char *text = type.is_float ? scalar_text(spelt, &buffer) : NULL;
    if (text)
        return parse_float(type, text, &number) ? number : 0;
    if (json_is_string(spelt) && !type.members)
        return (int64_t)strtoull(text_of(spelt), NULL, 16);
    if (json_is_string(spelt))
        return number_at(find_named(type.members, text_of(spelt)), "value");

    size_t position;
    json_t *part;
    json_array_foreach (spelt, position, part)
        number |= value_number(database, type, part);
    json_array_foreach (type.fields, position, part) {
        json_t *value = json_object_get(spelt, text_at(part, "name"));
        if (value)
            number = field_set(database, part, number,
                               value_number(database, type_of_field(database, part), value));
    }
    return number;
}

/* Of two members with one number, the export prints the name that sorts first. */
static json_t *spell_member(struct type type, int64_t number)
{
    const char *first = NULL;
    size_t position;
    json_t *member;
    json_array_foreach (type.members, position, member)
        if (number_at(member, "value") == number &&
            (!first || strcmp(text_at(member, "name"), first) < 0))
            first = text_at(member, "name");
    return first ? json_string(first) : json_integer(number);
}

/* Masks may overlap, so the smallest members name the bits. */
static json_t *spell_bits(struct type type, uint64_t bits)
{
    json_t *names = json_array(), *member;
    uint64_t left = bits;
    size_t position;
    for (int size = 1; left && size <= 64; size++)
        json_array_foreach (type.members, position, member) {
            uint64_t mask = (uint64_t)number_at(member, "value");
            if (__builtin_popcountll(mask) == size && (bits & mask) == mask && (left & mask)) {
                json_array_append(names, json_object_get(member, "name"));
                left &= ~mask;
            }
        }
    if (left)
        json_array_append_new(names, json_integer((json_int_t)left));
    return names;
}

json_t *value_spelling(struct database *database, struct type type, int64_t number)
{
    if (type.is_enum)
        return spell_member(type, number);
    if (type.is_bit_set)
        return spell_bits(type, (uint64_t)number);
    if (strcmp(type.name, "bool") == 0)
        return json_boolean(number);
    if (type.is_float)
        return spell_float(type, number);
    if (!type.members && strcmp(type.name, "uint64") == 0 && type.width == 64 && number < 0)
        return json_sprintf("%#" PRIx64, (uint64_t)number);
    if (!json_array_size(type.fields))
        return json_integer(narrowed(type, (uint64_t)number));

    json_t *spelt = json_object(), *field;
    size_t position;
    json_array_foreach (type.fields, position, field)
        json_object_set_new(spelt, text_at(field, "name"),
                            value_spelling(database, type_of_field(database, field),
                                           field_get(database, field, number)));
    return spelt;
}

/* A 64-bit value may be written signed or not, as rules compute with either. */
static bool parse_number(struct type type, const char *text, int64_t *number)
{
    char *end;
    int base = strpbrk(text, "xX") ? 16 : 10;
    errno = 0;
    *number = *text == '-' ? strtoll(text, &end, base) : (int64_t)strtoull(text, &end, base);
    bool has_wrapped = *number < 0 && *text != '-' && type.width < 64;
    return end != text && !*end && !errno && !has_wrapped &&
           narrowed(type, (uint64_t)*number) == *number;
}

static void refuse_word(struct type type, const char *subject, const char *word)
{
    struct suggestions near = suggestions_for(word, strlen(word));
    size_t position;
    json_t *member;
    json_array_foreach (type.members, position, member)
        suggestions_offer(&near, text_at(member, "name"));
    if (near.count)
        tool_error("'%s' is no member of %s%s", word, type.name, suggestions_phrase(&near));
    else if (json_array_size(type.members))
        tool_error("'%s' is no member of %s; '--terms types %s' lists them", word, type.name,
                   type.name);
    else if (strcmp(type.name, "bool") == 0)
        tool_error("%s is true or false, not '%s'", subject, word);
    else if (type.is_float)
        tool_error("%s is a number that %s holds, inf or nan, not '%s'", subject, type.name, word);
    else
        tool_error("%s is %s whole number of %u bits, not '%s'", subject,
                   type.is_signed ? "a signed" : "an unsigned", type.width, word);
}

/* A name comes before another member's spelling. */
static json_t *find_member(struct type type, const char *word)
{
    size_t position;
    json_t *member, *found = find_named(type.members, word);
    json_array_foreach (type.members, position, member)
        if (!found && strcmp(text_at(member, "spelling"), word) == 0)
            found = member;
    return found;
}

static bool parse_word(struct type type, const char *subject, const char *word, int64_t *number)
{
    json_t *member = find_member(type, word);
    bool is_true = strcasecmp(word, "true") == 0;
    bool is_truth = strcmp(type.name, "bool") == 0 && (is_true || strcasecmp(word, "false") == 0);
    *number = member ? number_at(member, "value") : is_true;
    if (member || is_truth || (type.is_float ? parse_float : parse_number)(type, word, number))
        return true;
    refuse_word(type, subject, word);
    return false;
}

json_t *value_words(const char *text, const char *separators)
{
    json_t *words = json_array();
    for (size_t length; *(text += strspn(text, separators)); text += length) {
        length = strcspn(text, separators);
        json_array_append_new(words, json_stringn_nocheck(text, length));
    }
    return words;
}

bool value_parse(struct type type, const char *subject, const char *text, int64_t *number)
{
    json_t *words = value_words(text, member_separators), *word;
    size_t count;
    bool is_valid = true;
    *number = 0;
    json_array_foreach (words, count, word) {
        int64_t part;
        is_valid &= parse_word(type, subject, text_of(word), &part);
        *number |= part;
    }
    json_decref(words);
    if (is_valid && count != 1 && !type.is_bit_set) {
        tool_error("%s takes one value, not '%s'", subject, text);
        return false;
    }
    return is_valid;
}

json_t *value_parse_set(struct database *database, struct type type, const char *subject,
                        const char *text)
{
    struct type element = type_named(database, type.element);
    json_t *words = value_words(text, member_separators), *members = json_array(), *word;
    size_t position;
    json_array_foreach (words, position, word) {
        int64_t number;
        if (!parse_word(element, subject, text_of(word), &number))
            continue;
        json_t *member = spell_member(element, number);
        if (json_is_string(member))
            json_array_append(members, member);
        else
            refuse_word(element, subject, text_of(word));
        json_decref(member);
    }
    if (json_array_size(members) < json_array_size(words)) {
        json_decref(members);
        members = NULL;
    }
    json_decref(words);
    return members;
}

bool value_is_nothing(json_t *spelt)
{
    return json_is_false(spelt) || strcmp(text_of(spelt), "none") == 0 ||
           (json_is_array(spelt) && !json_array_size(spelt));
}
