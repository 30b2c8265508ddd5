# The intrinsics of NIR, Mesa's shader IR, in every release from 25.0 to 26.1.6.
#
# Names and signatures are Mesa's; nir/releases.yaml says what happens where releases disagree. The
# facts, and the rules that turn them into tables, are this project's; docs/catalogue/catalogue.md
# explains them. To add an intrinsic, start from docs/catalogue/adding-an-intrinsic.md.
format: 1
name: nir
prefix: intr
interface: full            # adds spellings, printing and parsing to the generated code

include:
  - nir/*.yaml             # the vocabulary: flags, indices, roles, facts, context, families
  - nir/types/*.yaml       # what indices, facts and context values can hold
  - nir/intrinsics/*.yaml  # one file a subject
  - nir/vendors/*.yaml     # intrinsics that belong to one driver
  - nir/tables/*.yaml      # what passes ask, derived from the facts
  - nir/checks/*.yaml      # what a definition or a call must satisfy
