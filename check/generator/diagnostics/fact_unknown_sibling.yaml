name: t
families: {f: {variants: {heap: {}}}}
facts: {on_heap: {type: intrinsic, sibling: hep}}
#> 3:45: error: unknown variant 'hep'; did you mean 'heap'?
