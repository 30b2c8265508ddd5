/* Loads shaders, and prints messages about them. */
#include "tools/opt/input.h"

#include <stdio.h>

#include "base/span.h"
#include "ir/validate.h"
#include "text/text.h"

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
static const char *place_in_line(const char *line, const ir_problem *problem)
{
    if (problem->column > 0)
        return line + problem->column - 1;
    const char *word = problem->word ? find_word(line, problem->word) : NULL;
    if (word)
        return word;
    const char *start = line + strspn(line, " \t");
    const char *equals = start + strcspn(start, "=@(\n");
    return *equals == '=' ? equals + 1 + strspn(equals + 1, " ") : start;
}

void input_report(const input *in, ir_problems *problems, const char *severity, const char *prefix)
{
    const char *line = in->source.text;
    uint32_t number = 1;
    sort_by_line(problems->kept.items, problems->kept.count);
    for (size_t i = 0; i < problems->kept.count; i++) {
        const ir_problem *problem = &problems->kept.items[i];
        for (; number < problem->line && strchr(line, '\n'); number++)
            line = strchr(line, '\n') + 1;
        source_report(&in->source, problem->line ? place_in_line(line, problem) : NULL, severity,
                      "%s%s", prefix, problem->message);
    }
    if (problems->total > problems->kept.count)
        source_report(&in->source, NULL, severity, "%sthere are more than these %zu", prefix,
                      problems->kept.count);
    ir_problems_free(problems);
}

bool input_load(input *in, const char *path)
{
    if (!source_read(&in->source, path, IR_MAX_TEXT_SIZE))
        return false;
    ir_problems problems = {0};
    in->shader = ir_read(in->source.text, in->source.length, &problems);
    bool valid = in->shader && ir_validate(in->shader, &problems);
    input_report(in, &problems, "error", "");
    return valid;
}

void input_free(input *in)
{
    ir_shader_free(in->shader);
    source_free(&in->source);
}
