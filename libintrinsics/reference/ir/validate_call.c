/*
 * Validates ALU instructions and intrinsics. The generated validators judge signatures and indices.
 * What is left needs the IR, and the table operand_rule says which intrinsic needs what.
 */
#include <string.h>

#include "ir/location.h"
#include "ir/validator.h"

enum {
    MAX_FAULTS = 4,
    FAULT_TEXT_SIZE = 512,
};

/* ---- ALU ---- */

static void report_alu_faults(validator *v, const ir_instr *alu, const alu_call *call)
{
    /* Sizes depend on each other, so the first fault says it all. */
    alu_fault fault;
    char text[FAULT_TEXT_SIZE];
    alu_validate(call, &fault, 1);
    alu_describe_fault(&fault, text, sizeof(text));
    bool names_src = !fault.in_dest && fault.position < alu->num_srcs;
    invalid(v, alu->line, names_src ? alu->srcs[fault.position].def : NULL, "%s", text);
}

/* Whether `count` channels are below `limit`, and the rest zero. */
static bool swizzle_fits(ir_swizzle swizzle, unsigned count, unsigned limit)
{
    for (; swizzle != 0; swizzle >>= 4, count--) {
        if (count == 0 || (swizzle & 15) >= limit)
            return false;
    }
    return true;
}

void validate_alu(validator *v, const ir_instr *alu)
{
    alu_operand srcs[IR_MAX_COMPONENTS];
    unsigned num_srcs = alu->num_srcs < IR_MAX_COMPONENTS ? alu->num_srcs : IR_MAX_COMPONENTS;
    for (unsigned i = 0; i < num_srcs; i++) {
        const ir_instr *def = alu->srcs[i].def;
        unsigned count = ir_alu_src_components(alu, i);
        srcs[i] = (alu_operand){.components = (uint16_t)count, .bit_size = def->bit_size};
        if (def->bit_size < alu_op_min_src_bit_size(alu->op, 1))
            invalid(v, alu->line, def, "%s: the bit size of the source must be at least %u, not %u",
                    alu_name(alu->op), (unsigned)alu_op_min_src_bit_size(alu->op, 1),
                    def->bit_size);
        if (!swizzle_fits(alu->srcs[i].swizzle, count, def->num_components))
            invalid(v, alu->line, def, "the swizzle of source %u does not fit %%%u", i,
                    def->number);
    }
    alu_operand dest = {.components = alu->num_components, .bit_size = alu->bit_size};
    alu_call call = {.op = alu->op,
                     .width = alu->num_components,
                     .srcs = srcs,
                     .dests = &dest,
                     .num_srcs = num_srcs,
                     .num_dests = 1};
    if (alu_validate(&call, NULL, 0) > 0)
        report_alu_faults(v, alu, &call);
}

/* ---- Variables ---- */

/* The deref at a position that a table gave. NULL, having said so, if it is something else. */
static const ir_deref *deref_at(validator *v, const ir_instr *instr, int position)
{
    const ir_instr *def = ir_src_at(instr, position);
    if (def && def->kind != IR_DEREF)
        invalid(v, instr->line, def, "%s: %%%u must be a deref", intr_name(instr->op), def->number);
    return def && def->kind == IR_DEREF && def->deref->type ? def->deref : NULL;
}

static void validate_matches_deref(validator *v, const ir_instr *instr, const ir_instr *value)
{
    const ir_deref *deref = deref_at(v, instr, IR_ASK(deref_src, instr));
    if (!deref || !value)
        return;
    const ir_type *type = deref->type;
    const char *what = value == instr ? "result" : "value";
    /* A bindless handle has whatever shape the driver gives it. */
    if (type->kind >= IR_TYPE_SAMPLER)
        return;
    /* A subroutine is loaded as its number, and its type has a name of the user's, like a struct.
     */
    if (type->kind == IR_TYPE_STRUCT && !type->declared && type->members.count == 0 &&
        deref->modes == IR_MODE_UNIFORM && value->num_components == 1)
        return;
    if (type->kind != IR_TYPE_VECTOR)
        invalid(v, instr->line, NULL, "%s: the deref has type '%s', which is no scalar or vector",
                intr_name(instr->op), type->name);
    else if (value->num_components != type->components ||
             (value->bit_size != type->bit_size &&
              (type->base != IR_BASE_BOOL || value->bit_size != 32)))
        invalid(v, instr->line, value,
                "%s: the %s is %s, but the components and bit size of the deref's type '%s' are %s",
                intr_name(instr->op), what, shape_of(v, value), type->name,
                shape_text(v, type->components, type->bit_size));
}

