name: t
families: {f: {axes: {T: [a, b]}, members: {op: [0x6a, 0x7c]}}}
#> 2:49: error: nothing uses this member's values; say what they are, as in facts: {code: "{value}"}, or choose variants by 'only'
