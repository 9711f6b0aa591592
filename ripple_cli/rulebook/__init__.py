"""Finds, reads, merges and checks rules files."""
