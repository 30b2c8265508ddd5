/* Prints one instruction. */
#include "text/printer.h"

/* The comment after a deref shows its whole path, unless that would repeat this many steps. */
enum {
    LONGEST_PATH_SHOWN = 32
};

static void print_value_name(buffer *out, const ir_instr *value)
{
    buffer_putc(out, '%');
    buffer_unsigned(out, value->number);
    if (value->wording && value->wording->debug_name)
        buffer_puts(out, value->wording->debug_name);
}

void print_value(const printer *p, const ir_instr *value, unsigned reading)
{
    print_value_name(p->out, value);
    if (value->kind == IR_CONST)
        print_const_use(p, value, reading);
}

static void print_src(const printer *p, const ir_instr *instr, unsigned i)
{
    const ir_instr *def = ir_src_def(instr, i);
    print_value(p, def, def->kind == IR_CONST ? src_reading(instr, i) : 0);
}

static void print_separator(buffer *out, unsigned i)
{
    if (i > 0)
        buffer_puts(out, ", ");
}

void print_block_name(buffer *out, const ir_block *block)
{
    buffer_putc(out, 'b');
    buffer_unsigned(out, block->number);
}

void print_divergence(const printer *p, bool divergent)
{
    if (p->function->divergence_known)
        buffer_add(p->out, divergent ? "div " : "con ", 4);
}

static void print_result(const printer *p, const ir_instr *instr)
{
    buffer *out = p->out;
    print_divergence(p, instr->flags & IR_DIVERGENT);
    size_t start = out->length;
    buffer_unsigned(out, instr->bit_size);
    if (instr->num_components > 1) {
        buffer_putc(out, 'x');
        buffer_unsigned(out, instr->num_components);
    }
    unsigned digits = count_digits(instr->number);
    size_t column = p->number_width >= digits ? 6 + p->number_width - digits : 0;
    buffer_spaces(out, column > out->length - start ? column - (out->length - start) : 1);
    print_value_name(out, instr);
    buffer_puts(out, " = ");
}

static void print_alu(const printer *p, const ir_instr *alu)
{
    buffer *out = p->out;
    buffer_puts(out, alu_name(alu->op));
    uint32_t controls = float_controls_of(alu);
    if (alu->flags & IR_EXACT && !(controls & FLOAT_CONTROLS_EXACT))
        buffer_putc(out, '!');
    if (alu->flags & IR_NO_SIGNED_WRAP)
        buffer_puts(out, ".nsw");
    if (alu->flags & IR_NO_UNSIGNED_WRAP)
        buffer_puts(out, ".nuw");
    buffer_putc(out, ' ');
    for (unsigned i = 0; i < alu->num_srcs; i++) {
        print_separator(out, i);
        print_src(p, alu, i);
        if (ir_alu_src_is_plain(alu, i))
            continue;
        const char *letters = channel_letters(ir_src_def(alu, i)->num_components);
        buffer_putc(out, '.');
        for (unsigned n = 0, count = ir_alu_src_components(alu, i); n < count; n++)
            buffer_putc(out, letters[ir_swizzle_get(alu->srcs[i].swizzle, n)]);
    }
    if (controls != 0) {
        buffer_puts(out, " // ");
        print_float_controls(out, controls);
    }
}

static void print_io_name(const printer *p, const ir_instr *instr)
{
    if (p->io_names.count == 0 || intr_op_io_access(instr->op, 0) == INTR_IO_ACCESS_NONE)
        return;
    const ir_variable *var = map_find_number(
        &p->io_names, io_name_key(location_mode(instr->op), IR_GET(io_semantics_location, instr),
                                  IR_GET(component, instr)));
    if (var && var->driver_location == (uint32_t)IR_GET(base, instr)) {
        buffer_puts(p->out, "  // ");
        buffer_puts(p->out, var->name);
    }
}

static void print_opaque(buffer *out, const ir_instr *instr)
{
    span text = span_of(instr->wording->text);
    for (unsigned i = 0; i < instr->num_srcs; i++) {
        span before = span_split(&text, '\n');
        buffer_add(out, before.text, before.length);
        print_value_name(out, ir_src_def(instr, i));
    }
    buffer_add(out, text.text, text.length);
}

static void print_intrinsic(const printer *p, const ir_instr *instr)
{
    if (ir_is_opaque(instr)) {
        print_opaque(p->out, instr);
        return;
    }
    buffer_putc(p->out, '@');
    buffer_puts(p->out, ir_op_name(instr));
    for (unsigned i = 0; i < instr->num_srcs; i++) {
        buffer_add(p->out, i > 0 ? ", " : " (", 2);
        print_src(p, instr, i);
    }
    if (instr->num_srcs > 0)
        buffer_putc(p->out, ')');
    print_indices(p, instr);
    print_io_name(p, instr);
}

