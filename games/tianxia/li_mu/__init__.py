"""Li Mu, the solo opponent."""
