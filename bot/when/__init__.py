"""Durations, dates and time zones as people type them. What can't be read is a `Refusal`."""
