/* Nearness of names: edit distance without regard to case, and failing that, containment. */
#include "base/suggest.h"

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum {
    MAX_NAME = 255,
    /* A name that merely contains the word ranks after every misspelling. */
    CONTAINS_COST = MAX_NAME,
};

static int fold(char c)
{
    return c == '-' ? '_' : c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

static unsigned smaller(unsigned a, unsigned b)
{
    return a < b ? a : b;
}

/* Insertions, deletions, replacements and swaps of neighbours each cost one. */
static unsigned edit_distance(const char *a, size_t a_length, const char *b, size_t b_length)
{
    unsigned rows[3][MAX_NAME + 1];
    for (size_t j = 0; j <= b_length; j++)
        rows[0][j] = (unsigned)j;
    for (size_t i = 1; i <= a_length; i++) {
        unsigned *row = rows[i % 3];
        const unsigned *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        row[0] = (unsigned)i;
        for (size_t j = 1; j <= b_length; j++) {
            unsigned replace = above[j - 1] + (fold(a[i - 1]) != fold(b[j - 1]));
            row[j] = smaller(replace, smaller(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && fold(a[i - 1]) == fold(b[j - 2]) &&
                fold(a[i - 2]) == fold(b[j - 1]))
                row[j] = smaller(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

static bool contains(const char *name, size_t name_length, const char *word, size_t length)
{
    for (size_t start = 0; start + length <= name_length; start++) {
        size_t i = 0;
        while (i < length && fold(name[start + i]) == fold(word[i]))
            i++;
        if (i == length)
            return true;
    }
    return false;
}

static unsigned cost_of(const char *word, size_t length, const char *name)
{
    size_t name_length = strlen(name);
    if (length == 0 || length > MAX_NAME || name_length > MAX_NAME)
        return UINT_MAX;

    unsigned allowed = smaller((unsigned)(length + 1) / 3, 4);
    unsigned gap = (unsigned)(length > name_length ? length - name_length : name_length - length);
    unsigned distance = gap <= allowed ? edit_distance(word, length, name, name_length) : UINT_MAX;
    if (distance <= allowed)
        return distance;
    if (length >= 3 && contains(name, name_length, word, length))
        return CONTAINS_COST + gap;
    /* The word may carry a prefix or a suffix, as when it was copied from C. */
    if (name_length >= 5 && contains(word, length, name, name_length))
        return CONTAINS_COST + gap;
    return UINT_MAX;
}

struct suggestions suggestions_for(const char *word, size_t length)
{
    return (struct suggestions){.word = word, .length = length};
}

void suggestions_offer(struct suggestions *suggestions, const char *name)
{
    unsigned cost = cost_of(suggestions->word, suggestions->length, name);
    if (cost == UINT_MAX)
        return;
    size_t place = 0;
    for (; place < suggestions->count && suggestions->costs[place] <= cost; place++)
        if (strcmp(suggestions->names[place], name) == 0)
            return;
    if (place == MAX_SUGGESTIONS)
        return;

    if (suggestions->count < MAX_SUGGESTIONS)
        suggestions->count++;
    for (size_t i = suggestions->count - 1; i > place; i--) {
        suggestions->names[i] = suggestions->names[i - 1];
        suggestions->costs[i] = suggestions->costs[i - 1];
    }
    suggestions->names[place] = name;
    suggestions->costs[place] = cost;
}

const char *suggestions_phrase(struct suggestions *suggestions)
{
    /* Beside a close misspelling, more distant ones are noise. */
    size_t count = suggestions->count;
    while (count > 1 && suggestions->costs[0] < CONTAINS_COST &&
           suggestions->costs[count - 1] > suggestions->costs[0])
        count--;

    _Static_assert(sizeof suggestions->phrase > MAX_SUGGESTIONS * (MAX_NAME + 20), "names fit");
    char *end = suggestions->phrase;
    *end = '\0';
    for (size_t i = 0; i < count; i++) {
        const char *before = i == 0 ? "; did you mean " : i + 1 < count ? ", " : " or ";
        end += sprintf(end, "%s'%s'%s", before, suggestions->names[i], i + 1 < count ? "" : "?");
    }
    return suggestions->phrase;
}
