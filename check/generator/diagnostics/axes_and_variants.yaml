name: t
families: {f: {axes: {T: [a]}, variants: {b: {}}}}
#> 2:43: error: a family has either 'variants', or 'axes' and a 'template' that make them