/* ---- Derefs ---- */

static void print_subscript(const printer *p, const ir_instr *deref)
{
    buffer_putc(p->out, '[');
    if (deref->op == IR_DEREF_WILDCARD)
        buffer_putc(p->out, '*');
    else if (ir_deref_index(deref)->kind == IR_CONST)
        buffer_signed(p->out, ir_const_signed(ir_deref_index(deref), 0));
    else
        print_src(p, deref, 1);
    buffer_putc(p->out, ']');
}

/* As C would write it. `steps` is how many parents to spell out, rather than name as values. */
static void print_path(const printer *p, const ir_instr *instr, unsigned steps)
{
    buffer *out = p->out;
    if (instr->op == IR_DEREF_VAR) {
        buffer_puts(out, instr->deref->var->name);
        return;
    }
    if (instr->op == IR_DEREF_CAST) {
        buffer_putc(out, '(');
        buffer_puts(out, instr->deref->type->name);
        buffer_puts(out, " *)");
        print_src(p, instr, 0);
        return;
    }
    const ir_instr *parent = ir_src_def(instr, 0);
    bool is_struct = instr->op == IR_DEREF_STRUCT;
    bool is_pointer = steps == 0 || parent->op == IR_DEREF_CAST;
    bool parentheses = is_pointer && (steps > 0 || !is_struct);
    if (parentheses)
        buffer_puts(out, is_struct ? "(" : "(*");
    if (steps > 0)
        print_path(p, parent, steps - 1);
    else
        print_src(p, instr, 0);
    if (parentheses)
        buffer_putc(out, ')');
    if (is_struct) {
        buffer_puts(out, is_pointer ? "->" : ".");
        buffer_puts(out, instr->deref->member->name);
    } else {
        print_subscript(p, instr);
    }
}

static void print_modes_and_type(buffer *out, const ir_instr *instr)
{
    buffer_puts(out, " (");
    const char *unknown =
        instr->wording && instr->deref->modes & IR_MODE_UNKNOWN ? instr->wording->detail : NULL;
    if (unknown)
        buffer_printf(out, "%s ", unknown);
    for (uint32_t modes = unknown ? 0 : instr->deref->modes; modes != 0; modes &= modes - 1) {
        buffer_puts(out, ir_mode_name(modes & -modes));
        buffer_putc(out, modes & (modes - 1) ? '|' : ' ');
    }
    const ir_variable *var = ir_deref_variable(instr);
    if (var && var->precision) {
        buffer_puts(out, precision_words[var->precision]);
        buffer_putc(out, ' ');
    }
    buffer_puts(out, instr->deref->type->name);
    buffer_putc(out, ')');
}

static void print_deref(const printer *p, const ir_instr *instr)
{
    const ir_deref *deref = instr->deref;
    buffer_puts(p->out, deref_words[instr->op]);
    buffer_puts(p->out, instr->op == IR_DEREF_CAST ? " " : " &");
    print_path(p, instr, 0);
    print_modes_and_type(p->out, instr);
    if (deref->in_bounds)
        buffer_puts(p->out, "  (in bounds)");
    if (instr->op == IR_DEREF_CAST) {
        buffer_printf(p->out, "  (ptr_stride=%u, align_mul=%u, align_offset=%u)",
                      deref->cast.ptr_stride, deref->cast.align_mul, deref->cast.align_offset);
    } else if (instr->op != IR_DEREF_VAR) {
        buffer_puts(p->out, "  // &");
        print_path(p, instr, LONGEST_PATH_SHOWN);
    }
}

/* ---- Textures ---- */

static void print_gather(buffer *out, const ir_instr *instr)
{
    static const int8_t none[4][2];
    const ir_tex *tex = instr->tex;
    if (instr->op == IR_TEX_TG4 || tex->gather_component != 0)
        buffer_printf(out, ", %u (gather_component)", tex->gather_component);
    if (memcmp(tex->gather_offsets, none, sizeof(none)) == 0)
        return;
    for (unsigned i = 0; i < 4; i++)
        buffer_printf(out, ", %s(%d, %d)", i ? "" : "{ ", tex->gather_offsets[i][0],
                      tex->gather_offsets[i][1]);
    buffer_puts(out, " } (offsets)");
}

static void print_tex_flags(buffer *out, unsigned flags)
{
    for (; flags != 0; flags &= flags - 1) {
        buffer_puts(out, ", ");
        buffer_puts(out, tex_flag_words[__builtin_ctz(flags)]);
    }
}

