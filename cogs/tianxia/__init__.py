"""Tianxia in Discord: its commands, and the buttons that need more than a move."""
