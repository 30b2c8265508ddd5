/* Prints a shader, laid out as Mesa does it, so that the two can be compared line by line. */
#include "ir/location.h"
#include "text/printer.h"

static void print_indent(buffer *out, unsigned depth)
{
    buffer_spaces(out, 4 * (size_t)depth);
}

static void print_word(buffer *out, const char *word)
{
    buffer_puts(out, word);
    buffer_putc(out, ' ');
}

/* ---- Declarations ---- */

static void print_header(buffer *out, const ir_shader *shader)
{
    buffer_printf(out, "shader: %s\n", ir_stage_name(shader->stage));
    for (size_t i = 0; i < shader->properties.count; i++) {
        buffer_puts(out, shader->properties.items[i].key);
        buffer_puts(out, *shader->properties.items[i].key ? ": " : "");
        buffer_puts(out, shader->properties.items[i].value);
        buffer_putc(out, '\n');
    }
}

/* The structs of its members come first. */
static void print_struct(buffer *out, const ir_type *type, bool *printed)
{
    if (!type->declared || printed[type->id])
        return;
    printed[type->id] = true;
    for (size_t i = 0; i < type->members.count; i++)
        print_struct(out, ir_type_without_arrays(type->members.items[i]->type), printed);
    buffer_printf(out, "struct %s {\n", type->name);
    for (size_t i = 0; i < type->members.count; i++) {
        const ir_member *member = type->members.items[i];
        buffer_printf(out, "   %s %s;\n", member->type->name, member->name);
    }
    buffer_puts(out, "}\n");
}

/* How many components of a location an input or output fills; 0 for a struct. */
static unsigned components_filled(const ir_variable *var)
{
    const ir_type *type = ir_type_without_arrays(var->type);
    return type->kind == IR_TYPE_MATRIX ? type->components * type->length : type->components;
}

static void print_components(buffer *out, const ir_variable *var)
{
    unsigned count = components_filled(var);
    if (!(var->mode & IR_MODES_IO) || ((count == 0 || count >= 16) && var->component == 0))
        return;
    const char *letters = channel_letters(var->component < 4 ? count : IR_MAX_COMPONENTS);
    buffer_printf(out, ".%.*s", count ? (int)count : 1, letters + var->component);
}

static void print_location(buffer *out, const ir_variable *var, ir_stage stage)
{
    char storage[IR_LOCATION_NAME_SIZE];
    buffer_puts(out, " (");
    bool has_no_number = var->location == IR_UNKNOWN && var->location_name;
    buffer_puts(out, has_no_number ? var->location_name
                                   : ir_location_name(stage, var->mode, var->location, storage));
    print_components(out, var);
    if (var->mode != IR_MODE_SYSTEM_VALUE)
        buffer_printf(out, ", %u, %u", var->driver_location, var->binding);
    buffer_putc(out, ')');
    if (var->qualifiers & IR_VAR_COMPACT)
        buffer_puts(out, " compact");
    if (var->descriptor_set != IR_UNKNOWN)
        buffer_printf(out, " desc_set=%d", var->descriptor_set);
}

/* All that stands before the type. */
static void print_head(buffer *out, const ir_variable *var)
{
    if (var->head && var->head_mode == var->mode) {
        print_word(out, var->head);
        return;
    }
    for (size_t bit = 0; bit < COUNT_OF(qualifier_words); bit++) {
        if (var->qualifiers >> bit & 1)
            print_word(out, qualifier_words[bit]);
    }
    print_word(out, var->mode & IR_MODES_TEMP ? "" : ir_mode_name(var->mode));
    print_enum(out, intr_index_type(INTR_INDEX_INTERP_MODE), var->interpolation);
    buffer_putc(out, ' ');
    print_access(out, var->access, ' ');
    buffer_putc(out, ' ');
    if (ir_type_without_arrays(var->type)->kind == IR_TYPE_IMAGE) {
        print_enum(out, intr_index_type(INTR_INDEX_FORMAT), var->format);
        buffer_putc(out, ' ');
    }
    if (var->precision)
        print_word(out, precision_words[var->precision]);
}

static void print_variable(buffer *out, const ir_variable *var, ir_stage stage)
{
    if (var->qualifiers & IR_VAR_UNDECLARED)
        return;
    print_indent(out, var->function ? 1 : 0);
    buffer_puts(out, "decl_var ");
    print_head(out, var);
    print_word(out, var->type->name);
    buffer_puts(out, var->name);
    if (mode_has_location(var->mode))
        print_location(out, var, stage);
    if (var->initializer)
        buffer_printf(out, " = %s", var->initializer->text);
    buffer_putc(out, '\n');
}

static void print_declaration(buffer *out, const ir_function *function)
{
    buffer_printf(out, "decl_function %s (", function->name);
    for (size_t i = 0; i < function->params.count; i++) {
        const ir_param *param = &function->params.items[i];
        buffer_printf(out, "%s%u", i ? ", " : "", param->bit_size);
        if (param->num_components > 1)
            buffer_printf(out, "x%u", param->num_components);
        if (param->name)
            buffer_printf(out, " %s", param->name);
    }
    buffer_printf(out, ")%s\n", function->attributes);
}

