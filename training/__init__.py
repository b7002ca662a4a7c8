"""Teaches Silk Road's expert trader by self-play: `python -m training`."""
