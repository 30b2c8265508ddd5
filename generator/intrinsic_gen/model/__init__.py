"""What the stages build and the targets read. It imports nothing from the rest."""
