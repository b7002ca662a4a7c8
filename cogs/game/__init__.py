"""`/game`: what works for any game."""
