"""Discord only: each cog parses, calls a service and presents."""
