/* Arenas and maps, at the edges that the compiler seldom meets. */
#include <check.h>

#include "base/map.h"
#include "run_suite.h"

/* The second round gets the chunks that the first has dirtied. */
START_TEST(an_arena_gives_zeros_at_every_size)
{
    static const char zeros[3000];
    for (unsigned round = 0; round < 2; round++) {
        arena a = {0};
        for (size_t size = 0; size < sizeof zeros; size += 1 + size / 16) {
            char *text = arena_strndup(&a, "abcdefghijk", size % 11);
            char *bytes = arena_alloc(&a, size);
            ck_assert(memcmp(bytes, zeros, size) == 0);
            memset(bytes, 0xff, size);
            ck_assert_uint_eq(strlen(text), size % 11);
        }
        arena_free(&a);
    }
}
END_TEST

/* 0 is kept apart from the other keys, and must not be taken for 1. */
START_TEST(a_map_keeps_every_number_as_it_grows)
{
    static char values[5000];
    arena a = {0};
    map m = {0};
    for (uint64_t n = 0; n < sizeof values; n++) {
        uint64_t key = n << 8 * _i;
        ck_assert(!map_find_number(&m, key));
        *map_slot_number(&a, &m, key) = &values[n];
    }
    for (uint64_t n = 0; n < sizeof values; n++)
        ck_assert(*map_slot_number(&a, &m, n << 8 * _i) == &values[n]);
    ck_assert_uint_eq(m.count, sizeof values);
    arena_free(&a);
}
END_TEST

int main(void)
{
    TCase *containers = tcase_create("containers");
    tcase_add_test(containers, an_arena_gives_zeros_at_every_size);
    tcase_add_loop_test(containers, a_map_keeps_every_number_as_it_grows, 0, 7);

    Suite *suite = suite_create("containers");
    suite_add_tcase(suite, containers);
    return run_suite(suite);
}
