"""Goes once bot/client.py no longer makes one."""


class Reader:
    """Unused."""
