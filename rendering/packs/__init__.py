"""Pictures of a player's own cards, while they are being entered."""
