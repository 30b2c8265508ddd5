/* Reading a file and bringing it to one form: UTF-8 with '\n' line ends. */
#include "base/source.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/buffer.h"
#include "base/span.h"

static void unify_line_ends(struct source *source)
{
    const char *end = source->text + source->length;
    char *out = memchr(source->text, '\r', source->length);
    if (!out)
        return;
    for (const char *in = out; in < end; in++) {
        if (*in != '\r')
            *out++ = *in;
        else if (in[1] != '\n')
            *out++ = '\n';
    }
    *out = '\0';
    source->length = (size_t)(out - source->text);
}

/* Gives the text up to the first character that is not valid, and leaves the rest in `bytes`. */
static void convert(struct source *source, iconv_t converter, span *bytes, size_t capacity)
{
    char *in = (char *)bytes->text;
    char *out = source->text = xmalloc(capacity + 1);
    iconv(converter, &in, &bytes->length, &out, &capacity);
    *out = '\0';
    source->length = (size_t)(out - source->text);
    bytes->text = in;
}

static bool is_whole_text(const struct source *source, span unconverted, bool utf16)
{
    const char *end = source->text + strlen(source->text);
    if (end < source->text + source->length)
        source_error(source, end,
                     "found a NUL, so this is not a text file, or is UTF-32, or UTF-16 without a "
                     "byte-order mark; save it as UTF-8");
    else if (unconverted.length > 0 && utf16)
        source_error(source, end, "the UTF-16 text is cut short or damaged here");
    else if (unconverted.length > 0)
        source_error(source, end,
                     "byte 0x%02x is not valid UTF-8: the file is in another encoding, such as "
                     "Latin-1; save it as UTF-8",
                     (unsigned char)*unconverted.text);
    else
        return true;
    return false;
}

bool source_from_bytes(struct source *source, const char *name, const void *bytes, size_t length)
{
    *source = (struct source){.name = name};
    span rest = {bytes, length};
    /* A byte-order mark declares the encoding. Nothing is inferred from the text. */
    const char *encoding = span_take(&rest, "\xff\xfe")   ? "UTF-16LE"
                           : span_take(&rest, "\xfe\xff") ? "UTF-16BE"
                                                          : "UTF-8";
    bool utf16 = rest.length < length;
    span_take(&rest, utf16 ? "" : "\xef\xbb\xbf");

    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        tool_error("cannot decode '%s': there is no converter from %s, or no memory for it", name,
                   encoding);
        return false;
    }
    convert(source, converter, &rest, utf16 ? 2 * length : length);
    iconv_close(converter);
    unify_line_ends(source);
    if (is_whole_text(source, rest, utf16))
        return true;
    source_free(source);
    return false;
}

/* Reads to the end of the file, or just beyond the limit. Returns an errno value. */
static int read_bytes(buffer *bytes, FILE *file, size_t limit)
{
    struct stat status;
    if (fstat(fileno(file), &status) == 0 && (uintmax_t)status.st_size > limit)
        return EFBIG;
    do {
        size_t room = 1 << 16;
        room -= fread(buffer_extend(bytes, room), 1, room, file);
        bytes->length -= room;
    } while (!feof(file) && !ferror(file) && bytes->length <= limit);
    return ferror(file) ? errno : bytes->length > limit ? EFBIG : 0;
}

bool source_read(struct source *source, const char *path, size_t limit)
{
    bool is_stdin = strcmp(path, "-") == 0;
    *source = (struct source){.name = is_stdin ? "<stdin>" : path};

    buffer bytes = {0};
    FILE *file = is_stdin ? stdin : fopen(path, "rb");
    int error = file ? read_bytes(&bytes, file, limit) : errno;
    if (file && !is_stdin)
        fclose(file);

    if (error == EFBIG)
        tool_error("'%s' is larger than the limit of %zu MiB", source->name, limit >> 20);
    else if (error)
        tool_error("cannot read '%s': %s", source->name, strerror(error));
    bool read =
        !error && source_from_bytes(source, source->name, buffer_text(&bytes), bytes.length);
    buffer_free(&bytes);
    return read;
}

void source_free(struct source *source)
{
    free(source->text);
    source->text = NULL;
    source->length = 0;
}
