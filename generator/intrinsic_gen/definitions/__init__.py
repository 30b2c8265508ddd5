"""Stage 4: builds each intrinsic from its layers, and compiles the tables and checks."""
