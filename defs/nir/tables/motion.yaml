# Whether a call may be deleted, merged with an equal one, moved, or run where it was not reached.
tables:
  can_eliminate:
    doc: The call may be deleted when nothing uses its result.
    type: bool
    rules:
      - then: flags.CAN_ELIMINATE and not tables.is_volatile

  can_reorder:
    doc: The call gives the same result wherever it runs, so only its sources hold it in place.
    type: bool
    rules:
      - {when: tables.is_volatile, then: false}
      - {when: flags.CAN_ELIMINATE and flags.CAN_REORDER, then: true}
      # No qualifier can make a side effect movable.
      - {when: has(facts.writes) or tables.side_effect != 'none' or not has(dest), then: false}
      - {when: "'can_reorder' in tables.read_access", then: true}
      # Not system values: a deref's mode does not tell the helper flag from the constant ones.
      - when: tables.variable_access == 'load'
        then: src.deref.modes in ['uniform', 'shader_in', 'ubo', 'constant']
      - then: false

  can_speculate:
    doc: The call may also run on paths that did not reach it, without faulting.
    type: bool
    rules:
      - {when: has(index.ACCESS) and 'can_speculate' not in index.ACCESS, then: false}
      # The same for qualifiers in an index of the database's own.
      - when: not has(index.ACCESS) and 'can_reorder' in tables.read_access
        then: tables.can_reorder and 'can_speculate' in tables.read_access
      - then: tables.can_reorder

  can_cse:
    doc: The call may be replaced by an equal one that dominates it.
    type: bool
    rules:
      # Repeating a kill changes nothing.
      - {when: tables.kill != 'none', then: true}
      # The earlier derivative had at least the lanes that the later one has.
      - when: has(facts.lanes) and facts.lanes in ['derivative', 'fine_derivative']
        then: flags.CAN_ELIMINATE and not has(facts.reads)
      - then: tables.can_reorder

  flatten:
    doc: >-
      What lets the call leave an arm of an `if` that becomes a select. `free`: nothing is needed.
      `load`: nothing, if it is direct or indirect loads are allowed. `kill` and `masked`: the
      branch condition must be ANDed into its condition source, which a plain kill gets by taking
      its conditional form.
    type: [never, free, load, kill, masked]
    rules:
      - {when: tables.kill != 'none', then: kill}
      - {when: not tables.can_eliminate, then: never}

      # Lanes that did not take the branch now take part.
      - {when: has(facts.lanes) and has(facts.reads), then: never}
      - {when: has(facts.lanes) and has(src.condition), then: masked}
      - {when: has(facts.lanes) and facts.lanes == 'active', then: never}
      - {when: has(index.FETCH_INACTIVE) and not index.FETCH_INACTIVE, then: never}
      - {when: has(facts.lanes), then: free}
      - {when: flags.SUBGROUP, then: never}

      # Its sources must be uniform, and it may be the branch that made them so.
      - when: has(facts.varies) and facts.varies == 'never' and not all(s.constant for s in srcs)
        then: never

      # These variables are always backed by something, whatever the index.
      - when: >-
          tables.variable_access == 'load' and
          (src.deref.modes in ['shader_in', 'uniform', 'image'] or
           src.deref.modes == 'push_const' and src.deref.constant)
        then: load
      - {when: not tables.can_speculate, then: never}
      - {when: has(facts.reads), then: load}
      - then: free
