/* Text is allocated at its exact size, with no NUL, so that a sanitizer sees any read beyond it. */
#include <intrinsics/intrinsics.h>
#include <stdlib.h>
#include <string.h>

#include "exercise.h"

enum {
    UNTOUCHED = 0x5a
};

struct words {
    uint32_t at[INTR_MAX_INDEX_WORDS + 1];
};

static void *allocate(size_t size)
{
    void *block = malloc(size ? size : 1);
    if (!block)
        abort();
    return block;
}

static struct words untouched_words(void)
{
    struct words words;
    memset(&words, UNTOUCHED, sizeof words);
    return words;
}

static bool is_default(intr_op op, const struct words *words, intr_index index)
{
    for (unsigned n = 0; n < intr_index_count(index); n++)
        if (intr_read_element(op, words->at, INTR_MAX_INDEX_WORDS, index, n) !=
            intr_read_element(op, NULL, 0, index, n))
            return false;
    return true;
}

/* Text leaves a default out, even the 0 of an enum that has no such member. */
static bool has_valid_indices(intr_op op, const struct words *words, bool excuse_defaults)
{
    intr_call call = {.op = op, .indices = words->at, .num_indices = intr_num_index_words(op)};
    size_t count = intr_validate(&call, NULL, 0);
    intr_fault *faults = allocate(count * sizeof *faults);
    bool valid = intr_validate(&call, faults, count) == count;
    for (size_t i = 0; valid && i < count; i++)
        if (faults[i].kind == INTR_FAULT_INDEX)
            valid = excuse_defaults && is_default(op, words, faults[i].index);
    free(faults);
    return valid;
}

static bool reads_back(intr_op op, const struct words *words)
{
    size_t count = intr_num_index_words(op);
    size_t length = intr_print(op, words->at, count, NULL, 0);
    char *text = allocate(length + 1);
    struct words again = untouched_words();
    bool same = intr_print(op, words->at, count, text, length + 1) == length &&
                strlen(text) == length && intr_parse(text, length, again.at, count, NULL) == op &&
                memcmp(again.at, words->at, count * sizeof again.at[0]) == 0;
    free(text);
    return same;
}

/* Valid words must read back exactly, and no others may. */
static bool prints_soundly(intr_op op, const struct words *words)
{
    return reads_back(op, words) ? has_valid_indices(op, words, true)
                                 : !has_valid_indices(op, words, false);
}

static bool parses_soundly(const char *text, size_t length)
{
    const struct words before = untouched_words();
    struct words words = before;
    intr_parse_fault fault;
    intr_op op = intr_parse(text, length, words.at, INTR_MAX_INDEX_WORDS, &fault);
    size_t count = intr_num_index_words(op);
    if (memcmp(words.at + count, before.at + count, sizeof words - count * sizeof words.at[0]) != 0)
        return false;
    if (op != INTR_OP_INVALID)
        return has_valid_indices(op, &words, true) && reads_back(op, &words);
    char message[8];
    return fault.offset <= length && fault.length <= length - fault.offset &&
           fault.kind != INTR_PARSE_FAULT_NO_ROOM &&
           intr_describe_parse_fault(&fault, message, sizeof message) > sizeof message;
}

static bool finds_prefix(const char *text, size_t length)
{
    size_t matched = 0;
    intr_op op = intr_lookup_prefix(text, length, &matched);
    return matched <= length && intr_lookup_spelling(text, matched) == op &&
           (matched == length || intr_lookup_spelling(text, length) == INTR_OP_INVALID);
}

bool exercise_text(const uint8_t *bytes, size_t size)
{
    if (size < 3)
        return true;
    unsigned choice = bytes[0] % 3;
    intr_op op = (intr_op)((bytes[1] + 256U * bytes[2]) % intr_opcode_limit());
    bytes += 3;
    size -= 3;
    if (choice == 0) {
        struct words words;
        intr_default_indices(op, words.at, INTR_MAX_INDEX_WORDS);
        memcpy(words.at, bytes, size < sizeof words ? size : sizeof words);
        return !intr_name(op) || prints_soundly(op, &words);
    }

    /* A fuzzer would seldom find a name through the hash, so it may have one for free. */
    const char *start = choice == 1 && intr_name(op) ? intr_spelling(op) : "";
    size_t length = strlen(start) + size;
    char *text = allocate(length);
    for (size_t i = 0; start[i]; i++)
        text[i] = start[i];
    memcpy(text + strlen(start), bytes, size);
    bool sound = parses_soundly(text, length) && finds_prefix(text, length);
    free(text);
    return sound;
}
