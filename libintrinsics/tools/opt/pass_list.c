/* Parses the argument of -p, and lists the passes. */
#include "tools/opt/pass_list.h"

#include "base/span.h"
#include "base/suggest.h"
#include "base/tool.h"

/* A word that is not among those known, which are offered one by one. */
typedef struct miss {
    arena *memory;
    struct suggestions near;
    const char *known;
} miss;

static miss miss_of(arena *memory, span word)
{
    return (miss){memory, suggestions_for(word.text, word.length), NULL};
}

static void offer(miss *m, const char *name)
{
    suggestions_offer(&m->near, name);
    m->known = m->known ? arena_printf(m->memory, "%s, %s", m->known, name) : name;
}

static _Noreturn void refuse(miss *m, const char *what, const char *owner)
{
    span word = {m->near.word, m->near.length};
    tool_usage_error("unknown %s '%.*s'%s%s (known: %s)%s", what, SPAN_ARGS(word),
                     *owner ? " of " : "", owner, m->known ? m->known : "none",
                     suggestions_phrase(&m->near));
}

static const pass *find_pass(arena *memory, span name)
{
    for (size_t i = 0; pass_at(i); i++) {
        if (span_is(name, pass_at(i)->name))
            return pass_at(i);
    }
    miss m = miss_of(memory, name);
    for (size_t i = 0; pass_at(i); i++)
        offer(&m, pass_at(i)->name);
    refuse(&m, "pass", "");
}

static size_t find_option(arena *memory, const pass *p, span name)
{
    miss m = miss_of(memory, name);
    for (size_t i = 0; i < p->num_options; i++) {
        if (span_is(name, p->options[i].name))
            return i;
        offer(&m, p->options[i].name);
    }
    refuse(&m, "option", p->name);
}

static uint32_t find_word(arena *memory, const char *const *words, span word, const char *option)
{
    miss m = miss_of(memory, word);
    for (uint32_t i = 0; words[i]; i++) {
        if (span_is(word, words[i]))
            return i;
        offer(&m, words[i]);
    }
    refuse(&m, "value", option);
}

static uint32_t parse_value(arena *memory, const pass_option *option, span text)
{
    static const char *const truths[] = {"false", "true", "0", "1", NULL};
    uint32_t value = 0;
    span rest = text;
    switch (option->kind) {
    case PASS_BOOL:
        return find_word(memory, truths, text, option->name) % 2;
    case PASS_CHOICE:
        return find_word(memory, option->words, text, option->name);
    case PASS_SET:
        if (span_is(text, "none"))
            return 0;
        do
            value |= 1U << find_word(memory, option->words, span_split(&rest, '+'), option->name);
        while (rest.length > 0);
        return value;
    default:
        if (!span_take_number(&rest, &value) || rest.length > 0)
            tool_usage_error("option '%s' needs a whole number from 0 up, not '%.*s'", option->name,
                             SPAN_ARGS(text));
        return value;
    }
}

static void parse_option(arena *memory, pass_call *call, span text)
{
    span value = text;
    span name = span_split(&value, '=');
    size_t i = find_option(memory, call->pass, name);
    const pass_option *option = &call->pass->options[i];
    bool alone = name.length == text.length;
    call->options[i] = alone && option->kind == PASS_BOOL ? 1 : parse_value(memory, option, value);
}

static span trimmed(span text)
{
    while (span_take(&text, " "))
        continue;
    while (text.length > 0 && text.text[text.length - 1] == ' ')
        text.length--;
    return text;
}

void pass_list_parse(arena *memory, pass_calls *calls, const char *text)
{
    size_t earlier = calls->count;
    for (span list = span_of(text); list.length > 0;) {
        span item = trimmed(span_split(&list, ','));
        span rest = item;
        span name = span_split(&rest, ':');
        if (calls->count > earlier && memchr(name.text, '=', name.length))
            rest = item;
        else
            VECTOR_PUSH(memory, *calls, pass_with_defaults(find_pass(memory, name)));
        while (rest.length > 0)
            parse_option(memory, &calls->items[calls->count - 1], span_split(&rest, ':'));
    }
}

/* ---- Listing ---- */

/* The words that have their bit in `chosen`. */
static void print_words(FILE *stream, const char *const *words, uint32_t chosen,
                        const char *between)
{
    const char *separator = "";
    for (unsigned i = 0; words[i]; i++) {
        if (chosen >> i & 1) {
            fprintf(stream, "%s%s", separator, words[i]);
            separator = between;
        }
    }
    if (chosen == 0)
        fputs("none", stream);
}

static void print_option(FILE *stream, const pass_option *option)
{
    uint32_t value = option->default_value;
    fprintf(stream, "    :%s=", option->name);
    if (option->kind == PASS_BOOL)
        fputs(value ? "true" : "false", stream);
    else if (option->kind == PASS_NUMBER)
        fprintf(stream, "%u", value);
    else
        print_words(stream, option->words, option->kind == PASS_SET ? value : 1U << value, "+");
    fprintf(stream, "  %s", option->help);
    if (option->words) {
        fputs(option->kind == PASS_SET ? " (any of " : " (one of ", stream);
        print_words(stream, option->words, UINT32_MAX, ", ");
        fputc(')', stream);
    }
    fputc('\n', stream);
}

void pass_list_print(FILE *stream)
{
    for (size_t i = 0; pass_at(i); i++) {
        const pass *p = pass_at(i);
        fprintf(stream, "%s  %s\n", p->name, p->summary);
        for (size_t n = 0; n < p->num_options; n++)
            print_option(stream, &p->options[n]);
        fprintf(stream, "    tables: %s\n", p->tables && *p->tables ? p->tables : "none");
    }
}
