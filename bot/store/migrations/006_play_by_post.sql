ALTER TABLE matches ADD COLUMN paused INTEGER NOT NULL DEFAULT 0;
ALTER TABLE consents ADD COLUMN at REAL NOT NULL DEFAULT 0;
ALTER TABLE person_settings ADD COLUMN solo_reminders INTEGER NOT NULL DEFAULT 0;

-- A row lasts for as long as a match waits on that person.
CREATE TABLE turns (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    since REAL NOT NULL,
    told_at REAL, -- null while the notice is still to be given
    snoozed_until REAL,
    reminded INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (match_id, user_id)
) WITHOUT ROWID;
CREATE INDEX turns_by_user ON turns (user_id);

-- People whose seats any volunteer may take.
CREATE TABLE vacancies (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    by_choice INTEGER NOT NULL,
    PRIMARY KEY (match_id, user_id)
) WITHOUT ROWID;

CREATE TABLE handovers (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id INTEGER NOT NULL, -- who left it
    moves INTEGER NOT NULL -- how many stood then
);
CREATE INDEX handovers_by_match ON handovers (match_id);
