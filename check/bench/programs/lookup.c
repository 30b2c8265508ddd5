/* Looks up each line of standard input with the function LOOKUP, and counts the hits. */
#include <string.h>

#include "harness.h"

#ifdef GPERF
const char *in_word_set(const char *name, size_t length);
#define LOOKUP in_word_set
#else
#include <intrinsics/intrinsics.h>
#define LOOKUP intr_lookup
#endif

static struct {
    char text[120];
    size_t length;
} names[MOST_ITEMS];

int main(int argc, char **argv)
{
    size_t count = 0;
    for (; count < MOST_ITEMS && fgets(names[count].text, sizeof names->text, stdin); count++) {
        names[count].length = strcspn(names[count].text, "\n");
        names[count].text[names[count].length] = '\0';
    }
    MEASURE(argv[argc - 1], count, i, LOOKUP(names[i].text, names[i].length) != 0)
    return print_checksum();
}
