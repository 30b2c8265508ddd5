/*
 * A text file in memory, however it was saved, and diagnostics that point into it.
 *
 * Reading accepts UTF-8 and, with a byte-order mark, UTF-16, with any kind of line end. What comes
 * out is always valid UTF-8 without a mark or a NUL, with '\n' line ends, followed by a NUL. So a
 * parser needs no bounds checks, and a position is just a pointer into the text.
 */
#ifndef BASE_SOURCE_H
#define BASE_SOURCE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/tool.h"

struct source {
    const char *name; /* as diagnostics show it; not owned */
    char *text;
    size_t length;
    size_t lines_before; /* when this is a view of the later lines of another source */
};

/*
 * Reads `path` ("-" is standard input), refusing more than `limit` bytes. On failure it prints why,
 * returns false and leaves nothing to free.
 */
bool source_read(struct source *source, const char *path, size_t limit);

/* The same for bytes in memory, which it copies. */
bool source_from_bytes(struct source *source, const char *name, const void *bytes, size_t length);

void source_free(struct source *source);

/*
 * Print "NAME:LINE:COLUMN: SEVERITY: MESSAGE", then the line that holds `at` and a caret. `at`
 * points into the text or at its final NUL; if it is NULL, the message has no place. Columns count
 * characters from 1.
 */
void source_report(const struct source *source, const char *at, const char *severity,
                   const char *format, ...) PRINTF_LIKE(4, 5);
#define source_error(source, at, ...) source_report(source, at, "error", __VA_ARGS__)
#define source_note(source, at, ...) source_report(source, at, "note", __VA_ARGS__)

/*
 * If `at` starts with something that editors and web pages slip into text (a Markdown fence, a
 * colour code, a space or a sign that is not ASCII), returns a message that names it, which is good
 * until the next call. Otherwise NULL.
 */
const char *source_explain_stray(const char *at);

#endif
