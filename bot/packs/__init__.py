"""The player's own cards, maps and numbers: reading, checking, keeping and writing them."""
