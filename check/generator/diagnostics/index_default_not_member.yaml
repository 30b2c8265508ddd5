name: t
types:
  kind: {enum: {i32: 0x7f, i64: 0x7e}}
  packed: {fields: {of: {offset: 0, width: 8, type: kind}}}
indices:
  TYPE: {type: kind}
  PACKED: {type: packed}
  GIVEN: {type: kind, default: i32}
  MUST_BE_SET: {type: kind, default: null}
#> 6:3: warning: index 'TYPE' defaults to 0, which is no member of 'kind', so a call that leaves it unset is invalid; give it a 'default', or 'default: null' if that is meant
#> 7:3: warning: index 'PACKED' defaults to 0, which is no member of 'kind', so a call that leaves it unset is invalid; give it a 'default', or 'default: null' if that is meant
