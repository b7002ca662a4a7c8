"""Silk Road, refereed in full."""
