# Frozen: test_fingerprint.py pins this file's digest.
name: bare
intrinsics:
  nop: {}
