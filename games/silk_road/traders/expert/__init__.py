"""The expert trader: a small network, which `training/` taught by self-play."""
