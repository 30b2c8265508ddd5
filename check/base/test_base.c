/* The parts of support/ that are hard to reach through a tool: output that fails, and UTF-8. */
#include <check.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/output.h"
#include "base/source.h"
#include "base/unicode.h"
#include "run_suite.h"

static char folder[] = "output-XXXXXX";

static void write_file(const char *path, const char *text)
{
    struct output output;
    ck_assert(output_open(&output, path));
    fputs(text, output.stream);
    ck_assert(output_close(&output));
}

static void enter_folder(void)
{
    ck_assert_ptr_nonnull(mkdtemp(strcpy(folder, "output-XXXXXX")));
    ck_assert_int_eq(chdir(folder), 0);
    write_file("file", "old");
}

/* The folder can only go if no temporary file was left in it. */
static void leave_folder(void)
{
    unlink("file");
    unlink("link");
    ck_assert_int_eq(chdir(".."), 0);
    ck_assert_int_eq(rmdir(folder), 0);
}

static void assert_file_holds(const char *text)
{
    struct source source;
    ck_assert(source_read(&source, "file", 100));
    ck_assert_str_eq(source.text, text);
    source_free(&source);
}

START_TEST(replacing_follows_links_and_keeps_the_mode)
{
    ck_assert_int_eq(chmod("file", 0640), 0);
    ck_assert_int_eq(symlink("file", "link"), 0);
    write_file("link", "new");
    assert_file_holds("new");

    struct stat status;
    ck_assert(lstat("link", &status) == 0 && S_ISLNK(status.st_mode));
    ck_assert(stat("file", &status) == 0 && (status.st_mode & 0777) == 0640);
}
END_TEST

static void run_out_of_space(struct output *output)
{
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){2, 2});
    _exit(output_close(output) ? TOOL_OK : TOOL_BAD_INPUT);
}

static void be_interrupted(struct output *output)
{
    output_flush(output);
    raise(SIGHUP);
}

static void run_out_of_memory(struct output *output)
{
    output_flush(output);
    tool_out_of_memory();
}

static void (*const accidents[])(struct output *) = {run_out_of_space, be_interrupted,
                                                     run_out_of_memory};

START_TEST(an_accident_leaves_the_old_file)
{
    if (fork() == 0) {
        struct output output;
        if (output_open(&output, "file") && fputs("something new", output.stream) >= 0)
            accidents[_i](&output);
        _exit(TOOL_OK);
    }
    int status;
    wait(&status);
    ck_assert(WIFSIGNALED(status) ? WTERMSIG(status) == SIGHUP
                                  : WEXITSTATUS(status) == TOOL_BAD_INPUT);
    assert_file_holds("old");
}
END_TEST

START_TEST(every_character_but_the_surrogates_round_trips)
{
    uint32_t wrong = 0;
    for (uint32_t character = 0; character <= 0x10ffff; character++) {
        char bytes[4];
        uint32_t decoded = 0;
        size_t size = utf8_encode(character, bytes);
        bool round_trips = utf8_decode(bytes, size, &decoded) == size && decoded == character;
        wrong += round_trips == (character >= 0xd800 && character <= 0xdfff);
        wrong += utf8_decode(bytes, size - 1, &decoded) != 0;
    }
    ck_assert_uint_eq(wrong, 0);
}
END_TEST

static const char *const malformed[] = {"\x80", "\xc0\x9b", "\xe0\x80\x9b", "\xc3(",
                                        "\xf4\x90\x80\x80"};

START_TEST(malformed_utf8_is_refused)
{
    uint32_t character;
    ck_assert_uint_eq(utf8_decode(malformed[_i], strlen(malformed[_i]), &character), 0);
}
END_TEST

int main(void)
{
    TCase *output = tcase_create("output"), *unicode = tcase_create("unicode");
    tcase_add_checked_fixture(output, enter_folder, leave_folder);
    tcase_add_test(output, replacing_follows_links_and_keeps_the_mode);
    tcase_add_loop_test(output, an_accident_leaves_the_old_file, 0,
                        sizeof accidents / sizeof *accidents);
    tcase_add_test(unicode, every_character_but_the_surrogates_round_trips);
    tcase_add_loop_test(unicode, malformed_utf8_is_refused, 0,
                        sizeof malformed / sizeof *malformed);

    Suite *suite = suite_create("support");
    suite_add_tcase(suite, output);
    suite_add_tcase(suite, unicode);
    return run_suite(suite);
}
