# What the text form of the reference IR needs to know about an intrinsic.
tables:
  swizzle_spelling:
    doc: >-
      How SWIZZLE_MASK is written: as a digit for each lane of a quad, or as the masks that are
      applied to a lane's number.
    for: has(index.SWIZZLE_MASK)
    type: [masks, quad]
    rules:
      - {when: flags.QUADGROUP, then: quad}
      - then: masks
