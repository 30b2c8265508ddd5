"""`python3 -m intrinsic_gen` is `intrinsic-gen`."""

from .cli import main

main()
