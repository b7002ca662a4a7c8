"""Changes to the database, as SQL or as a Python `migrate(db)`, run in order of number."""
