"""A game against Li Mu, as words, controls and pictures."""
