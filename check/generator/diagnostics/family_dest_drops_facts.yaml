name: t
facts: {signed: {type: bool, of: source}}
families:
  f:
    variants: {i32: {dest: {facts: {signed: true}}}}
    members:
      dropped: {dest: 1}
      repeated: {dest: {components: 1, facts: {signed: true}}}
      meant: {dest: {components: 1, facts: {signed: null}}}
#> 7:23: warning: this 'dest' replaces the inherited one whole, and so drops 'signed'; repeat such a fact under 'facts' here, or give it as null
#> 5:28: note: the inherited 'dest' is here
