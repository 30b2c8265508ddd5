/* Optimises each function on standard input. A function with a mistake is reported and left out. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "function.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* Blanks out a line's comment and parentheses. Adds those to `depth`, and says if any opened. */
static bool strip(char *line, int *depth)
{
    if (strncmp(line, BYTE_ORDER_MARK, 3) == 0)
        memset(line, ' ', 3);
    line[strcspn(line, "\n")] = '\0';
    char *comment = strstr(line, ";;");
    if (comment)
        *comment = '\0';
    bool opens = strchr(line, '(');
    for (char *at = line; (at = strpbrk(at, "()")); *at = ' ')
        *depth += *at == '(' ? 1 : -1;
    return opens;
}

static const char *read_line(struct function *function, char *line, int *depth)
{
    bool was_inside = *depth > 0, opens = strip(line, depth);
    const char *first = line + strspn(line, BLANKS);
    bool is_start = opens && strcspn(first, BLANKS) == 4 && strncmp(first, "func", 4) == 0;
    if (*depth < 0 || (!was_inside && !is_start && (opens || *first)))
        return "expected (func";

    const char *problem = NULL;
    if (opens)
        problem = read_declarations(function, line);
    else if (*first)
        problem = read_instr(function, line);
    if (problem || *depth > 0 || !(was_inside || opens))
        return problem;

    problem = check_results(function);
    if (!problem) {
        merge_common_values(function);
        remove_dead_code(function);
        write_function(function);
    }
    return problem;
}

int main(void)
{
    static struct function function;
    char *line = NULL;
    size_t capacity = 0;
    int depth = 0;
    const char *problem = NULL;
    bool all_sound = true;
    ssize_t length;
    for (unsigned number = 1; (length = getline(&line, &capacity, stdin)) >= 0; number++) {
        /* A NUL would hide the rest of the line. */
        for (char *nul = line; (nul = memchr(nul, '\0', line + length - nul));)
            *nul = '?';
        if (problem) {
            strip(line, &depth);
        } else if ((problem = read_line(&function, line, &depth))) {
            fprintf(stderr, "line %u: %s\n", number, problem);
            all_sound = false;
        }
        if (depth <= 0) {
            function.count = function.height = depth = 0;
            for (unsigned list = 0; list < NUM_LISTS; list++)
                function.lists[list].count = 0;
            problem = NULL;
        }
    }
    free(line);
    if (depth > 0)
        fputs("the last function lacks its )\n", stderr);
    return !all_sound || depth > 0;
}
