# What a call does besides accessing memory, and what it therefore stays in order with.
tables:
  side_effect:
    doc: >-
      What the call does besides giving a result and writing memory. An intrinsic without
      CAN_ELIMINATE says why it is kept with the fact `writes` or `effect`.
    type: effect
    safe: opaque
    used_by: [gather-info, lower-io, lower-io-to-temporaries, lower-images]
    rules:
      - {when: has(facts.effect), then: facts.effect}
      - {when: has(facts.writes) or flags.CAN_ELIMINATE, then: none}

  kill:
    doc: >-
      The kind of kill, for one that has both a plain and a conditional form. Other ways of ending
      an invocation show only in `side_effect`, because no pass can rewrite them.
    type: [none, terminate, demote]
    safe: none
    used_by: [conditional-discard, optimize]
    rules:
      - {when: not has(facts.conditional_of) and not has(facts.conditional_form), then: none}
      - {when: tables.side_effect == 'terminate', then: terminate}
      - {when: tables.side_effect == 'demote', then: demote}
      - then: none

  when_true:
    doc: What a conditional call becomes when its condition is true. When false, it does nothing.
    for: has(facts.conditional_of)
    type: intrinsic
    used_by: [constant-fold, undef, optimize]
    rules:
      - then: facts.conditional_of

  with_condition:
    doc: The form of the call that takes a condition as one more source.
    for: has(facts.conditional_form)
    type: intrinsic
    used_by: [peephole-select, conditional-discard, optimize]
    rules:
      - then: facts.conditional_form

  schedule:
    doc: >-
      What the call stays in order with, besides its sources. `barrier`: all but `free`. `kill`:
      likewise. `lanes`: only those two. `read` and `write`: also accesses to memory that may alias
      theirs, if either one writes. `ordered`: as a `write`, and with every other `ordered` call.
    type: [free, lanes, read, write, ordered, kill, barrier]
    safe: [barrier, kill, ordered, write, read, lanes, free]
    used_by: [schedule]
    rules:
      - {when: tables.has_new_effect, then: barrier, warning: its `effect` is not classified}
      - {when: tables.has_new_lanes, then: barrier, warning: its `lanes` is not classified}
      - when: tables.side_effect in ['terminate', 'demote', 'demote_samples', 'exit']
        then: kill
      - {when: tables.side_effect != 'none', then: barrier}
      - {when: tables.is_volatile or tables.access_is_indivisible, then: ordered}
      - {when: has(facts.writes), then: write}
      - {when: tables.can_reorder, then: free}
      - {when: has(facts.reads), then: read}
      - {when: tables.involves_lanes, then: lanes}
      # Its result changes, and it does not say with what: a clock, for one.
      - then: barrier

  writes_initial_state:
    doc: >-
      The call may change system values or inputs. A call that `reads_initial_state` must then
      neither pass it nor be merged across it, even if it is `free` or `can_reorder`.
    type: bool
    safe: true
    used_by: [cse, optimize, schedule]
    rules:
      - {when: tables.has_new_effect, then: true, warning: its `effect` is not classified}
      - {when: tables.writes_new_space, then: true, warning: the space it writes is not classified}
      # They arrive in the driver's registers. A plain store there has a load of its own.
      - then: >-
          has(facts.writes) and facts.writes == 'driver_register' and tables.side_effect != 'none'

  reads_initial_state:
    doc: The result may be a system value or an input.
    type: bool
    safe: true
    used_by: [cse, optimize, schedule]
    rules:
      - {when: not has(dest), then: false}
      - when: has(facts.reads)
        then: "'system_value' in tables.read_modes or 'shader_in' in tables.read_modes"
      - then: has(facts.system_value) or not any(true for s in srcs)

  acquire_modes:
    doc: The modes of the later accesses that must not move above the call.
    type: mode
    safe: all
    used_by: [load-store-vectorize]
    rules:
      - {when: tables.has_new_effect, then: any, warning: its `effect` is not classified}
      # A helper still loads.
      - {when: "tables.side_effect in ['none', 'demote', 'demote_samples']", then: 0}
      - {when: "tables.side_effect in ['emit_vertex', 'end_primitive']", then: shader_out}
      - {when: tables.side_effect != 'barrier' or not has(index.MEMORY_SEMANTICS), then: any}
      - when: "'acquire' in index.MEMORY_SEMANTICS or 'make_visible' in index.MEMORY_SEMANTICS"
        then: tables.fenced_modes
      - then: 0

  release_modes:
    doc: The modes of the earlier accesses that must not move below the call.
    type: mode
    safe: all
    used_by: [load-store-vectorize]
    rules:
      - {when: tables.has_new_effect, then: any, warning: its `effect` is not classified}
      - {when: tables.side_effect == 'none', then: 0}
      - {when: "tables.side_effect in ['emit_vertex', 'end_primitive']", then: shader_out}
      - {when: tables.side_effect != 'barrier' or not has(index.MEMORY_SEMANTICS), then: any}
      - when: "'release' in index.MEMORY_SEMANTICS or 'make_available' in index.MEMORY_SEMANTICS"
        then: tables.fenced_modes
      - then: 0

  fenced_modes:
    doc: The modes that a barrier applies to.
    for: tables.side_effect == 'barrier'
    type: mode
    safe: all
    rules:
      - {when: has(index.MEMORY_SCOPE) and index.MEMORY_SCOPE == 'none', then: 0}
      - {when: has(index.MEMORY_MODES), then: index.MEMORY_MODES}
      - then: any
