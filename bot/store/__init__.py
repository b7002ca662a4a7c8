"""All of the SQL. Each function takes a connection, and `Database` runs it off the loop."""
