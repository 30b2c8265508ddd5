name: t
families:
  f:
    axes: {T: [a]}
    template: {name: "{member}_{S}"}
    members: {op: {}}
#> 5:32: error: nothing fills the placeholder {S}; here there are {member}, {variant}, {T} and {spelling}
