ALTER TABLE packs ADD COLUMN previous BLOB; -- the contents before the last change, for Undo
