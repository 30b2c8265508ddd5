/* Loads shaders, and prints messages about them. */
#include "tools/opt/input.h"

#include "ir/validate.h"

/* By insertion, which keeps the order within a line. There are few. */
static void sort_by_line(ir_problem *problems, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        ir_problem moved = problems[i];
        size_t place = i;
        for (; place > 0 && problems[place - 1].line > moved.line; place--)
            problems[place] = problems[place - 1];
        problems[place] = moved;
    }
}

/* "%1" is not found in "%12". */
static const char *find_word(const char *line, const char *word)
{
    size_t length = strlen(word);
    for (const char *at = line; *at && *at != '\n'; at++) {
        if (strncmp(at, word, length) == 0 && !is_digit(at[length]))
            return at;
    }
    return NULL;
}

/* Without a column or a word to go by, that is the operation. */
static const char *place_in_line(const input *in, const char *line, const ir_problem *problem)
{
    if (problem->column > 0)
        return line + problem->column - 1;
    line = after_log_prefix(line, in->dump->prefix);
    const char *word = problem->word ? find_word(line, problem->word) : NULL;
    if (word)
        return word;
    const char *start = line + strspn(line, " \t");
    const char *equals = start + strcspn(start, "=@(\n");
    return *equals == '=' ? equals + 1 + strspn(equals + 1, " ") : start;
}

static bool is_repeat(log_file *log, const ir_problem *problem)
{
    return (problem->is_warning || problem->once) &&
           !map_add(&log->arena, &log->said, problem->message);
}

void input_report(const input *in, ir_problems *problems, const char *severity, const char *prefix)
{
    if (problems->kept.count == 0)
        return;
    /* A view from the shader's first line on, so that a message costs no more in a long log. */
    const char *line = in->dump->text.text;
    uint32_t number = in->dump->line;
    struct source view = {in->log->source.name, (char *)line, in->dump->text.length, number - 1};
    sort_by_line(problems->kept.items, problems->kept.count);
    for (size_t i = 0; i < problems->kept.count; i++) {
        const ir_problem *problem = &problems->kept.items[i];
        for (; number < problem->line && strchr(line, '\n'); number++)
            line = strchr(line, '\n') + 1;
        view.length -= (size_t)(line - view.text);
        view.text = (char *)line;
        view.lines_before = number - 1;
        if (!is_repeat(in->log, problem))
            source_report(&view, problem->line ? place_in_line(in, line, problem) : NULL,
                          problem->is_warning ? "warning" : severity, "%s%s",
                          problem->is_warning ? "" : prefix, problem->message);
    }
    if (problems->total > IR_MAX_PROBLEMS)
        source_report(&view, NULL, severity, "%sthere are more than these %d", prefix,
                      IR_MAX_PROBLEMS);
    ir_problems_free(problems);
}

bool input_load(input *in, log_file *log, size_t number, bool allow_unknown)
{
    if (number > log->dumps.count) {
        source_error(&log->source, NULL,
                     "there is no shader %zu, as the last is %zu; see --list-shaders", number,
                     log->dumps.count);
        return false;
    }
    *in = (input){.log = log, .dump = &log->dumps.items[number - 1]};
    ir_problems problems = {0};
    in->shader = ir_read_dump(in->dump, allow_unknown, &problems);
    bool valid = in->shader && ir_validate(in->shader, &problems);
    input_report(in, &problems, "error", "");
    return valid;
}

void input_free(input *in)
{
    ir_shader_free(in->shader);
    *in = (input){0};
}
