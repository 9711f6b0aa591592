"""Checks a log against its own moves, and answers the questions that people bring to it."""
