/* Escaping. Text is UTF-8 whatever the user's locale, so output is the same everywhere. */
#include "base/unicode.h"

#include <locale.h>
#include <wchar.h>
#include <wctype.h>

/* The C library counts these as printable, but they reorder the text around them. */
static bool overrides_direction(uint32_t code)
{
    return (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
}

struct character character_at(const char *text, size_t available)
{
    struct character c = {.code = (unsigned char)*text, .size = 1, .columns = -1};
    if (c.code < 0x80) {
        c.columns = c.code >= ' ' && c.code <= '~' ? 1 : -1;
        return c;
    }
    static locale_t utf8;
    if (!utf8)
        utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
    locale_t usual = uselocale(utf8);
    wchar_t wide;
    size_t size = mbrtowc(&wide, text, available, &(mbstate_t){0});
    if (size <= available)
        c = (struct character){.code = (uint32_t)wide,
                               .size = size,
                               .columns = overrides_direction((uint32_t)wide) ? -1 : wcwidth(wide),
                               .is_letter = iswalnum((wint_t)wide)};
    uselocale(usual);
    return c;
}

size_t print_escaped(FILE *stream, const char *text, size_t length)
{
    size_t columns = 0;
    const char *unwritten = text;
    for (const char *end = text + length; text < end;) {
        struct character c = character_at(text, (size_t)(end - text));
        text += c.size;
        if (c.columns >= 0) {
            columns += (size_t)c.columns;
            continue;
        }
        char escape[16];
        columns += (size_t)snprintf(escape, sizeof escape, c.size > 1 ? "\\u%04x" : "\\x%02x",
                                    (unsigned)c.code);
        if (stream)
            fprintf(stream, "%.*s%s", (int)(text - c.size - unwritten), unwritten, escape);
        unwritten = text;
    }
    if (stream)
        fwrite(unwritten, 1, (size_t)(text - unwritten), stream);
    return columns;
}
