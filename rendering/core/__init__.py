"""What the pictures and messages of every game are made from."""
