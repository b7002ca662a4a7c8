"""What every cog uses to answer an interaction."""
