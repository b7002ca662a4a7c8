-- A match pins its pack by content, so editing a pack never changes a game.
CREATE TABLE pinned_packs (
    hash TEXT PRIMARY KEY,
    body BLOB NOT NULL
);

-- Pictures of cards, which packs name by SHA-256.
CREATE TABLE faces (
    hash TEXT PRIMARY KEY,
    image BLOB NOT NULL
);

CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, since old buttons carry it
    game TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    options BLOB NOT NULL,
    pack TEXT NOT NULL REFERENCES pinned_packs,
    seed INTEGER NOT NULL,
    imported INTEGER NOT NULL,
    guild_id INTEGER,
    channel_id INTEGER NOT NULL,
    private INTEGER NOT NULL, -- played by replies that only its player sees
    message_id INTEGER, -- the latest announcement
    status TEXT NOT NULL CHECK (status IN ('open', 'finished', 'abandoned')),
    result BLOB,
    entries INTEGER NOT NULL, -- the length of the log
    position INTEGER NOT NULL, -- counts the entries that everybody saw; buttons carry it
    announced INTEGER NOT NULL, -- the last entry that was announced; the setup is 0
    attempts INTEGER NOT NULL DEFAULT 0, -- failed deliveries of what is owed
    retry_at REAL NOT NULL DEFAULT 0,
    created_at REAL NOT NULL,
    moved_at REAL NOT NULL,
    recency INTEGER NOT NULL, -- orders matches by their last move, whatever the clock does
    snapshot BLOB NOT NULL -- the state after the whole log; only a cache
);
CREATE INDEX matches_by_recency ON matches (recency);
CREATE INDEX matches_by_channel ON matches (channel_id, recency);
CREATE INDEX matches_owed ON matches (retry_at) WHERE announced < entries;

CREATE TABLE seats (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    computer TEXT, -- its level, if a computer has the seat
    waiting INTEGER NOT NULL,
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_user ON seats (user_id);

CREATE TABLE log (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    user_id INTEGER,
    at REAL NOT NULL,
    entry BLOB NOT NULL,
    PRIMARY KEY (match_id, number)
) WITHOUT ROWID;

CREATE TABLE consents (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    position INTEGER NOT NULL,
    proposal TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (match_id, position, proposal, user_id)
) WITHOUT ROWID;

CREATE TABLE remembered (
    user_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    value BLOB NOT NULL,
    PRIMARY KEY (user_id, key)
) WITHOUT ROWID;
