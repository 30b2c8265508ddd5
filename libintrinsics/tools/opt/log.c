/* Loads, lists and rewrites logs. */
#include "tools/opt/log.h"

#include <sys/stat.h>
#include <unistd.h>

#include "base/unicode.h"

bool log_load(log_file *log, const char *path)
{
    log->path = path;
    if (!source_read(&log->source, path, IR_MAX_TEXT_SIZE))
        return false;
    span text = {log->source.text, log->source.length};
    for (ir_dump dump = {0}; ir_next_dump(text, &dump);)
        VECTOR_PUSH(&log->arena, log->dumps, dump);
    if (log->dumps.count == 0)
        source_error(&log->source, text.text, "%s: expected a line 'shader: MESA_SHADER_...'",
                     text.length == 0 ? "the file is empty" : "this is not a NIR dump");
    return log->dumps.count > 0;
}

void log_free(log_file *log)
{
    source_free(&log->source);
    arena_free(&log->arena);
}

void log_list(const log_file *log)
{
    for (size_t i = 0; i < log->dumps.count; i++) {
        const ir_dump *dump = &log->dumps.items[i];
        span stage = ir_dump_property(dump, "shader");
        span name = ir_dump_property(dump, "name");
        name = name.length > 0 ? name : ir_dump_property(dump, "label");
        name = name.length > 0 ? name : span_of("-");
        printf("%zu\t%u\t", i + 1, dump->line);
        print_escaped(stdout, stage.text, stage.length);
        putchar('\t');
        print_escaped(stdout, name.text, name.length);
        putchar('\n');
    }
}

/* ---- Writing over a log ---- */

static bool is_same_file(const char *input, const char *output)
{
    struct stat in, out;
    bool found = strcmp(input, "-") == 0 ? fstat(STDIN_FILENO, &in) == 0 : stat(input, &in) == 0;
    return found && S_ISREG(in.st_mode) && stat(output, &out) == 0 && in.st_dev == out.st_dev &&
           in.st_ino == out.st_ino;
}

static const char *skip_space(const char *at)
{
    return at + strspn(at, " \t\n");
}

bool log_is_at_stake(const log_file *log, const char *path)
{
    if (!log->path || !path || strcmp(path, "-") == 0 || !is_same_file(log->path, path))
        return false;
    const ir_dump *first = &log->dumps.items[0];
    return log->dumps.count > 1 || skip_space(log->source.text) < first->start ||
           *skip_space(first->end);
}

static void copy_up_to(log_copy *copy, const char *end)
{
    const char *from = copy->copied_to ? copy->copied_to : copy->log->source.text;
    buffer_add(copy->out, from, (size_t)(end - from));
}

void log_copy_replace(log_copy *copy, const ir_dump *dump, ir_shader *shader)
{
    copy_up_to(copy, dump->start);
    buffer printed = {0};
    ir_print(&printed, shader);
    span rest = {printed.bytes, printed.length};
    /* The log has its own line ends after the dump. */
    while (span_end(rest)[-1] == '\n')
        rest.length--;
    while (rest.length > 0) {
        span line = span_split(&rest, '\n');
        buffer_add(copy->out, line.text, line.length);
        if (rest.length == 0)
            break;
        buffer_putc(copy->out, '\n');
        buffer_add(copy->out, dump->prefix.text, dump->prefix.length);
    }
    buffer_free(&printed);
    copy->copied_to = dump->end;
}

void log_copy_finish(log_copy *copy)
{
    copy_up_to(copy, copy->log->source.text + copy->log->source.length);
}
