name: t
intrinsics:
  op:
    doc: !x y
#> 4:10: error: YAML reads '!' as a tag, and tags are not allowed; to negate, write 'not'; to keep it as text, quote the value
