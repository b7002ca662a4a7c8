-- The first log entry that the live message tells of. Null if it tells only of the latest.
ALTER TABLE matches ADD COLUMN live_from INTEGER;
-- The channel above the thread that a match is in.
ALTER TABLE matches ADD COLUMN parent_id INTEGER;
ALTER TABLE person_settings ADD COLUMN quiet INTEGER NOT NULL DEFAULT 0;

-- The outbox now finds the computers that are due, with no timer.
CREATE INDEX seats_thinking ON seats (match_id) WHERE waiting AND computer IS NOT NULL;
DELETE FROM timers WHERE kind = 'computers';