static void print_tex_units(buffer *out, const ir_instr *instr)
{
    bool has_texture = ir_tex_src(instr, IR_TEX_SRC_TEXTURE_DEREF) ||
                       ir_tex_src(instr, IR_TEX_SRC_TEXTURE_DEREF_INTRINSIC) ||
                       ir_tex_src(instr, IR_TEX_SRC_SAMPLER_DEREF_INTRINSIC);
    if (!has_texture && instr->op != IR_TEX_TXF_MS_FB)
        buffer_printf(out, ", %u (texture)", instr->tex->texture_index);
    if (instr->tex->flags & IR_TEX_IDLE_SAMPLER ||
        (ir_tex_ops[instr->op].needs_sampler && !ir_tex_src(instr, IR_TEX_SRC_SAMPLER_DEREF)))
        buffer_printf(out, ", %u (sampler)", instr->tex->sampler_index);
}

static void print_tex(const printer *p, const ir_instr *instr)
{
    buffer *out = p->out;
    const ir_tex *tex = instr->tex;
    buffer_printf(out, "(%s%u)%s ", base_type_words[tex->base], instr->bit_size,
                  ir_tex_ops[instr->op].name);
    for (unsigned i = 0; i < instr->num_srcs; i++) {
        print_separator(out, i);
        print_src(p, instr, i);
        buffer_puts(out, " (");
        buffer_puts(out, ir_tex_roles[instr->srcs[i].role].name);
        buffer_putc(out, ')');
    }
    print_tex_flags(out, tex->flags & IR_TEX_GATHER_IMPLICIT_LOD);
    print_gather(out, instr);
    print_tex_units(out, instr);
    print_tex_flags(out,
                    tex->flags & ~(unsigned)(IR_TEX_GATHER_IMPLICIT_LOD | IR_TEX_IDLE_SAMPLER));
    if (tex->backend_flags)
        buffer_printf(out, ", backend_flags=0x%X", tex->backend_flags);
    if (tex->dim == IR_DIM_UNKNOWN)
        return;
    buffer_puts(out, ", ");
    print_enum(out, intr_index_type(INTR_INDEX_IMAGE_DIM), tex->dim);
}

/* ---- The rest ---- */

static void print_phi(const printer *p, const ir_instr *phi)
{
    buffer_puts(p->out, "phi ");
    for (unsigned i = 0; i < phi->num_srcs; i++) {
        print_separator(p->out, i);
        print_block_name(p->out, ir_phi_pred(phi, i));
        buffer_puts(p->out, ": ");
        print_src(p, phi, i);
    }
}

static void print_jump(const printer *p, const ir_instr *jump)
{
    if (jump->op < IR_JUMP_GOTO) {
        buffer_puts(p->out, jump_words[jump->op]);
        return;
    }
    buffer_puts(p->out, "goto ");
    print_block_name(p->out, jump->targets[0]);
    if (jump->op == IR_JUMP_GOTO_IF) {
        buffer_puts(p->out, " if ");
        print_src(p, jump, 0);
        buffer_puts(p->out, " else ");
        print_block_name(p->out, jump->targets[1]);
    }
}

static void print_call(const printer *p, const ir_instr *call)
{
    buffer_printf(p->out, "call %s ", call->callee->name);
    for (unsigned i = 0; i < call->num_srcs; i++) {
        const char *name = call->callee->params.items[i].name;
        print_separator(p->out, i);
        /* That is not a name, but marks the place for the function's result. */
        if (name && strcmp(name, "return") != 0)
            buffer_printf(p->out, "%s ", name);
        print_src(p, call, i);
    }
}

static void print_const(const printer *p, const ir_instr *constant)
{
    buffer_puts(p->out, "load_const ");
    print_const_value(p, constant);
}

static void print_undef(const printer *p, const ir_instr *undef)
{
    (void)undef;
    buffer_puts(p->out, "undefined");
}

void print_instr(const printer *p, const ir_instr *instr)
{
    static void (*const printers[])(const printer *, const ir_instr *) = {
        [IR_ALU] = print_alu,     [IR_INTRINSIC] = print_intrinsic, [IR_CONST] = print_const,
        [IR_UNDEF] = print_undef, [IR_DEREF] = print_deref,         [IR_TEX] = print_tex,
        [IR_PHI] = print_phi,     [IR_JUMP] = print_jump,           [IR_CALL] = print_call,
    };
    if (ir_has_result(instr))
        print_result(p, instr);
    printers[instr->kind](p, instr);
}

void ir_print_instr(buffer *out, const ir_instr *instr)
{
    const ir_function *function = instr->block->function;
    print_instr(&(printer){.out = out, .shader = function->shader, .function = function}, instr);
}