/* ---- Control flow ---- */

static void print_blocks(buffer *out, const char *title, ir_block *const *blocks, size_t count)
{
    buffer_puts(out, title);
    for (size_t i = 0; i < count && blocks[i]; i++) {
        buffer_putc(out, ' ');
        print_block_name(out, blocks[i]);
    }
}

/* The column of what follows an "=", with which the lines that have none are aligned. */
static size_t body_column(const printer *p, const ir_block *block)
{
    for (const ir_instr *instr = block->first; instr; instr = instr->next) {
        if (ir_has_result(instr))
            return 10 + p->number_width + (p->function->divergence_known ? 4 : 0);
    }
    return 0;
}

static void print_block(const printer *p, const ir_block *block, unsigned depth)
{
    buffer *out = p->out;
    print_indent(out, depth);
    print_divergence(p, block->divergent);
    buffer_puts(out, "block ");
    print_block_name(out, block);
    buffer_putc(out, ':');

    size_t column = body_column(p, block);
    size_t label = 8 + count_digits(block->number);
    buffer_spaces(out, !block->first ? 2 : column > label ? column - label : 0);
    print_blocks(out, "// preds:", block->preds, block->num_preds);
    for (const ir_instr *instr = block->first; instr; instr = instr->next) {
        buffer_putc(out, '\n');
        buffer_spaces(out, 4 * (size_t)depth + (ir_has_result(instr) ? 0 : column));
        print_instr(p, instr);
    }
    if (block->first) {
        buffer_putc(out, '\n');
        buffer_spaces(out, 4 * (size_t)depth + column);
    }
    print_blocks(out, block->first ? "// succs:" : ", succs:", block->succs, 2);
    buffer_putc(out, '\n');
}

static void print_list(const printer *p, const ir_list *list, unsigned depth);

/* The rest of an if or a loop, from its hint on. */
static void print_lists(const printer *p, ir_hint hint, const ir_list *first, const char *between,
                        const ir_list *second, unsigned depth)
{
    if (hint != IR_HINT_NONE)
        buffer_printf(p->out, "  // %s", hint_words[hint]);
    buffer_puts(p->out, " {\n");
    print_list(p, first, depth + 1);
    if (second->first) {
        print_indent(p->out, depth);
        buffer_puts(p->out, between);
        print_list(p, second, depth + 1);
    }
    print_indent(p->out, depth);
    buffer_puts(p->out, "}\n");
}

static void print_list(const printer *p, const ir_list *list, unsigned depth)
{
    ir_foreach_node (node, list) {
        const ir_if *branch = ir_as_if(node);
        const ir_loop *loop = ir_as_loop(node);
        if (branch) {
            print_indent(p->out, depth);
            buffer_puts(p->out, "if ");
            print_value(p, ir_if_condition(branch), 0);
            print_lists(p, branch->hint, &branch->then_list, "} else {\n", &branch->else_list,
                        depth);
        } else if (loop) {
            print_indent(p->out, depth);
            print_divergence(p, loop->divergent_break);
            buffer_puts(p->out, "loop");
            print_lists(p, loop->hint, &loop->body, "} continue {\n", &loop->continue_list, depth);
        } else {
            print_block(p, (const ir_block *)node, depth);
        }
    }
}

static void print_body(printer *p, ir_function *function)
{
    arena scratch = {0};
    ir_settle(function);
    ir_require_cfg(function);
    p->function = function;
    p->number_width = count_digits(function->next_number);
    p->readings = guess_readings(&scratch, function);

    buffer_printf(p->out, "\nimpl %s {\n", function->name);
    if (function->preamble)
        buffer_printf(p->out, "    preamble %s\n", function->preamble->name);
    ir_foreach_variable (var, function->locals)
        print_variable(p->out, var, p->shader->stage);
    print_list(p, &function->body, 1);
    buffer_printf(p->out, "    block b%u:\n}\n\n", function->end_block->number);
    arena_free(&scratch);
}

/* ---- The whole ---- */

static void note_io_name(arena *scratch, printer *p, ir_variable *var)
{
    if (!(var->mode & IR_MODES_IO) || !var->name[0] || var->name[0] == '#' ||
        var->qualifiers & IR_VAR_UNDECLARED)
        return;
    unsigned count = components_filled(var);
    for (unsigned i = 0; i < count && i < 4; i++)
        *map_slot_number(scratch, &p->io_names,
                         io_name_key(var->mode, (uint32_t)var->location, var->component + i)) = var;
}

void ir_print(buffer *out, ir_shader *shader)
{
    arena scratch = {0};
    printer p = {.out = out, .shader = shader};
    print_header(out, shader);
    bool *printed = ARENA_ARRAY(&scratch, bool, shader->types.count);
    for (size_t i = 0; i < shader->types.count; i++)
        print_struct(out, shader->types.items[i], printed);
    ir_foreach_variable (var, shader->variables) {
        print_variable(out, var, shader->stage);
        note_io_name(&scratch, &p, var);
    }
    for (ir_function *function = shader->first_function; function; function = function->next) {
        print_declaration(out, function);
        if (function->body.first)
            print_body(&p, function);
    }
    arena_free(&scratch);
}
