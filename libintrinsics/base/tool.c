/* Errors without a place in a file, and allocation that cannot return NULL. */
#include "base/tool.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "base/unicode.h"

const char *tool_name = PACKAGE_NAME;

void tool_print_message(const char *format, va_list arguments)
{
    char message[2048];
    int length = vsnprintf(message, sizeof message, format, arguments);
    print_escaped(stderr, message, length < 0 ? 0 : strlen(message));
    fputs(length >= (int)sizeof message ? "...\n" : "\n", stderr);
}

void tool_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s: error: ", tool_name);
    tool_print_message(format, arguments);
    va_end(arguments);
}

void tool_usage_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s: error: ", tool_name);
    tool_print_message(format, arguments);
    va_end(arguments);
    fprintf(stderr, "Try '%s --help'.\n", tool_name);
    exit(TOOL_BAD_USAGE);
}

void tool_out_of_memory(void)
{
    tool_error("out of memory");
    exit(TOOL_BAD_INPUT);
}

void tool_keep_freed_memory(void)
{
#ifdef __GLIBC__
    mallopt(M_TOP_PAD, 8 << 20);
#endif
}

static void *checked(void *block)
{
    if (!block)
        tool_out_of_memory();
    return block;
}

/* Nothing asks libc for zero bytes, to which NULL would be a valid answer. */
void *xmalloc(size_t size)
{
    return checked(malloc(size ? size : 1));
}

void *xcalloc(size_t count, size_t size)
{
    return checked(calloc(count ? count : 1, size ? size : 1));
}

void *xreallocarray(void *block, size_t count, size_t size)
{
    size_t total;
    if (__builtin_mul_overflow(count, size, &total))
        tool_out_of_memory();
    return checked(realloc(block, total ? total : 1));
}

char *xstrdup(const char *text)
{
    return checked(strdup(text));
}
