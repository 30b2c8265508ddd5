# What a call does besides accessing memory, and what it therefore stays in order with.
tables:
  side_effect:
    doc: >-
      What the call does besides giving a result and writing memory. An intrinsic without
      CAN_ELIMINATE says why it is kept with the fact `writes` or `effect`.
    type: effect
    rules:
      - {when: has(facts.effect), then: facts.effect}
      - {when: has(facts.writes) or flags.CAN_ELIMINATE, then: none}

  kill:
    doc: >-
      The kind of kill, for one that has both a plain and a conditional form. Other ways of ending
      an invocation show only in `side_effect`, because no pass can rewrite them.
    type: [none, terminate, demote]
    rules:
      - {when: not has(facts.conditional_of) and not has(facts.conditional_form), then: none}
      - {when: tables.side_effect == 'terminate', then: terminate}
      - {when: tables.side_effect == 'demote', then: demote}
      - then: none

  when_true:
    doc: What a conditional call becomes when its condition is true. When false, it does nothing.
    for: has(facts.conditional_of)
    type: intrinsic
    rules:
      - then: facts.conditional_of

  with_condition:
    doc: The form of the call that takes a condition as one more source.
    for: has(facts.conditional_form)
    type: intrinsic
    rules:
      - then: facts.conditional_form

  schedule:
    doc: >-
      What the call stays in order with, besides its sources. `barrier`: all but `free`. `kill`:
      likewise. `lanes`: only those two. `read` and `write`: also accesses to memory that may alias
      theirs, if either one writes. `ordered`: as a `write`, and with every other `ordered` call.
    type: [free, lanes, read, write, ordered, kill, barrier]
    rules:
      - when: tables.side_effect in ['terminate', 'demote', 'demote_samples', 'exit']
        then: kill
      - {when: tables.side_effect != 'none', then: barrier}
      - {when: facts.atomic or tables.is_volatile, then: ordered}
      - {when: "'atomic' in tables.read_access or 'atomic' in tables.write_access", then: ordered}
      - {when: has(facts.writes), then: write}
      - {when: tables.can_reorder, then: free}
      - {when: has(facts.reads), then: read}
      - {when: flags.SUBGROUP or has(facts.lanes), then: lanes}
      # Its result changes, and it does not say with what: a clock, for one.
      - then: barrier

  acquire_modes:
    doc: The modes of the later accesses that must not move above the call.
    type: mode
    rules:
      # A helper still loads.
      - {when: "tables.side_effect in ['none', 'demote', 'demote_samples']", then: 0}
      - {when: "tables.side_effect in ['emit_vertex', 'end_primitive']", then: shader_out}
      - {when: tables.side_effect != 'barrier' or not has(index.MEMORY_SEMANTICS), then: any}
      - {when: "'acquire' in index.MEMORY_SEMANTICS", then: tables.fenced_modes}
      - then: 0

  release_modes:
    doc: The modes of the earlier accesses that must not move below the call.
    type: mode
    rules:
      - {when: tables.side_effect == 'none', then: 0}
      - {when: "tables.side_effect in ['emit_vertex', 'end_primitive']", then: shader_out}
      - {when: tables.side_effect != 'barrier' or not has(index.MEMORY_SEMANTICS), then: any}
      - {when: "'release' in index.MEMORY_SEMANTICS", then: tables.fenced_modes}
      - then: 0

  fenced_modes:
    doc: The modes that a barrier applies to.
    for: tables.side_effect == 'barrier'
    type: mode
    rules:
      - {when: has(index.MEMORY_SCOPE) and index.MEMORY_SCOPE == 'none', then: 0}
      - {when: has(index.MEMORY_MODES), then: index.MEMORY_MODES}
      - then: any
