name: t
types: {order: {enum: [early]}}
tables: {order: {type: [free, fixed], rules: [then: free]}}
#> 3:10: error: the list of table 'order' makes a type of that name, and there is one already; write 'type: order' to use it, or rename either
#> 2:9: note: type 'order' is defined here
