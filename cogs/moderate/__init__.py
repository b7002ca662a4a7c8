"""What members with Manage Server can do about other people's games and shared content."""
