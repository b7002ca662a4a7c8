"""Playing stored matches: the rules on one side, the store on the other, and no Discord."""
