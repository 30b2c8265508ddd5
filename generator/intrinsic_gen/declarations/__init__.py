"""Stage 2: reads a database's vocabulary, and names and numbers its intrinsics."""
