/* Every pass, folder by folder. Each folder's list.c has a list that ends with NULL. */
#include "passes/pass.h"

extern const pass *const optimise_passes[];
extern const pass *const reorder_passes[];
extern const pass *const lower_io_passes[];
extern const pass *const lower_passes[];

static const pass *const *const folders[] = {
    optimise_passes,
    reorder_passes,
    lower_io_passes,
    lower_passes,
};

const pass *pass_at(size_t i)
{
    for (size_t folder = 0; folder < COUNT_OF(folders); folder++) {
        for (const pass *const *p = folders[folder]; *p; p++) {
            if (i-- == 0)
                return *p;
        }
    }
    return NULL;
}
