# Where Mesa's releases disagree about an intrinsic.
#
# The catalogue began as the snapshot: commit d8e524cd6bb, from between 25.3 and 26.0. Its numbers
# and slots are the snapshot's and never move, so what another release has is added to them:
#
#   - An index goes after the snapshot's, which `snapshot_indices` counts.
#   - A source at the end is `optional`, and a result may have any release's bit sizes.
#   - Any other change of operands is a second intrinsic, which states `signature_of`.
facts:
  snapshot_indices:
    type: uint8
    doc: How many of its indices it has in the snapshot. Other releases have those after them.
  signature_of:
    type: intrinsic
    doc: Mesa knows it by that intrinsic's name, in the releases that give it these operands.
  other_signature:
    type: intrinsic
    doc: The intrinsic that is `signature_of` this one.

tables:
  num_printed_indices:
    doc: How many indices a dump always shows. The rest are not in every release's dumps.
    for: has(facts.snapshot_indices)
    type: uint8
    rules:
      - then: facts.snapshot_indices

  other_signature:
    doc: What a dump means by this name when the call's operands do not fit this intrinsic.
    for: has(facts.other_signature)
    type: intrinsic
    rules:
      - then: facts.other_signature

  printed_as:
    doc: The intrinsic whose name a dump shows for this one.
    for: has(facts.signature_of)
    type: intrinsic
    rules:
      - then: facts.signature_of

checks:
  signatures_are_paired:
    for: has(facts.signature_of)
    require: has(facts.signature_of.facts.other_signature)
    message: the intrinsic that `signature_of` names must state `other_signature`
