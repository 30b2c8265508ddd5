/*
 * Reads the lines of a function body, and builds its tree of blocks, ifs and loops. After a mistake
 * in the nesting nothing further can be trusted, so those functions set r->lost until they succeed.
 */
#include <stdlib.h>

#include "ir/edit.h"
#include "text/reader.h"

void begin_body(reader *r, ir_function *function)
{
    r->body = (body_reader){.function = function, .list = &function->body};
}

static void append(reader *r, ir_node *node)
{
    node->line = r->line;
    ir_list_append(r->body.list, node);
}

/* Instructions, ifs, loops and the end of a list all come after a block. */
static void need_block(reader *r, const char *at)
{
    if (ir_as_block(r->body.list->last))
        return;
    r->lost = true;
    reader_fail(r, at, "expected a line such as 'block b1:' before this one");
}

/* ---- Blocks ---- */

static uint32_t read_label(reader *r)
{
    if (peek(r) != 'b' || !is_digit(r->at[1]))
        reader_expected(r, "a block such as b1");
    r->at++;
    const char *start = r->at;
    uint32_t number = read_decimal(r, "the number of a block");
    if (number > INT32_MAX)
        reader_fail(r, start, "this number is too large for the number of a block");
    return number;
}

void read_block_reference(reader *r, ir_block **block)
{
    peek(r);
    reference pending = {.place = reader_place(r, r->at), .block = block};
    pending.number = read_label(r);
    VECTOR_PUSH(&r->body.scratch, r->body.references, pending);
}

static void read_block(reader *r, const char *start)
{
    body_reader *body = &r->body;
    uint32_t number = read_label(r);
    expect_char(r, ':');
    expect_line_end(r);
    void **slot = map_slot_number(&body->scratch, &body->blocks, number);
    const ir_block *earlier = *slot;
    if (earlier)
        reader_fail(r, start, "block b%u is already defined on line %u", number,
                    earlier->node.line);

    ir_block *block = ir_block_create(body->function);
    block->number = number;
    block->divergent = r->result.divergent;
    if (number >= body->next_block_number)
        body->next_block_number = number + 1;
    append(r, &block->node);
    *slot = block;
}

/* ---- Ifs and loops ---- */

/* A hint is a comment, which swallows the brace: "if %5  // flatten {". */
static ir_hint read_opening(reader *r, ir_hint first, ir_hint last)
{
    int hint = -1;
    if (accept_text(r, "//"))
        hint = accept_one_of(r, hint_words + first, last - first + 1);
    expect_char(r, '{');
    expect_line_end(r);
    return hint < 0 ? IR_HINT_NONE : first + (unsigned)hint;
}

static void enter(reader *r, const char *start, ir_node *node, ir_list *list)
{
    need_block(r, start);
    if (++r->body.depth > IR_MAX_DEPTH)
        reader_fail(r, start, "ifs and loops are nested deeper than the limit of %d", IR_MAX_DEPTH);
    append(r, node);
    r->body.list = list;
}

static void read_if(reader *r, const char *start)
{
    peek(r);
    const char *name = r->at;
    uint32_t number = read_value_number(r);
    ir_if *branch = ir_if_create(r->body.function, value_numbered(r, number));
    branch->hint = read_opening(r, IR_HINT_FLATTEN, IR_HINT_DIVERGENT_ALWAYS_TAKEN);
    enter(r, start, &branch->node, &branch->then_list);
    if (branch->condition.def)
        return;
    report_undefined(r, reader_place(r, name), number, "before this use");
    r->partial = true;
}

static void read_loop(reader *r, const char *start)
{
    ir_loop *loop = ir_loop_create(r->body.function);
    loop->divergent_break = r->result.divergent;
    loop->hint = read_opening(r, IR_HINT_UNROLL, IR_HINT_DONT_UNROLL);
    enter(r, start, &loop->node, &loop->body);
}

/* After the "}" that ends a list of an if or a loop. */
static void read_list_end(reader *r, ir_node *owner)
{
    body_reader *body = &r->body;
    ir_if *branch = ir_as_if(owner);
    ir_loop *loop = ir_as_loop(owner);
    if (branch && body->list == &branch->then_list) {
        expect_text(r, "else");
        expect_char(r, '{');
        body->list = &branch->else_list;
    } else if (loop && body->list == &loop->body && accept_text(r, "continue")) {
        expect_char(r, '{');
        body->list = &loop->continue_list;
    } else {
        body->list = owner->list;
        body->depth--;
    }
    expect_line_end(r);
}

/* ---- The end of the function ---- */

/* It was read as one more block of the body. */
static void detach_end_block(reader *r, const char *at)
{
    ir_function *function = r->body.function;
    ir_block *end = ir_last_block(&function->body);
    if (end->first || !ir_as_block(end->node.prev))
        reader_fail(r, at,
                    "function '%s' ends without its end block, which is an empty one after "
                    "the last block of its body",
                    function->name);
    function->body.last = end->node.prev;
    function->body.last->next = end->node.prev = NULL;
    end->node.list = NULL;
    function->end_block = end;
}

