"""Views and events in, pictures and words out."""
