"""Tells which of two answers is the bolder, and finds the facts that are unsafe to forget."""
