"""The solo automa of Grand Austria Hotel, as a public helper app reports it."""
