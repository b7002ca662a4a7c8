"""The two-player bot, which takes the third place in a game for two."""
