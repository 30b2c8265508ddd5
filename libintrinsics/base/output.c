/* Output that arrives whole or not at all. */
#include "base/output.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/buffer.h"

enum {
    MAX_LINKS = 40
};

/* The outputs that have a temporary file, to be removed on an early exit or a signal. */
static struct output *volatile pending;

static void remove_pending(void)
{
    for (const struct output *output = pending; output; output = output->next)
        unlink(output->aside);
}

static void die_by_signal(int number)
{
    remove_pending();
    raise(number);
}

static void add_pending(struct output *output)
{
    static const int signals[] = {SIGHUP, SIGINT, SIGPIPE, SIGTERM, SIGXFSZ};
    static bool prepared;
    for (size_t i = 0; !prepared && i < sizeof signals / sizeof *signals; i++) {
        struct sigaction old, action = {.sa_handler = die_by_signal, .sa_flags = SA_RESETHAND};
        if (sigaction(signals[i], NULL, &old) == 0 && old.sa_handler == SIG_DFL)
            sigaction(signals[i], &action, NULL);
    }
    if (!prepared)
        atexit(remove_pending);
    prepared = true;
    output->next = pending;
    pending = output;
}

static void release(struct output *output)
{
    struct output *volatile *link = &pending;
    while (*link && *link != output)
        link = &(*link)->next;
    if (*link)
        *link = output->next;
    free(output->aside);
    free(output->destination);
    *output = (struct output){.name = output->name};
}

/* A reader that went away has no need to be told so. */
static bool fail(const char *name)
{
    if (errno != EPIPE)
        tool_error("cannot write '%s': %s", name, strerror(errno ? errno : EIO));
    return false;
}

static mode_t default_mode(void)
{
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

static size_t folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash + 1 - path) : 0;
}

/* Unlike realpath(), this also follows a link to a file that does not exist yet. */
static char *follow_links(const char *name)
{
    buffer path = {0};
    buffer_puts(&path, name);
    for (int links = 0; links < MAX_LINKS; links++) {
        char target[PATH_MAX];
        ssize_t length = readlink(buffer_text(&path), target, sizeof target);
        if (length <= 0)
            return path.bytes;
        path.length = target[0] == '/' ? 0 : folder_length(path.bytes);
        buffer_add(&path, target, (size_t)length);
    }
    buffer_free(&path);
    errno = ELOOP;
    return NULL;
}

/* `existing` describes the file to be replaced, if there is one. */
static FILE *open_aside(struct output *output, const struct stat *existing)
{
    if (existing && access(output->name, W_OK) != 0)
        return NULL;
    output->destination = follow_links(output->name);
    if (!output->destination)
        return NULL;

    /* A short name of its own, since the destination's may already be as long as names can be. */
    buffer aside = {0};
    buffer_printf(&aside, "%.*s.output-XXXXXX", (int)folder_length(output->destination),
                  output->destination);
    output->aside = aside.bytes;

    int file = mkstemp(output->aside);
    if (file < 0)
        return NULL;
    add_pending(output);
    fchmod(file, existing ? existing->st_mode & 0777 : default_mode());
    FILE *stream = fdopen(file, "w");
    if (!stream)
        tool_out_of_memory();
    return stream;
}

/* As "/dev/stdout" is. Replacing that file would cut off whoever else is writing to it. */
static bool is_standard_output(const struct stat *file)
{
    struct stat out;
    return fstat(STDOUT_FILENO, &out) == 0 && out.st_dev == file->st_dev &&
           out.st_ino == file->st_ino;
}

bool output_open(struct output *output, const char *path)
{
    struct stat status;
    bool exists = path && stat(path, &status) == 0;
    if (!path || strcmp(path, "-") == 0 || (exists && is_standard_output(&status))) {
        *output = (struct output){.stream = stdout, .name = "<stdout>"};
        return true;
    }
    *output = (struct output){.name = path};
    if (exists && !S_ISREG(status.st_mode))
        output->stream = fopen(path, "w");
    else
        output->stream = open_aside(output, exists ? &status : NULL);
    if (output->stream)
        return true;
    fail(path);
    release(output);
    return false;
}

bool output_flush(struct output *output)
{
    if (fflush(output->stream) == 0 && !ferror(output->stream))
        return true;
    fail(output->name);
    /* It has been reported; output_finish should not do so again. */
    if (output->stream == stdout)
        clearerr(stdout);
    return false;
}

bool output_close(struct output *output)
{
    if (!output_flush(output)) {
        output_discard(output);
        return false;
    }
    bool written = output->stream == stdout || fclose(output->stream) == 0;
    output->stream = NULL;
    if (!written || (output->aside && rename(output->aside, output->destination) != 0)) {
        fail(output->name);
        output_discard(output);
        return false;
    }
    release(output);
    return true;
}

void output_discard(struct output *output)
{
    if (output->stream && output->stream != stdout)
        fclose(output->stream);
    if (output->aside)
        unlink(output->aside);
    release(output);
}

int output_finish(int status)
{
    struct output output = {.stream = stdout, .name = "<stdout>"};
    return output_flush(&output) || status != TOOL_OK ? status : TOOL_BAD_INPUT;
}
