/* The parts of base/ that are hard to reach through a tool: output that fails, and escaping. */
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

static const struct {
    const char *text, *shown;
    size_t columns;
} escapes[] = {
    {"caf\xc3\xa9", "caf\xc3\xa9", 4}, {"\xe5\xa4\xa7", "\xe5\xa4\xa7", 2},
    {"a\x1b[1m", "a\\x1b[1m", 8},      {"\xc2\x9b", "\\u009b", 6},
    {"\xc0\x9b", "\\xc0\\x9b", 8},     {"\xc3(", "\\xc3(", 5},
    {"\xe5\xa4", "\\xe5\\xa4", 8},
};

START_TEST(only_what_a_terminal_shows_is_printed_as_it_is)
{
    char shown[32];
    FILE *stream = fmemopen(shown, sizeof shown, "w");
    ck_assert_uint_eq(print_escaped(stream, escapes[_i].text, strlen(escapes[_i].text)),
                      escapes[_i].columns);
    fclose(stream);
    ck_assert_str_eq(shown, escapes[_i].shown);
}
END_TEST

int main(void)
{
    signal(SIGHUP, SIG_DFL); /* The tests may run under nohup. */
    TCase *output = tcase_create("output"), *unicode = tcase_create("unicode");
    tcase_add_checked_fixture(output, enter_folder, leave_folder);
    tcase_add_test(output, replacing_follows_links_and_keeps_the_mode);
    tcase_add_loop_test(output, an_accident_leaves_the_old_file, 0,
                        sizeof accidents / sizeof *accidents);
    tcase_add_loop_test(unicode, only_what_a_terminal_shows_is_printed_as_it_is, 0,
                        sizeof escapes / sizeof *escapes);

    Suite *suite = suite_create("base");
    suite_add_tcase(suite, output);
    suite_add_tcase(suite, unicode);
    return run_suite(suite);
}
