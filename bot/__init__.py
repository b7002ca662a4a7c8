"""The client, settings, command line, services and store."""
