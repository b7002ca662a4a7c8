"""`/challenge`: a channel's members each play the same solo game, and compare."""
