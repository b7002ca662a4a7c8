-- The deletions of a person's data that this database has had. A restored backup lacks the later
-- ones, which is how they are found and applied again.
CREATE TABLE deletions (
    id TEXT PRIMARY KEY -- random
) WITHOUT ROWID;
