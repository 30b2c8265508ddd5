"""Stage 1: turns files into trees of nodes that know their places, and reports mistakes."""
