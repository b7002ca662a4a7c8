"""A game for two with the two-player bot, as words, controls and pictures."""
