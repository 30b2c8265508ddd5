/*
 * Every benchmark program reads its input, then does its work as many times as its first argument
 * says. The cost of the work is that of one round less that of none.
 */
#ifndef BENCH_HARNESS_H
#define BENCH_HARNESS_H

#include <stdio.h>
#include <stdlib.h>

enum {
    MOST_ITEMS = 1 << 17
};

/* The work's results are added up here, so that no compiler can leave it out. */
static volatile unsigned long checksum;

#define MEASURE(rounds_text, count, i, work)                                                       \
    for (long round = strtol(rounds_text, NULL, 10); round > 0; round--) {                         \
        unsigned long sum = 0;                                                                     \
        for (size_t i = 0; i < (count); i++)                                                       \
            sum += (unsigned long)(work);                                                          \
        checksum = sum;                                                                            \
    }

static inline int print_checksum(void)
{
    return printf("%lu\n", checksum) < 0;
}

#endif
