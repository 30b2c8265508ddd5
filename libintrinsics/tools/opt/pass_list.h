/* Passes as the user names them. */
#ifndef TOOLS_OPT_PASS_LIST_H
#define TOOLS_OPT_PASS_LIST_H

#include <stdio.h>

#include "tools/opt/command.h"

/*
 * Adds the passes of "PASS,PASS:OPTION=VALUE:OPTION=VALUE". An OPTION=VALUE after a comma belongs
 * to the pass before it too. Exits with a usage error, naming what is known, for what is not.
 */
void pass_list_parse(arena *memory, pass_calls *calls, const char *text);

/* For --list-passes. */
void pass_list_print(FILE *stream);

#endif
