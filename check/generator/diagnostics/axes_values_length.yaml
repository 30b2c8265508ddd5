name: t
families: {f: {axes: {T: [a, b]}, members: {op: [1, 2, 3]}}}
#> 2:49: error: this list has 3 values, but needs one for each of a and b, with ~ for any that this member lacks
