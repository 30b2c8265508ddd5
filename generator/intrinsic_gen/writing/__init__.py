"""Puts generated files on disk, and tells the build what they depend on."""
