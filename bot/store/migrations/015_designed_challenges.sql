-- What the host designed, as JSON. Earlier challenges keep the ties that they opened with.
ALTER TABLE challenges ADD COLUMN design TEXT NOT NULL DEFAULT '{"plain_ties":true}';

-- How many changes a posted message doesn't show yet.
ALTER TABLE challenge_posts ADD COLUMN outdated INTEGER NOT NULL DEFAULT 0;

ALTER TABLE challenge_attempts ADD COLUMN won INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenge_attempts ADD COLUMN confirmed INTEGER NOT NULL DEFAULT 0;
-- JSON: the other numbers and facts that the design ranks or checks, by name.
ALTER TABLE challenge_attempts ADD COLUMN numbers TEXT NOT NULL DEFAULT '{}';
UPDATE challenge_attempts SET confirmed = 1, won = coalesce(margin > 0 OR margin = 0 AND EXISTS (
    SELECT 1 FROM matches WHERE id = match_id AND instr(CAST(result AS TEXT), '"winners":[0')
), 0) WHERE finished_at IS NOT NULL;

-- Every change to a result. One that isn't done waits for a host to press its button.
CREATE TABLE challenge_rulings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    challenge_id INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
    user_id INTEGER NOT NULL, -- whose result
    kind TEXT NOT NULL CHECK (kind IN ('amend', 'strike', 'restore')),
    reason TEXT NOT NULL,
    at REAL NOT NULL,
    what TEXT NOT NULL,
    new INTEGER NOT NULL,
    old INTEGER,
    done INTEGER NOT NULL
);
CREATE INDEX challenge_rulings_by_challenge ON challenge_rulings (challenge_id);

-- An entrant's proof or, with no challenge, a host's picture, which designs name by its id.
CREATE TABLE challenge_photos (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    challenge_id INTEGER REFERENCES challenges ON DELETE CASCADE,
    image BLOB NOT NULL,
    UNIQUE (challenge_id, user_id)
);

-- A challenge that its host is still designing.
CREATE TABLE challenge_drafts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL UNIQUE,
    body TEXT NOT NULL
);

-- Short messages that are still to be sent.
CREATE TABLE challenge_notices (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    challenge_id INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
    user_id INTEGER, -- whom it is about
    direct INTEGER NOT NULL, -- it is for that person, and not for the channel
    text TEXT NOT NULL,
    label TEXT NOT NULL,
    target TEXT NOT NULL -- its button's id
);

-- Whom the bot gave a winner's role. Discord lists a role's members only to privileged bots.
CREATE TABLE challenge_winners (
    role INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (role, user_id)
) WITHOUT ROWID;
