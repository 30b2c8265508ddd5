/* Saying what is wrong with an option, from the state that getopt_long leaves. */
#include "base/option.h"

#include <string.h>

#include "base/suggest.h"
#include "base/tool.h"

void refuse_option(const struct option *options, char *const *argv)
{
    for (const struct option *option = options; option->name; option++)
        if (option->val == optopt)
            tool_usage_error("--%s %s", option->name,
                             option->has_arg ? "needs an argument" : "takes no argument");
    if (optopt)
        tool_usage_error("unknown option '-%c'", optopt);

    const char *argument = argv[optind - 1];
    struct suggestions near = suggestions_for(argument + 2, strcspn(argument + 2, "="));
    for (const struct option *option = options; option->name; option++)
        suggestions_offer(&near, option->name);
    if (near.count)
        tool_usage_error("unknown option '%s'; did you mean '--%s'?", argument, near.names[0]);
    tool_usage_error("unknown option '%s'", argument);
}
