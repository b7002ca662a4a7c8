"""Group challenges: their terms, fair play, ranking and seasons, with no Discord."""
