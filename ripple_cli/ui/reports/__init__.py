"""Verdicts and analysis as text."""
