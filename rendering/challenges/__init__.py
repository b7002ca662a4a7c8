"""Challenges as words, screens and pictures."""
