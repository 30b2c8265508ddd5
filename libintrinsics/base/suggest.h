/*
 * "Did you mean": offer every valid name, then read off the few that are nearest to what was typed.
 *
 *     struct suggestions near = suggestions_for(word, length);
 *     for (...)
 *         suggestions_offer(&near, name);
 *     tool_error("unknown pass '%s'%s", word, suggestions_phrase(&near));
 */
#ifndef BASE_SUGGEST_H
#define BASE_SUGGEST_H

#include <stddef.h>

enum {
    MAX_SUGGESTIONS = 3
};

struct suggestions {
    const char *word;
    size_t length;
    size_t count;
    const char *names[MAX_SUGGESTIONS]; /* nearest first; not owned */
    unsigned costs[MAX_SUGGESTIONS];
    char phrase[1024];
};

struct suggestions suggestions_for(const char *word, size_t length);
void suggestions_offer(struct suggestions *suggestions, const char *name);

/* "; did you mean 'a' or 'b'?", or "" when nothing came near. It lives inside `suggestions`. */
const char *suggestions_phrase(struct suggestions *suggestions);

#endif
