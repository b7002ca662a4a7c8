"""Grand Austria Hotel in chat."""
