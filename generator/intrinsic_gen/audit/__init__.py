"""`intrinsic-gen audit`: compares the lists that a compiler keeps by hand with a database.

`scanning` finds the lists, `comments` what their authors say of them, and `survey` puts both beside
the database. Each of `check`, `new`, `explain` and `missing` turns a survey into `findings`, which
`formats` writes. Throughout, a set of intrinsics is an integer with one bit for each.
"""
