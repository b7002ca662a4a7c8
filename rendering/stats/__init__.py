"""A person's results, as words and a chart."""
