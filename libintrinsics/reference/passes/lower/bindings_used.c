/* Finds the bindings that a shader's textures, samplers and images use, and writes them down. */
#include "passes/lower/bindings_used.h"

#include <ctype.h>
#include <string.h>

#include "base/buffer.h"
#include "passes/lower/resources.h"

/* Far more than any OpenGL driver has, and still a header line that can be read. */
#define MAX_BINDINGS 4096
#define MAX_WORDS (MAX_BINDINGS / 32)

typedef enum use {
    TEXTURES,
    FETCHED_TEXTURES,
    SAMPLERS,
    IMAGES,
    BUFFER_IMAGES,
    MULTISAMPLED_IMAGES,
    NUM_USES,
} use;

/* The key of each line, and how many words Mesa prints for it. */
static const struct {
    const char *key;
    unsigned words;
} lines[NUM_USES] = {
    [TEXTURES] = {"textures_used", 4},      [FETCHED_TEXTURES] = {"textures_used_by_txf", 4},
    [SAMPLERS] = {"samplers_used", 1},      [IMAGES] = {"images_used", 2},
    [BUFFER_IMAGES] = {"image_buffers", 2}, [MULTISAMPLED_IMAGES] = {"msaa_images", 2},
};

typedef struct binding_set {
    uint32_t words[MAX_WORDS];
} binding_set;

/* ---- Which variables are used how: by variable id, a bit for each `use` ---- */

static void mark(uint8_t *uses, ir_instr *deref, use how)
{
    const ir_variable *var = deref ? ir_deref_variable(deref) : NULL;
    if (var && resource_is_bound(var) && !resource_is_in_struct(deref))
        uses[var->id] |= 1U << how;
}

static void mark_texture(uint8_t *uses, const ir_instr *tex)
{
    ir_instr *texture = ir_tex_src(tex, IR_TEX_SRC_TEXTURE_DEREF);
    mark(uses, texture, TEXTURES);
    if (tex->op == IR_TEX_TXF || tex->op == IR_TEX_TXF_MS || tex->op == IR_TEX_TXF_MS_MCS_INTEL)
        mark(uses, texture, FETCHED_TEXTURES);
    mark(uses, ir_tex_src(tex, IR_TEX_SRC_SAMPLER_DEREF), SAMPLERS);
}

static void mark_image(uint8_t *uses, const ir_instr *call)
{
    ir_instr *image = ir_src_at(call, IR_ASK(deref_src, call));
    mark(uses, image, IMAGES);
    if (IR_GET(image_dim, call) == (int)IR_DIM_BUF)
        mark(uses, image, BUFFER_IMAGES);
    if (IR_GET(image_dim, call) == (int)IR_DIM_MS)
        mark(uses, image, MULTISAMPLED_IMAGES);
}

/* A call whose facts do not say what it does with a resource may do anything. */
static void mark_sources(uint8_t *uses, const ir_instr *call)
{
    for (unsigned i = 0; i < call->num_srcs; i++) {
        ir_instr *deref = ir_src_def(call, i);
        const ir_type *type =
            deref->kind == IR_DEREF ? ir_type_without_arrays(deref->deref->type) : NULL;
        if (!type || !is_resource_type(type))
            continue;
        mark(uses, deref, type->kind == IR_TYPE_IMAGE ? IMAGES : TEXTURES);
        if (type->kind == IR_TYPE_SAMPLER)
            mark(uses, deref, SAMPLERS);
    }
}

static void mark_call(uint8_t *uses, const ir_instr *call)
{
    if (IR_ASK(image_addressing, call) == INTR_IMAGE_FORM_DEREF)
        mark_image(uses, call);
    else if (IR_ASK(variable_access, call) == INTR_VARIABLE_ACCESS_OTHER)
        mark_sources(uses, call);
}

static uint8_t *find_uses(pass_context *context)
{
    uint8_t *uses = ARENA_ARRAY(context->scratch, uint8_t, context->shader->num_variable_ids);
    ir_foreach_function (function, context->shader) {
        ir_foreach_block (block, function) {
            ir_foreach_instr (instr, block) {
                if (instr->kind == IR_TEX)
                    mark_texture(uses, instr);
                else if (instr->kind == IR_INTRINSIC)
                    mark_call(uses, instr);
            }
        }
    }
    return uses;
}

/* ---- Sets and their text ---- */

static binding_set read_set(const char *text)
{
    binding_set set = {0};
    unsigned bit = 0;
    for (size_t i = text ? strlen(text) : 0; i > 0 && bit < MAX_BINDINGS; i--) {
        int digit = tolower((unsigned char)text[i - 1]);
        if (!isxdigit(digit))
            continue;
        set.words[bit / 32] |= (uint32_t)(isdigit(digit) ? digit - '0' : digit - 'a' + 10)
                               << bit % 32;
        bit += 4;
    }
    return set;
}

static void write_set(ir_shader *shader, use how, const binding_set *set)
{
    unsigned count = MAX_WORDS;
    while (count > lines[how].words && set->words[count - 1] == 0)
        count--;
    buffer text = {0};
    for (unsigned i = count; i > 0; i--)
        buffer_printf(&text, "%s%08x", i == count ? "0x" : "'", (unsigned)set->words[i - 1]);
    ir_set_property(shader, lines[how].key, buffer_text(&text));
    buffer_free(&text);
}

/* One past its last binding. As in Mesa, an unsized array counts for its first alone. */
static uint64_t end_of_bindings(const ir_variable *var)
{
    uint64_t count = resource_count(var);
    return var->binding + (count ? count : 1);
}

/* Fills `set` with the header's bindings and those in use. Returns whether the header lacks any. */
static bool gather(const ir_shader *shader, const uint8_t *uses, use how, binding_set *set)
{
    binding_set recorded = read_set(ir_property_text(shader, lines[how].key));
    *set = recorded;
    ir_foreach_variable (var, shader->variables) {
        if (!(uses[var->id] >> how & 1))
            continue;
        uint64_t end = end_of_bindings(var);
        for (uint64_t binding = var->binding; binding < end && binding < MAX_BINDINGS; binding++)
            set->words[binding / 32] |= 1U << binding % 32;
    }
    return memcmp(set, &recorded, sizeof(recorded)) != 0;
}

bool bindings_used_record(pass_context *context)
{
    const uint8_t *uses = find_uses(context);
    ir_foreach_variable (var, context->shader->variables) {
        if (uses[var->id] && end_of_bindings(var) > MAX_BINDINGS)
            pass_note(context, var->line, "the bindings of '%s' from %d up are not recorded",
                      var->name, MAX_BINDINGS);
    }
    bool progress = false;
    for (use how = 0; how < NUM_USES; how++) {
        binding_set set;
        if (gather(context->shader, uses, how, &set)) {
            write_set(context->shader, how, &set);
            progress = true;
        }
    }
    return progress;
}

bool bindings_used_are_recorded(pass_context *context)
{
    const uint8_t *uses = find_uses(context);
    for (use how = 0; how < NUM_USES; how++) {
        binding_set set;
        if (gather(context->shader, uses, how, &set))
            return false;
    }
    return true;
}
