/*
 * Preloaded into a tool, this makes its allocation number FAIL_ALLOCATION fail, and with
 * FAIL_LASTING set every later one too. It creates the file FAIL_WITNESS when it does, which is how
 * a sweep knows that it has not yet passed the last allocation. It builds on glibc's own entry
 * points.
 */
#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

/* NOLINTBEGIN(bugprone-reserved-identifier) */
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);
/* NOLINTEND(bugprone-reserved-identifier) */

static bool must_fail(void)
{
    static long count;
    const char *chosen = getenv("FAIL_ALLOCATION");
    const char *witness = getenv("FAIL_WITNESS");
    if (!chosen || !witness)
        return false;

    long first = strtol(chosen, NULL, 10);
    if (++count < first || (count > first && !getenv("FAIL_LASTING")))
        return false;
    close(open(witness, O_WRONLY | O_CREAT, 0600));
    errno = ENOMEM;
    return true;
}

void *malloc(size_t size)
{
    return must_fail() ? NULL : __libc_malloc(size);
}

void *calloc(size_t count, size_t size)
{
    return must_fail() ? NULL : __libc_calloc(count, size);
}

void *realloc(void *block, size_t size)
{
    return must_fail() ? NULL : __libc_realloc(block, size);
}
