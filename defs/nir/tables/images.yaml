# What lower-images turns an operation on an image variable into. A member of the `image` family
# becomes its sibling, and has these facts without stating them. An operation outside the family may
# state them, or else stays as it is.
facts:
  indexed_form:
    type: intrinsic
    sibling: index
    doc: The same image operation, naming its image by a number.
  bindless_form:
    type: intrinsic
    sibling: bindless
    doc: The same image operation, naming its image by a handle.

tables:
  image_by_index:
    doc: The form of an operation on an image variable that takes the image's number.
    for: has(facts.image_form) and facts.image_form == 'deref' and has(facts.indexed_form)
    type: intrinsic
    used_by: [lower-images]
    rules:
      - then: facts.indexed_form

  image_by_handle:
    doc: The form of an operation on an image variable that takes a handle.
    for: has(facts.image_form) and facts.image_form == 'deref' and has(facts.bindless_form)
    type: intrinsic
    used_by: [lower-images]
    rules:
      - then: facts.bindless_form

checks:
  image_forms_are_as_named:
    for: has(facts.image_form)
    require: >-
      (not has(facts.indexed_form) or has(facts.indexed_form.facts.image_form) and
       facts.indexed_form.facts.image_form == 'index') and
      (not has(facts.bindless_form) or has(facts.bindless_form.facts.image_form) and
       facts.bindless_form.facts.image_form == 'bindless')
    message: "`indexed_form` and `bindless_form` must name image operations of those forms"
