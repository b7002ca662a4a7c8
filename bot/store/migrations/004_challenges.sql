CREATE TABLE challenges (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, since old buttons carry it
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    difficulty TEXT NOT NULL,
    forecast INTEGER NOT NULL,
    undo TEXT NOT NULL,
    pack TEXT NOT NULL REFERENCES pinned_packs,
    repeat TEXT,
    zone TEXT NOT NULL, -- whose wall clock the repeats and the seasons keep
    anchor REAL NOT NULL, -- the series' first closing time
    options BLOB NOT NULL,
    seed INTEGER NOT NULL,
    salt TEXT NOT NULL,
    closes_at REAL NOT NULL,
    closed_at REAL,
    season TEXT, -- set at the close
    follows INTEGER UNIQUE REFERENCES challenges
);
CREATE INDEX challenges_by_channel ON challenges (channel_id);

-- A challenge's two public messages. One is owed until it has an id.
CREATE TABLE challenge_posts (
    challenge_id INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
    kind TEXT NOT NULL CHECK (kind IN ('announcement', 'results')),
    tried_at REAL, -- of the first try, which may have arrived even if it seemed to fail
    message_id INTEGER,
    PRIMARY KEY (challenge_id, kind)
) WITHOUT ROWID;

-- Only a person's attempt number 1 is ranked.
CREATE TABLE challenge_attempts (
    challenge_id INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    match_id INTEGER UNIQUE REFERENCES matches ON DELETE SET NULL,
    name TEXT NOT NULL,
    handle TEXT NOT NULL, -- the account's name, which any font can draw
    undos INTEGER NOT NULL DEFAULT 0,
    corrections INTEGER NOT NULL DEFAULT 0,
    finished_at REAL, -- before the close, or never
    score INTEGER,
    margin INTEGER,
    struck TEXT, -- a moderator's reason
    PRIMARY KEY (challenge_id, user_id, number)
) WITHOUT ROWID;
CREATE INDEX challenge_attempts_by_user ON challenge_attempts (user_id);
