# The least that a database can be.
format: 1
name: empty
