/* Every pass, folder by folder. Each folder's list ends with NULL. */
#include "passes/optimise/optimise.h"
#include "passes/pass.h"

static const pass *const *const folders[] = {
    optimise_passes,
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
