"""What a host needs around the bot: the lock, backups, logs, health, limits and checks."""
