# Mesa's four flags. Anything finer is a fact.
flags:
  CAN_ELIMINATE: May be deleted when nothing uses its result.
  CAN_REORDER: Gives the same result for the same operands wherever it runs.
  SUBGROUP: Involves other invocations of the subgroup.
  QUADGROUP: Involves only the invocations of its own 2x2 quad. Comes with SUBGROUP.
