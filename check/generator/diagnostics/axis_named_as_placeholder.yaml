name: t
families: {f: {axes: {member: [a]}}}
#> 2:23: error: {member} is a placeholder already; give the axis another name
