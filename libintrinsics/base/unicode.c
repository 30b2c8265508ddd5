/* UTF-8 and escaping. None of it depends on the locale, so output is the same everywhere. */
#include "base/unicode.h"

size_t utf8_decode(const char *text, size_t available, uint32_t *character)
{
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    if (available == 0)
        return 0;
    *character = bytes[0];
    if (bytes[0] < 0x80)
        return 1;

    size_t size = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : 2;
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4 || size > available)
        return 0;
    uint32_t value = bytes[0] & (0x7fu >> size);
    for (size_t i = 1; i < size; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        value = value << 6 | (bytes[i] & 0x3f);
    }
    if (value < smallest[size] || value > 0x10ffff || (value >= 0xd800 && value <= 0xdfff))
        return 0;
    *character = value;
    return size;
}

size_t utf8_encode(uint32_t character, char *out)
{
    static const unsigned char lead[] = {0, 0, 0xc0, 0xe0, 0xf0};
    size_t size = character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    for (size_t i = size - 1; i > 0; i--) {
        out[i] = (char)(0x80 | (character & 0x3f));
        character >>= 6;
    }
    out[0] = (char)(lead[size] | character);
    return size;
}

static bool within(uint32_t character, uint32_t first, uint32_t last)
{
    return character >= first && character <= last;
}

bool unicode_is_control(uint32_t c)
{
    return c < 0x20 || within(c, 0x7f, 0x9f) || within(c, 0x2028, 0x202e) ||
           within(c, 0x2066, 0x2069) || c == 0xfeff;
}

/* Near enough for lining up a caret: combining marks, and the main wide scripts and emoji. */
static size_t columns_of(uint32_t c)
{
    if (within(c, 0x300, 0x36f) || within(c, 0x200b, 0x200f) || within(c, 0xfe00, 0xfe0f))
        return 0;
    bool wide = within(c, 0x1100, 0x115f) || within(c, 0x2e80, 0xa4cf) ||
                within(c, 0xac00, 0xd7a3) || within(c, 0xf900, 0xfaff) ||
                within(c, 0xff01, 0xff60) || within(c, 0x1f300, 0x1faff) ||
                within(c, 0x20000, 0x3fffd);
    return wide ? 2 : 1;
}

size_t print_escaped(FILE *stream, const char *text, size_t length)
{
    size_t columns = 0;
    const char *unwritten = text;
    for (const char *end = text + length; text < end;) {
        uint32_t character = 0;
        size_t size = utf8_decode(text, (size_t)(end - text), &character);
        if (size && !unicode_is_control(character)) {
            columns += columns_of(character);
            text += size;
            continue;
        }
        if (stream) {
            fwrite(unwritten, 1, (size_t)(text - unwritten), stream);
            fprintf(stream, size > 1 ? "\\u%04x" : "\\x%02x", (unsigned)character);
        }
        columns += size > 1 ? 6 : 4;
        unwritten = text += size ? size : 1;
    }
    if (stream)
        fwrite(unwritten, 1, (size_t)(text - unwritten), stream);
    return columns;
}
