/*
 * Reads the declarations of variables.
 *
 * Names of types and variables may be empty or hold blanks, and a newer Mesa may put words before
 * the type. So a declaration does not always show where each begins, and is first read as if the
 * type were one word. A deref states both apart, and puts that right.
 */
#include "ir/location.h"
#include "text/reader.h"

/* Of those whose last words are the same, only so many are tried for one deref. */
enum {
    MAX_CANDIDATES = 1000
};

typedef struct doubtful_declaration {
    ir_variable *var;
    const char *start; /* after "decl_var" */
    span type_and_name;
    bool settled;                         /* by a deref */
    struct doubtful_declaration *earlier; /* with the same last word */
} doubtful_declaration;

ir_mode mode_named(span word)
{
    for (uint32_t mode = 1; mode < IR_MODE_UNKNOWN && word.length > 0; mode <<= 1) {
        const char *name = ir_mode_name(mode);
        if (name && name[0] == word.text[0] && span_is(word, name))
            return mode;
    }
    return span_is(word, ir_mode_name(IR_MODE_UNKNOWN)) ? IR_MODE_UNKNOWN : 0;
}

static _Noreturn void unknown_mode(reader *r, span word)
{
    struct suggestions near = suggestions_for(word.text, word.length);
    for (uint32_t mode = 1; mode < IR_MODE_UNKNOWN; mode <<= 1) {
        if (ir_mode_name(mode))
            suggestions_offer(&near, ir_mode_name(mode));
    }
    reader_unknown(r, "variable mode", &near);
}

static bool at_interpolation(const char *at)
{
    return strncmp(at, "INTERP_MODE_", strlen("INTERP_MODE_")) == 0;
}

static void read_qualifiers_and_mode(reader *r, ir_variable *var)
{
    span word = {r->at, 0};
    while (!var->mode && (peek(r), !at_interpolation(r->at))) {
        word = take_word(r);
        int bit = span_find(word, qualifier_words, COUNT_OF(qualifier_words));
        var->qualifiers |= bit < 0 ? 0 : 1U << bit;
        var->mode = mode_named(word);
        if (bit >= 0 || var->mode)
            continue;
        /* A temporary's mode is printed as nothing between two blanks. */
        bool is_mode = *r->at == ' ' && at_interpolation(r->at + 1);
        if (!reader_keeps(r, is_mode ? "variable mode" : "qualifier", word))
            unknown_mode(r, word);
        var->mode = is_mode ? IR_MODE_UNKNOWN : 0;
    }
    if (!var->mode)
        var->mode = r->body.function ? IR_MODE_FUNCTION_TEMP : IR_MODE_SHADER_TEMP;
    if ((var->mode == IR_MODE_FUNCTION_TEMP) != (r->body.function != NULL))
        reader_fail(r, word.text, "a %s variable cannot be declared %s a function",
                    ir_mode_name(var->mode), r->body.function ? "inside" : "outside");
    var->function = r->body.function;
}

/* Takes the next word if it is a member of the index's type, and a type still follows. */
static bool accept_member(reader *r, intr_index index, int64_t *value)
{
    span word = take_word(r);
    const char *after = r->at;
    bool found = member_spelt(r, intr_index_type(index), word, value) && !at_line_end(r);
    /* With one word to go, that is the name; unless two blanks show that the name is empty. */
    found = found && take_word(r).length > 0 &&
            (strncmp(r->at, "  (", 3) == 0 || (!at_line_end(r) && *r->at != '(' && *r->at != '='));
    r->at = found ? after : word.text;
    return found;
}

static void read_access_and_format(reader *r, ir_variable *var)
{
    int64_t value;
    if (!accept_text(r, "none")) {
        var->access = (uint32_t)read_member(r, intr_index_type(INTR_INDEX_ACCESS));
        while (accept_member(r, INTR_INDEX_ACCESS, &value))
            var->access |= (uint32_t)value;
    }
    if (accept_member(r, INTR_INDEX_FORMAT, &value))
        var->format = (uint32_t)value;
}

static void read_components(reader *r, ir_variable *var)
{
    span letters = take_identifier(r);
    const char *all = letters.length > 0 && letters.text[0] < 'w' ? "abcdefghijklmnop" : "xyzw";
    const char *first = letters.length > 0 ? strchr(all, letters.text[0]) : NULL;
    if (!first || strncmp(first, letters.text, letters.length) != 0)
        reader_fail(r, letters.text, "expected components that follow each other, such as 'yz'");
    var->component = (uint32_t)(first - all);
}

/* After the "(" of "(VARYING_SLOT_VAR0.xy, 3, 0)". */
static void read_location(reader *r, ir_variable *var)
{
    peek(r);
    span name = {r->at, strcspn(r->at, ".,) \t\n")};
    if (!ir_location_named(r->shader->stage, var->mode, name.text, name.length, &var->location)) {
        if (!reader_keeps_value(r, "location", name))
            reader_fail(r, r->at, "'%.*s' is not a location of a %s variable in this stage",
                        SPAN_ARGS(name), ir_mode_name(var->mode));
        var->location = IR_UNKNOWN;
        var->location_name = arena_strndup(&r->shader->arena, name.text, name.length);
    }
    r->at += name.length;
    if (accept_char(r, '.'))
        read_components(r, var);
    if (accept_char(r, ',')) {
        var->driver_location = read_decimal(r, "a driver location");
        expect_char(r, ',');
        var->binding = read_decimal(r, "a binding");
    }
    expect_char(r, ')');
    if (accept_text(r, "compact"))
        var->qualifiers |= IR_VAR_COMPACT;
    if (accept_text(r, "desc_set=")) {
        var->descriptor_set = (int32_t)read_bits(r, 31, "a descriptor set");
    }
}

