# What a caller may say about the surroundings of a call. Each default is the careful choice: a
# caller that says nothing gets answers that hold in any shader, and passes every stage check.
context:
  stage:
    type: stage
    default: [unknown]
    doc: The stage of the shader, or all the stages that it may be.
  divergence_options:
    type: divergence_option
    default: [multiple_workgroup_per_compute_subgroup, uniform_load_tears, across_subgroups]
    doc: How the hardware fills subgroups, and which invocations `divergent` compares.
  assume_no_data_races:
    type: bool
    default: false
    doc: The shader promises that nothing writes what it reads with a plain load.
  uniform_params:
    type: uint32
    default: 0
    doc: Bit N is set when parameter N of the function is the same in every invocation.

  divergent:
    of: source
    type: bool
    default: true
    doc: The source can differ between invocations.
  constant:
    of: source
    type: bool
    default: false
    doc: The source is known at compile time. For a deref, all its array indices are.
  modes:
    of: source
    type: mode
    default: [any]
    doc: For a deref, the variable modes that it may point to.
