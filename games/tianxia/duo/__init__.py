"""The bot that takes the third place in a game for two."""
