"""The rules entries, and finding the one that answers a question. Nothing here needs Discord."""
