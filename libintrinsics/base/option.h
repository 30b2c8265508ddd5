/* Errors for getopt_long, whose own would echo the argument unescaped and suggest nothing. */
#ifndef BASE_OPTION_H
#define BASE_OPTION_H

#include <getopt.h>

/* Call it when getopt_long, silenced by a leading ':', returns '?' or ':'. It is a usage error. */
_Noreturn void refuse_option(const struct option *options, char *const *argv);

#endif
