-- A photograph that was sent with a move is kept for as long as its match.
ALTER TABLE face_uses ADD COLUMN match_id INTEGER REFERENCES matches ON DELETE CASCADE;
CREATE INDEX face_uses_by_match ON face_uses (match_id);

-- A log can outlive one of its authors. Their photographs and words go when their data does.
CREATE TRIGGER forget_sent_photographs AFTER DELETE ON face_uploads
WHEN NOT EXISTS (SELECT 1 FROM face_uploads WHERE face = OLD.face)
BEGIN
    DELETE FROM face_uses WHERE face = OLD.face AND match_id IS NOT NULL;
END;

-- A move keeps a person's own words in a field called `remark`, which no rule depends on.
CREATE TRIGGER forget_remarks AFTER UPDATE OF user_id ON log
WHEN NEW.user_id IS NULL AND instr(NEW.entry, CAST('"remark"' AS BLOB))
    AND json_valid(CAST(NEW.entry AS TEXT))
BEGIN
    UPDATE log SET entry = CAST(json_remove(CAST(entry AS TEXT), '$.move.remark') AS BLOB)
    WHERE match_id = NEW.match_id AND number = NEW.number;
END;
