/* gather-info: writes the shader's summary (analysis/info.h) into its header, as Mesa prints it. */
#include "passes/registry.h"

#include "analysis/info.h"

static bool run(pass_context *context)
{
    shader_info info = info_gather(context->shader);
    info_write_header(&info, context->shader);
    return false;
}

const pass pass_gather_info = {
    .name = "gather-info",
    .summary = "record in the header what the shader reads, writes and relies on",
    .tables = "adds_to_summary io_access offset_src read_deref_src write_deref_src "
              "reads_system_value writes_external_memory side_effect uses_discard "
              "uses_control_barrier uses_memory_barrier uses_wide_subgroup uses_resource_query "
              "uses_bindless uses_sample_qualifier uses_fbfetch quad_helpers "
              "may_read_any_input may_access_any_output read_modes write_modes",
    .run = run,
};
