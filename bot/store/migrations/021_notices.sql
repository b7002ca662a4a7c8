ALTER TABLE person_settings ADD COLUMN away_until REAL;
-- The seat's player has left the server, or deleted their data.
ALTER TABLE vacancies ADD COLUMN gone INTEGER NOT NULL DEFAULT 0;
UPDATE vacancies SET gone = user_id < 0;

-- One that has ended stays until those whom it concerns have been told.
CREATE TABLE requests (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, since notices carry it
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    proposal TEXT NOT NULL, -- the id of its Agree button
    user_id INTEGER NOT NULL, -- who asks
    message_id INTEGER, -- where it is posted in the match's channel
    outcome TEXT CHECK (outcome IN ('agreed', 'refused', 'overtaken')),
    refusing_seat INTEGER
);
CREATE INDEX requests_by_match ON requests (match_id);
INSERT INTO requests (match_id, proposal, user_id)
SELECT match_id, proposal, user_id
FROM (SELECT match_id, proposal, user_id, min(at) FROM consents GROUP BY match_id, proposal);

ALTER TABLE consents RENAME TO old_consents;
CREATE TABLE consents (
    request_id INTEGER NOT NULL REFERENCES requests ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (request_id, user_id)
) WITHOUT ROWID;
INSERT OR IGNORE INTO consents
SELECT id, old.user_id, at FROM old_consents AS old JOIN requests USING (match_id, proposal);
DROP TABLE old_consents;

-- A row lasts for as long as its topic is true of the match, so nobody is told twice.
CREATE TABLE notices (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    topic TEXT NOT NULL,
    since REAL NOT NULL,
    told_at REAL, -- null while the notice is still to be given
    snoozed_until REAL,
    reminded INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (match_id, user_id, topic)
) WITHOUT ROWID;
CREATE INDEX notices_by_user ON notices (user_id);
INSERT INTO notices
SELECT match_id, user_id, 'turn', since, told_at, snoozed_until, reminded FROM turns;
DROP TABLE turns;

-- What was decided before the upgrade isn't news.
INSERT OR IGNORE INTO notices (match_id, user_id, topic, since, told_at)
SELECT id, user_id,
    CASE status WHEN 'open' THEN 'paused' WHEN 'abandoned' THEN 'abandoned'
        ELSE 'finished:' || CAST(result AS TEXT) END,
    moved_at, moved_at
FROM matches JOIN seats ON id = match_id
WHERE user_id > 0 AND (paused OR status != 'open') AND id IN (
    SELECT match_id FROM seats GROUP BY match_id HAVING count(DISTINCT user_id) > 1
    UNION SELECT match_id FROM handovers
);
INSERT INTO notices (match_id, user_id, topic, since, told_at)
SELECT match_id, user_id, 'unseated', 0, 0 FROM handovers WHERE user_id > 0 GROUP BY 1, 2;

-- A match now has one timer, which works out what is due when it first rings.
DELETE FROM timers WHERE kind = 'turn';
INSERT INTO timers (kind, key, due)
SELECT 'notices', match_id, 0 FROM (
    SELECT match_id FROM notices WHERE topic = 'turn'
    UNION SELECT match_id FROM requests
    UNION SELECT match_id FROM vacancies
);