static void resolve_references(reader *r)
{
    for (size_t i = 0; i < r->body.references.count; i++) {
        const reference *pending = &r->body.references.items[i];
        bool found =
            pending->value
                ? (*pending->value = value_numbered(r, pending->number)) != NULL
                : (*pending->block = map_find_number(&r->body.blocks, pending->number)) != NULL;
        if (found)
            continue;
        r->partial = true;
        if (pending->value)
            report_undefined(r, pending->place, pending->number, "in this function");
        else
            reader_report(r, pending->place, "block b%u is not defined in this function",
                          pending->number);
    }
}

static int compare_preds(const void *a, const void *b)
{
    uint32_t x = ((const ir_src *)a)->pred->index;
    uint32_t y = ((const ir_src *)b)->pred->index;
    return (x > y) - (x < y);
}

static void sort_phi_srcs(ir_function *function)
{
    ir_foreach_block (block, function) {
        ir_foreach_phi (phi, block)
            qsort(phi->srcs, phi->num_srcs, sizeof(ir_src), compare_preds);
    }
}

static void end_body(reader *r, const char *at)
{
    body_reader *body = &r->body;
    ir_function *function = body->function;
    expect_line_end(r);
    detach_end_block(r, at);
    resolve_references(r);
    function->next_number = body->next_number;
    function->next_block_number = body->next_block_number;
    function->divergence_known = body->has_marks && !body->lacks_marks;
    /* A wrong phi is for the validator to report, not for settling to mend. */
    function->has_stale_phis = false;
    if (!r->partial) {
        ir_require_cfg(function);
        sort_phi_srcs(function);
        attach_constant_indices(body);
    }
    arena_free(&body->scratch);
    *body = (body_reader){0};
}

/* ---- Lines ---- */

static void read_instr_line(reader *r)
{
    need_block(r, r->at);
    if (is_digit(*r->at))
        read_result(r);
    const char *start = r->at;
    ir_instr *instr = read_instr(r);
    /* A deref keeps its place in a path, whatever its modes. */
    if (r->met_unknown && !(instr && instr->kind == IR_DEREF)) {
        const char *reached = span_end(span_trim(span_between(start, r->at)));
        r->at = start;
        /* Only what stands before the comment is kept, and that must be all of it. */
        const char *comment = span_end(rest_of_line(r));
        if (reached > comment)
            reader_fail(r, comment, "a comment or 'error:' cannot start inside an instruction");
        instr = read_opaque(r);
    }
    if (accept_text(r, "(pass_flags:"))
        skip_to_closing(r);
    expect_line_end(r);
    add_instr(r, instr);
}

static void read_closing(reader *r, const char *start)
{
    need_block(r, start);
    if (r->body.list->owner)
        read_list_end(r, r->body.list->owner);
    else
        end_body(r, start);
}

static bool read_structure(reader *r)
{
    static const char *const keywords[] = {"block", "if", "loop", "}"};
    static void (*const readers[])(reader *, const char *) = {read_block, read_if, read_loop,
                                                              read_closing};
    const char *start = r->at;
    int keyword = accept_one_of(r, keywords, COUNT_OF(keywords));
    if (keyword < 0)
        return false;
    r->lost = true;
    readers[keyword](r, start);
    r->lost = false;
    return true;
}

void read_body_line(reader *r)
{
    body_reader *body = &r->body;
    body->srcs.count = 0;
    body->references_before_line = body->references.count;
    r->result = (result){.divergent = accept_text(r, "div")};
    bool marked = r->result.divergent || accept_text(r, "con");
    body->has_marks |= marked;
    body->lacks_marks |= !marked && is_digit(peek(r));
    body->line_is_plain = is_digit(peek(r)) || *r->at == '@';

    if (body->line_is_plain)
        read_instr_line(r);
    else if (accept_text(r, "decl_var"))
        read_variable(r);
    else if (accept_text(r, "preamble"))
        read_preamble(r);
    else if (!read_structure(r))
        read_instr_line(r);
}

void abandon_body_line(reader *r)
{
    body_reader *body = &r->body;
    body->references.count = body->references_before_line;
    r->partial |= !body->line_is_plain;
    if (r->lost || !r->result.named) {
        body->lost_a_definition |= r->line_start[strcspn(r->line_start, "=@(\n")] == '=';
        return;
    }
    if (r->result.num_components == 0) {
        r->result.num_components = 1;
        r->result.bit_size = 32;
        r->partial = true;
    }
    ir_instr *stand_in = new_instr(r, IR_UNDEF, 0, 0);
    stand_in->flags = IR_BROKEN;
    add_instr(r, stand_in);
}
