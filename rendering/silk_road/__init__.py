"""Pictures and words for Silk Road."""
