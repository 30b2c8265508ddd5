/* Reading a file and bringing it to one form: UTF-8 with '\n' line ends. */
#include "base/source.h"

#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/unicode.h"

static bool starts_with(const struct source *source, const char *bytes, size_t length)
{
    return source->length >= length && memcmp(source->text, bytes, length) == 0;
}

static void set_length(struct source *source, size_t length)
{
    source->length = length;
    source->text[length] = '\0';
}

static uint32_t utf16_unit(const unsigned char *bytes, bool big_endian)
{
    return (uint32_t)bytes[!big_endian] << 8 | bytes[big_endian];
}

/* On a broken character it returns false, with the text ending just before it. */
static bool convert_utf16(struct source *source, bool big_endian)
{
    const unsigned char *at = (const unsigned char *)source->text + 2;
    const unsigned char *end = (const unsigned char *)source->text + source->length;
    char *utf8 = xreallocarray(NULL, source->length / 2 + 1, 3);
    size_t length = 0;
    while (end - at >= 2) {
        uint32_t character = utf16_unit(at, big_endian);
        if ((character & 0xf800) == 0xd800) {
            uint32_t low = end - at >= 4 ? utf16_unit(at + 2, big_endian) : 0;
            if (character >= 0xdc00 || (low & 0xfc00) != 0xdc00)
                break;
            character = 0x10000 + ((character & 0x3ff) << 10 | (low & 0x3ff));
            at += 2;
        }
        at += 2;
        length += utf8_encode(character, utf8 + length);
    }
    bool whole = at == end;
    free(source->text);
    source->text = utf8;
    set_length(source, length);
    return whole;
}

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
    set_length(source, (size_t)(out - source->text));
}

static const char *find_invalid_utf8(const char *at, const char *end)
{
    while (at < end) {
        uint64_t word;
        if (end - at >= 8 && !(memcpy(&word, at, 8), word & 0x8080808080808080)) {
            at += 8;
            continue;
        }
        uint32_t character;
        size_t size = utf8_decode(at, (size_t)(end - at), &character);
        if (size == 0)
            return at;
        at += size;
    }
    return NULL;
}

static bool check_text(const struct source *source)
{
    const char *nul = memchr(source->text, '\0', source->length);
    if (nul) {
        bool alternates = nul - source->text < 2 && source->length >= 4 && !nul[2];
        source_error(source, nul, "%s; save it as UTF-8",
                     alternates ? "this looks like UTF-16 without a byte-order mark"
                                : "found a NUL byte, so this is not a text file");
        return false;
    }
    const char *invalid = find_invalid_utf8(source->text, source->text + source->length);
    if (invalid)
        source_error(source, invalid,
                     "byte 0x%02x is not valid UTF-8: the file is in another encoding, such as "
                     "Latin-1; save it as UTF-8",
                     (unsigned char)*invalid);
    return !invalid;
}

static bool decode(struct source *source)
{
    if (starts_with(source, "\xff\xfe\0\0", 4) || starts_with(source, "\0\0\xfe\xff", 4)) {
        set_length(source, 0);
        source_error(source, source->text, "the file is in UTF-32; save it as UTF-8");
        return false;
    }
    bool whole = true;
    if (starts_with(source, "\xff\xfe", 2) || starts_with(source, "\xfe\xff", 2)) {
        whole = convert_utf16(source, source->text[0] == '\xfe');
    } else if (starts_with(source, "\xef\xbb\xbf", 3)) {
        memmove(source->text, source->text + 3, source->length - 3);
        set_length(source, source->length - 3);
    }
    unify_line_ends(source);
    if (!whole)
        source_error(source, source->text + source->length,
                     "the UTF-16 text is cut short or damaged here");
    return whole && check_text(source);
}

/* Reads to the end of the file, or to the first byte beyond the limit. Returns an errno value. */
static int read_bytes(struct source *source, int file, size_t limit)
{
    struct stat status;
    size_t capacity = 1 << 16;
    if (fstat(file, &status) == 0 && S_ISREG(status.st_mode)) {
        if ((uintmax_t)status.st_size > limit)
            return EFBIG;
        capacity = (size_t)status.st_size + 1;
    }
    source->text = xmalloc(capacity + 1);
    while (source->length <= limit) {
        if (source->length == capacity) {
            capacity = capacity > limit / 2 ? limit + 1 : capacity * 2;
            source->text = xreallocarray(source->text, capacity + 1, 1);
        }
        ssize_t count = read(file, source->text + source->length, capacity - source->length);
        if (count < 0 && errno != EINTR)
            return errno;
        if (count >= 0)
            set_length(source, source->length + (size_t)count);
        if (count == 0)
            return 0;
    }
    return EFBIG;
}

bool source_read(struct source *source, const char *path, size_t limit)
{
    bool is_stdin = strcmp(path, "-") == 0;
    *source = (struct source){.name = is_stdin ? "<stdin>" : path};

    int file = is_stdin ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    int error = file < 0 ? errno : read_bytes(source, file, limit);
    if (file >= 0 && !is_stdin)
        close(file);

    if (error == EFBIG)
        tool_error("'%s' is larger than the limit of %zu MiB", source->name, limit >> 20);
    else if (error || !source->text)
        tool_error("cannot read '%s': %s", source->name, strerror(error));
    else if (decode(source))
        return true;
    source_free(source);
    return false;
}

bool source_from_bytes(struct source *source, const char *name, const void *bytes, size_t length)
{
    *source = (struct source){.name = name, .text = xmalloc(length + 1)};
    if (length)
        memcpy(source->text, bytes, length);
    set_length(source, length);
    if (decode(source))
        return true;
    source_free(source);
    return false;
}

void source_free(struct source *source)
{
    free(source->text);
    source->text = NULL;
    source->length = 0;
}
