name: t
flags: {[A]: x}
#> 2:9: error: a key must be text; quote it if the brackets are part of it
