/* A piece of some longer text, and taking it apart. */
#ifndef BASE_SPAN_H
#define BASE_SPAN_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef struct span {
    const char *text;
    size_t length;
} span;

/* The arguments for "%.*s", cut short so that a huge word cannot make a huge message. */
#define SPAN_ARGS(s) (int)((s).length < 200 ? (s).length : 200), (s).text

static inline span span_of(const char *text)
{
    return (span){text, strlen(text)};
}

static inline const char *span_end(span s)
{
    return s.text + s.length;
}

static inline span span_between(const char *start, const char *end)
{
    return (span){start, (size_t)(end - start)};
}

static inline bool span_is(span s, const char *text)
{
    return s.length == strlen(text) && memcmp(s.text, text, s.length) == 0;
}

/* Takes `prefix` off the front, if it is there. */
static inline bool span_take(span *s, const char *prefix)
{
    size_t length = strlen(prefix);
    if (s->length < length || memcmp(s->text, prefix, length) != 0)
        return false;
    *s = (span){s->text + length, s->length - length};
    return true;
}

static inline bool is_blank_char(char c)
{
    return c == ' ' || c == '\t';
}

static inline span span_trim(span s)
{
    while (s.length > 0 && is_blank_char(s.text[0]))
        s = (span){s.text + 1, s.length - 1};
    while (s.length > 0 && is_blank_char(s.text[s.length - 1]))
        s.length--;
    return s;
}

/* Where `text` first starts in `s`, or NULL. */
static inline const char *span_search(span s, const char *text)
{
    return memmem(s.text, s.length, text, strlen(text));
}

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* Takes decimal digits off the front. False if there are none, or they do not fit. */
static inline bool span_take_number(span *s, uint32_t *number)
{
    uint64_t value = 0;
    size_t length = 0;
    while (length < s->length && is_digit(s->text[length]) && value <= UINT32_MAX)
        value = value * 10 + (uint64_t)(s->text[length++] - '0');
    if (length == 0 || value > UINT32_MAX)
        return false;
    *number = (uint32_t)value;
    *s = (span){s->text + length, s->length - length};
    return true;
}

/* Takes and returns what comes before the first `separator`, which is dropped; or all of it. */
static inline span span_split(span *s, char separator)
{
    const char *end = s->text + s->length;
    const char *found = memchr(s->text, separator, s->length);
    span head = span_between(s->text, found ? found : end);
    *s = span_between(found ? found + 1 : end, end);
    return head;
}

/* The position of `s` among `count` words, some of which may be NULL; or -1. */
static inline int span_find(span s, const char *const *words, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (words[i] && s.length > 0 && words[i][0] == s.text[0] && span_is(s, words[i]))
            return (int)i;
    }
    return -1;
}

#endif
