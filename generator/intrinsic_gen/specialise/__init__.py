"""Stage 5: works out every table and check for every intrinsic."""
