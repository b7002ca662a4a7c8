"""The solo automa of The Voyages of Marco Polo."""
