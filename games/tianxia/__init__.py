"""Tianxia's two opponents: Li Mu, and the bot that joins two people."""
