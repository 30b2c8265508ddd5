/*
 * What every command-line tool here shares: its exit statuses, errors that concern no place in a
 * file, and allocation that ends the program cleanly instead of returning NULL.
 */
#ifndef BASE_TOOL_H
#define BASE_TOOL_H

#include <stdarg.h>
#include <stddef.h>

#define PRINTF_LIKE(format_at, arguments_at)                                                       \
    __attribute__((format(printf, format_at, arguments_at)))

enum tool_status {
    TOOL_OK = 0,
    TOOL_BAD_INPUT = 1, /* also: nothing matched, or the system failed us */
    TOOL_BAD_USAGE = 2,
};

/* The name that messages start with. Set it first thing in main. */
extern const char *tool_name;

/* Prints "NAME: error: MESSAGE" to standard error, with control characters made visible. */
void tool_error(const char *format, ...) PRINTF_LIKE(1, 2);

/* Like tool_error, then points to --help and exits with TOOL_BAD_USAGE. */
_Noreturn void tool_usage_error(const char *format, ...) PRINTF_LIKE(1, 2);

/* Prints "MESSAGE\n" to standard error, escaped, cut to a readable length and without allocating.
 */
void tool_print_message(const char *format, va_list arguments) PRINTF_LIKE(1, 0);

/* Says so and exits with TOOL_BAD_INPUT. */
_Noreturn void tool_out_of_memory(void);

/*
 * For a tool that frees and refills a large heap many times. Otherwise the C library returns the
 * pages each time, and the system spends longer on clearing them than the tool on its work.
 */
void tool_keep_freed_memory(void);

void *xmalloc(size_t size) __attribute__((returns_nonnull));
void *xcalloc(size_t count, size_t size) __attribute__((returns_nonnull));
void *xreallocarray(void *block, size_t count, size_t size) __attribute__((returns_nonnull));
char *xstrdup(const char *text) __attribute__((returns_nonnull));

#endif
