-- Somebody who deletes their data has still seen an open challenge's cards, so a mark that can't
-- be read back keeps their next attempt from being ranked.
CREATE TABLE challenge_leavers (
    challenge_id INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
    mark BLOB NOT NULL,
    PRIMARY KEY (challenge_id, mark)
) WITHOUT ROWID;

CREATE TRIGGER forget_challenge_leavers AFTER UPDATE OF closed_at ON challenges
WHEN NEW.closed_at IS NOT NULL
BEGIN
    DELETE FROM challenge_leavers WHERE challenge_id = NEW.id;
END;
