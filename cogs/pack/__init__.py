"""`/pack`: the player's own cards."""
