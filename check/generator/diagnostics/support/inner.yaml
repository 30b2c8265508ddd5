intrinsics:
  op: {flags: [PURE]}
