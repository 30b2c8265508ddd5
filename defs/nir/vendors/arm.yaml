# The built-ins of SPV_ARM_core_builtins, which tell a shader where on the GPU it runs.
families:
  system_value:
    members:
      core_count_arm:
        doc: How many shader cores the GPU has.
        facts: {vendor: arm, system_value: core_count_arm, varies: never}
      core_max_id_arm:
        doc: The highest number that a shader core has.
        facts: {vendor: arm, system_value: core_max_id_arm, varies: never}
      warp_id_arm:
        doc: The number of this warp within its core.
        facts: {vendor: arm, system_value: warp_id_arm, varies: subgroup}
      warp_max_id_arm:
        doc: The highest number that a warp can have within a core.
        facts: {vendor: arm, system_value: warp_max_id_arm, varies: never}
