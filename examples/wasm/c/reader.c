/* Builds a function line by line, keeping track of what is on its stack. */
#include <string.h>

#include "function.h"

static char message[MAX_TEXT];

const char *read_declarations(struct function *function, char *words)
{
    if (function->count > 0)
        return "expected an instruction in flat text";
    struct types *list = NULL;
    for (char *word = strtok(words, BLANKS); word; word = strtok(NULL, BLANKS)) {
        unsigned named = 0;
        while (named < NUM_LISTS && strcmp(word, list_names[named]) != 0)
            named++;
        if (named < NUM_LISTS)
            list = &function->lists[named];
        else if (list && list->count == MAX_ITEMS)
            return "the function is too long";
        else if (list && wasm_find_value_type(word, strlen(word), &list->at[list->count]))
            list->count++;
        else if (strcmp(word, "func") != 0)
            return "expected func, or param, result or local and their types";
    }
    return NULL;
}

static const wasm_operand *type_of_local(const struct function *function, uint32_t number)
{
    const struct types *params = &function->lists[PARAMS], *locals = &function->lists[LOCALS];
    if (number < params->count)
        return &params->at[number];
    return number - params->count < locals->count ? &locals->at[number - params->count] : NULL;
}

static const char *take_sources(struct function *function, struct instr *instr)
{
    for (int n = wasm_num_srcs(instr->op); n-- > 0;) {
        const wasm_operand *type;
        if (n == wasm_src_position(instr->op, WASM_ROLE_VARIABLE)) {
            type = type_of_local(function, wasm_get_local(instr->op, instr->words, NUM_WORDS));
            if (!type)
                return "there is no such local";
        } else if (function->height > 0) {
            instr->args[n] = function->stack[--function->height];
            type = &instr->args[n]->dest;
        } else {
            return "the stack has too few values";
        }
        instr->srcs[n] = *type;
    }
    return NULL;
}

const char *read_instr(struct function *function, const char *text)
{
    if (function->count == MAX_ITEMS)
        return "the function is too long";
    struct instr *instr = &function->instrs[function->count++];
    *instr = (struct instr){.original = instr};

    wasm_parse_fault parse_fault;
    instr->op = wasm_parse(text, strlen(text), instr->words, NUM_WORDS, &parse_fault);
    if (instr->op == WASM_OP_INVALID) {
        wasm_describe_parse_fault(&parse_fault, message, sizeof message);
        return message;
    }
    const char *problem = take_sources(function, instr);
    if (problem)
        return problem;

    wasm_call call = call_of(instr);
    if (wasm_infer_dest(&call, 0, &instr->dest))
        function->stack[function->height++] = instr;
    wasm_fault fault;
    if (wasm_validate(&call, &fault, 1) == 0)
        return NULL;
    wasm_describe_fault(&fault, message, sizeof message);
    return message;
}

const char *check_results(const struct function *function)
{
    const struct types *results = &function->lists[RESULTS];
    bool match = results->count == function->height;
    for (unsigned n = 0; match && n < results->count; n++) {
        const wasm_operand *found = &function->stack[n]->dest, *wanted = &results->at[n];
        match = found->value_class == wanted->value_class && found->bit_size == wanted->bit_size;
    }
    return match ? NULL : "what is left on the stack is not the function's result";
}
