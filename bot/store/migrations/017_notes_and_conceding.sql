-- A player's private words and photographs, kept with a game.
CREATE TABLE game_notes (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, since old lists carry it
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    at REAL NOT NULL,
    text TEXT NOT NULL,
    photo BLOB
);
CREATE INDEX game_notes_by_user ON game_notes (user_id, match_id);
CREATE INDEX game_notes_by_match ON game_notes (match_id);

-- The seat that gave up. The match's result is then a loss that its log doesn't reach.
ALTER TABLE matches ADD COLUMN conceded INTEGER;
