"""The engine that every game plugs into."""