static void validate_copy(validator *v, const ir_instr *instr)
{
    const ir_deref *to = deref_at(v, instr, IR_ASK(write_deref_src, instr));
    const ir_deref *from = deref_at(v, instr, IR_ASK(read_deref_src, instr));
    if (!to || !from || to->type->bare == from->type->bare)
        return;
    /* Mesa compares structs by their members, which the text may not show. */
    if (ir_type_without_arrays(to->type)->kind != IR_TYPE_STRUCT ||
        ir_type_without_arrays(from->type)->kind != IR_TYPE_STRUCT ||
        to->type->length != from->type->length)
        invalid(v, instr->line, NULL, "%s: the derefs must have one type, not '%s' and '%s'",
                intr_name(instr->op), to->type->name, from->type->name);
}

/* ---- Registers and parameters ---- */

static void validate_matches_register(validator *v, const ir_instr *instr, const ir_instr *value)
{
    const ir_instr *reg = ir_src_with_role(instr, INTR_ROLE_REGISTER);
    if (!reg || !value)
        return;
    if (ir_is_opaque(reg))
        return;
    if (reg->kind != IR_INTRINSIC ||
        intr_op_operand_rule(reg->op, 0) != INTR_OPERAND_RULE_DECLARES_REGISTER)
        invalid(v, instr->line, reg, "%s: %%%u must declare a register", intr_name(instr->op),
                reg->number);
    else if (value->num_components != IR_GET(num_components, reg) ||
             value->bit_size != IR_GET(bit_size, reg))
        invalid(v, instr->line, value,
                "%s: %%%u is %s, but the register's components and bit size are %s",
                intr_name(instr->op), value->number, shape_of(v, value),
                shape_text(v, IR_GET(num_components, reg), IR_GET(bit_size, reg)));
}

static void validate_matches_parameter(validator *v, const ir_instr *instr)
{
    uint32_t n = IR_GET(param_idx, instr);
    const ir_param *param = n < v->function->params.count ? &v->function->params.items[n] : NULL;
    if (!param)
        invalid(v, instr->line, NULL, "%s: param_idx is %u, but function '%s' has %zu parameters",
                intr_name(instr->op), n, v->function->name, v->function->params.count);
    else if (param->num_components != instr->num_components || param->bit_size != instr->bit_size)
        invalid(v, instr->line, NULL,
                "%s: the result is %s, but the parameter's components and bit size are %s",
                intr_name(instr->op), shape_of(v, instr),
                shape_text(v, param->num_components, param->bit_size));
}

static void validate_operand_rule(validator *v, const ir_instr *instr)
{
    switch (IR_ASK(operand_rule, instr)) {
    case INTR_OPERAND_RULE_RESULT_MATCHES_DEREF:
        validate_matches_deref(v, instr, instr);
        break;
    case INTR_OPERAND_RULE_VALUE_MATCHES_DEREF:
        validate_matches_deref(v, instr, ir_src_at(instr, IR_ASK(value_src, instr)));
        break;
    case INTR_OPERAND_RULE_SAME_DEREF_TYPES:
        validate_copy(v, instr);
        break;
    case INTR_OPERAND_RULE_DECLARES_REGISTER:
        if (instr->block->index != 0)
            invalid(v, instr->line, NULL, "%s must be in the first block", intr_name(instr->op));
        break;
    case INTR_OPERAND_RULE_RESULT_MATCHES_REGISTER:
        validate_matches_register(v, instr, instr);
        break;
    case INTR_OPERAND_RULE_VALUE_MATCHES_REGISTER:
        validate_matches_register(v, instr, ir_src_with_role(instr, INTR_ROLE_VALUE));
        break;
    case INTR_OPERAND_RULE_RESULT_MATCHES_PARAMETER:
        validate_matches_parameter(v, instr);
        break;
    default:
        break;
    }
}

/* ---- Outputs and images ---- */

static void validate_output_has_effect(validator *v, const ir_instr *instr)
{
    /* A control shader may keep an output just to read it back. */
    if (!IR_GET(io_semantics_no_varying, instr) || IR_GET(io_semantics_no_validate, instr) ||
        v->shader->stage == IR_STAGE_TESS_CTRL || IR_GET(io_xfb, instr) || IR_GET(io_xfb2, instr))
        return;
    if (IR_GET(io_semantics_no_sysval_output, instr) ||
        IR_GET(io_semantics_location, instr) >= IR_SLOT_VAR0)
        invalid(v, instr->line, NULL,
                "%s: the output is not a varying, a system output or captured",
                intr_name(instr->op));
}

/* Mesa also lets a phi of zeros pass, which flattening makes a bcsel and then perhaps an undef. */
static void validate_offset_in_one_slot(validator *v, const ir_instr *instr)
{
    const ir_instr *offset = ir_src_at(instr, IR_ASK(offset_src, instr));
    if (!offset || offset->kind == IR_CONST || offset->kind == IR_PHI || offset->kind == IR_UNDEF ||
        (offset->kind == IR_ALU && alu_flags(offset->op) & ALU_FLAG_SELECTION))
        return;
    if (IR_GET(io_semantics_num_slots, instr) == 1 && !IR_GET(io_semantics_no_validate, instr))
        invalid(v, instr->line, offset, "%s: the offset into one slot must be a constant",
                intr_name(instr->op));
}

