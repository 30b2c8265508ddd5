name: t
facts:
  signed: {type: bool, of: source, required: true}
#> 3:46: error: 'required' is not for a fact of a source; write a check such as all(has(s.signed) for s in srcs)