/* Up to the location, or else the initial value. */
static span take_variable_name(reader *r, ir_mode mode)
{
    span name = rest_of_line(r);
    const char *equals =
        name.length > 0 && *name.text == '=' ? name.text : span_search(name, " = ");
    name = equals ? span_between(name.text, equals) : name;
    for (size_t i = name.length; mode_has_location(mode) && i-- > 0;) {
        if (name.text[i] == '(' && is_blank_char(name.text[(ptrdiff_t)i - 1])) {
            name.length = i;
            break;
        }
    }
    r->at = span_end(name);
    if (memchr(name.text, ')', name.length) && !memchr(name.text, '(', name.length))
        reader_fail(r, name.text, "expected the name of the variable, and then '('");
    return span_trim(name);
}

static span last_word(span text)
{
    const char *start = span_end(text);
    while (start > text.text && !is_blank_char(start[-1]))
        start--;
    return span_between(start, span_end(text));
}

static void keep_head(reader *r, ir_variable *var, span head)
{
    head = span_between(head.text + (*head.text == ' '), span_end(span_trim(head)));
    var->head = arena_strndup(&r->shader->arena, head.text, head.length);
    var->head_mode = var->mode;
    r->has_unknown_qualifiers = true;
}

/* Mesa numbers a name that repeats, so only an empty name or one with such a number still can. */
static bool is_doubtful(span name)
{
    return name.length == 0 || last_word(name).length < name.length ||
           memchr(name.text, '#', name.length);
}

static void declare(reader *r, ir_variable *var, span name, const char *start, const char *type)
{
    const ir_variable *earlier = ir_variable_named(r->shader, name.text, name.length);
    if (earlier && !is_doubtful(name))
        reader_fail(r, name.text, "variable '%.*s' is already declared on line %u", SPAN_ARGS(name),
                    earlier->line);
    var->name = arena_strndup(&r->shader->arena, name.text, name.length);
    var->id = r->shader->num_variable_ids++;
    ir_variable_link(r->shader, var);
    if (!is_doubtful(name))
        return;
    doubtful_declaration *added = ARENA_NEW(&r->scratch, doubtful_declaration);
    span words = span_trim(span_between(type, span_end(name)));
    span last = last_word(words);
    void **slot = map_slot(&r->scratch, &r->doubtful_declarations, last.text, last.length);
    *added = (doubtful_declaration){var, start, words, .earlier = *slot};
    *slot = added;
}

void read_variable(reader *r)
{
    const char *start = r->at;
    ir_variable *var = ARENA_NEW(&r->shader->arena, ir_variable);
    *var = (ir_variable){.line = r->line, .location = IR_UNKNOWN, .descriptor_set = IR_UNKNOWN};
    read_qualifiers_and_mode(r, var);
    var->interpolation = (ir_interpolation)read_member(r, intr_index_type(INTR_INDEX_INTERP_MODE));
    read_access_and_format(r, var);
    int precision = accept_one_of(r, precision_words, COUNT_OF(precision_words));
    var->precision = precision < 0 ? IR_PRECISION_NONE : (ir_precision)precision;
    const char *type = r->at;
    if (r->met_unknown || var->mode == IR_MODE_UNKNOWN)
        keep_head(r, var, span_between(start, type));
    var->type = read_type(r);

    span name = take_variable_name(r, var->mode);
    if (mode_has_location(var->mode) && accept_char(r, '('))
        read_location(r, var);
    var->initializer = accept_char(r, '=') ? read_initializer(r, var->type) : NULL;
    expect_line_end(r);
    declare(r, var, name, start, type);
}

/* ---- Finding the variable of a deref ---- */

/* Takes `words` off the end of `text`, if they are whole words there. */
static bool drop_words(span *text, span words)
{
    if (words.length > text->length)
        return false;
    span front = {text->text, text->length - words.length};
    if (memcmp(span_end(front), words.text, words.length) != 0 ||
        (words.length > 0 && last_word(front).length > 0))
        return false;
    *text = span_trim(front);
    return true;
}

static void reread(reader *r, doubtful_declaration *found, span front, span name,
                   const ir_type *type)
{
    ir_variable *var = found->var;
    if (front.length > 0) {
        if (!reader_keeps_value(r, "qualifier or format", front))
            reader_fail(r, name.text,
                        "the declaration on line %u has the unknown '%.*s' before its type",
                        var->line, SPAN_ARGS(front));
        keep_head(r, var, span_between(found->start, span_end(front)));
    }
    var->name = arena_strndup(&r->shader->arena, name.text, name.length);
    var->type = type;
    found->type_and_name = span_trim(span_between(span_end(front), span_end(found->type_and_name)));
    found->settled = true;
}

ir_variable *find_variable(reader *r, span name, const ir_deref *deref)
{
    ir_variable *named = ir_variable_named(r->shader, name.text, name.length);
    if (named && named->type == deref->type && named->mode == deref->modes &&
        (!named->function || named->function == r->body.function))
        return named;
    span type = span_of(deref->type->name);
    span last = last_word(name.length > 0 ? name : type);
    doubtful_declaration *candidate = map_find(&r->doubtful_declarations, last.text, last.length);
    for (int i = 0; candidate && i < MAX_CANDIDATES; i++, candidate = candidate->earlier) {
        ir_variable *var = candidate->var;
        span front = candidate->type_and_name;
        if (var->mode != deref->modes || (var->function && var->function != r->body.function) ||
            !drop_words(&front, name) || !drop_words(&front, type))
            continue;
        if (!candidate->settled)
            reread(r, candidate, front, name, deref->type);
        if (var->type == deref->type)
            return var;
    }
    return named;
}
