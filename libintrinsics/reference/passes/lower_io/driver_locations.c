/* Numbers slots by location. Second blend sources follow the rest, and per-primitive ones come
 * last. */
#include "passes/lower_io/driver_locations.h"

#include <stdio.h>

enum {
    PLAIN,
    DUAL_SOURCE,
    PER_PRIMITIVE,
    NUM_SECTIONS
};

typedef struct slot {
    bool used;
    bool open_ended; /* a variable of unknown size starts here, and may reach up to the next */
    unsigned number;
} slot;

static unsigned section_of(const ir_variable *var)
{
    if (var->qualifiers & IR_VAR_PER_PRIMITIVE)
        return PER_PRIMITIVE;
    return var->qualifiers & IR_VAR_DUAL_SOURCE ? DUAL_SOURCE : PLAIN;
}

static bool takes_part(const ir_variable *var, ir_mode mode)
{
    return var->mode == mode && var->location >= 0 && var->location < IR_SLOT_END;
}

/* Returns the next free number. */
static unsigned number_section(slot *slots, unsigned next)
{
    unsigned previous = 0;
    for (unsigned location = 0; location < IR_SLOT_END; location++) {
        if (!slots[location].used)
            continue;
        if (location > previous && slots[previous].open_ended)
            next += location - previous - 1;
        slots[location].number = next++;
        previous = location;
    }
    return next;
}

void io_assign_driver_locations(const io_survey *survey, ir_mode mode)
{
    slot sections[NUM_SECTIONS][IR_SLOT_END] = {0};
    io_foreach_variable (io, survey) {
        if (!takes_part(io->var, mode))
            continue;
        slot *slots = sections[section_of(io->var)];
        for (unsigned location = 0; location < IR_SLOT_END; location++)
            slots[location].used |= io->layout.cells.at[location] != 0;
        slots[io->var->location].open_ended |= io->layout.slots == 0;
    }

    unsigned count = 0;
    for (unsigned i = 0; i < NUM_SECTIONS; i++)
        count = number_section(sections[i], count);
    io_foreach_variable (io, survey) {
        if (takes_part(io->var, mode))
            io->var->driver_location = sections[section_of(io->var)][io->var->location].number;
    }

    char text[16];
    snprintf(text, sizeof(text), "%u", count);
    ir_set_property(survey->shader, mode == IR_MODE_SHADER_IN ? "inputs" : "outputs",
                    count ? text : NULL);
}