/* Returns whether the call is valid. Mesa itself does not care in which stage a call is. */
static bool check_call(validator *v, const ir_instr *instr, const intr_call *call)
{
    intr_fault faults[MAX_FAULTS];
    size_t count = intr_validate(call, faults, MAX_FAULTS);
    bool valid = true;
    for (size_t i = 0; i < count && i < MAX_FAULTS; i++) {
        const intr_fault *fault = &faults[i];
        /* A check would only stumble over the operands that are wrong. */
        if (fault->kind == INTR_FAULT_CHECK && faults[0].kind < INTR_FAULT_INDEX)
            break;
        char text[FAULT_TEXT_SIZE];
        intr_describe_fault(fault, text, sizeof(text));
        if (fault->kind == INTR_FAULT_CHECK && strcmp(fault->check, "valid_in_stage") == 0) {
            doubtful(v, instr->line, text);
            continue;
        }
        bool names_src = !fault->in_dest && fault->kind >= INTR_FAULT_COMPONENTS &&
                         fault->kind <= INTR_FAULT_BIT_SIZE_MISMATCH;
        invalid(v, instr->line, names_src ? ir_src_at(instr, (int)fault->position) : NULL, "%s",
                text);
        valid = false;
    }
    return valid;
}

/* An image's format may be on its variable alone. The database judges the call with that one. */
static void validate_image(validator *v, const ir_instr *instr)
{
    int position = IR_ASK(deref_src, instr);
    const ir_variable *var =
        deref_at(v, instr, position) ? ir_deref_variable(ir_src_at(instr, position)) : NULL;
    if (!var || var->format == INTR_FORMAT_NONE || IR_GET(format, instr) != INTR_FORMAT_NONE)
        return;
    uint32_t indices[INTR_MAX_INDEX_WORDS];
    memcpy(indices, instr->indices, ir_payload_size(instr));
    intr_call call = ir_call_of(instr)->view;
    call.indices = indices;
    if (intr_set_format(instr->op, indices, INTR_MAX_INDEX_WORDS, var->format))
        check_call(v, instr, &call);
}

static void validate_known(validator *v, const ir_instr *instr, bool with_io_rules)
{
    intr_call call = ir_call_of(instr)->view;
    uint32_t indices[INTR_MAX_INDEX_WORDS];
    if (!with_io_rules) {
        call.indices = memcpy(indices, instr->indices, ir_payload_size(instr));
        intr_set_io_semantics_no_validate(instr->op, indices, INTR_MAX_INDEX_WORDS, true);
    }
    if (!check_call(v, instr, &call))
        return;
    validate_operand_rule(v, instr);
    if (intr_op_variable_access(instr->op, 0) == INTR_VARIABLE_ACCESS_ATOMIC)
        deref_at(v, instr, IR_ASK(deref_src, instr));
    intr_io_access_t io = intr_op_io_access(instr->op, INTR_IO_ACCESS_NONE);
    if (io != INTR_IO_ACCESS_NONE && with_io_rules)
        validate_offset_in_one_slot(v, instr);
    if (io == INTR_IO_ACCESS_STORE_OUTPUT && with_io_rules)
        validate_output_has_effect(v, instr);
    if (intr_op_image_addressing(instr->op, INTR_NO_IMAGE_FORM) == INTR_IMAGE_FORM_DEREF)
        validate_image(v, instr);
}

/* A call that breaks only the rules on IO draws a warning. */
static void validate_waiving_io_rules(validator *v, const ir_instr *instr)
{
    ir_problems *problems = v->problems;
    ir_problems strict = {0};
    v->problems = &strict;
    validate_known(v, instr, true);
    v->problems = problems;

    size_t earlier_problems = problems->total;
    if (strict.kept.count > 0)
        validate_known(v, instr, false);
    if (strict.total > 0 && problems->total == earlier_problems) {
        v->shader->io_rules = IR_IO_RULES_WAIVED;
        doubtful(v, instr->line,
                 arena_printf(&v->scratch, "%s; Mesa 25 allows this",
                              strict.kept.items[strict.kept.count - 1].message));
    }
    ir_problems_free(&strict);
}

void validate_intrinsic(validator *v, const ir_instr *instr)
{
    if (instr->num_srcs > IR_MAX_CALL_SRCS)
        invalid(v, instr->line, NULL, "%s has more sources than the limit of %d", ir_op_name(instr),
                IR_MAX_CALL_SRCS);
    else if (v->shader->io_rules != IR_IO_RULES_KEPT &&
             ir_has_index(instr, INTR_INDEX_IO_SEMANTICS))
        validate_waiving_io_rules(v, instr);
    else if (!ir_is_opaque(instr))
        validate_known(v, instr, true);
}
