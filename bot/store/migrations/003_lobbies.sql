-- A lobby lasts until its game begins, or its last person leaves.
CREATE TABLE lobbies (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, since old buttons carry it
    pack BLOB NOT NULL, -- as it was when the lobby opened
    created_at REAL NOT NULL
);

CREATE TABLE lobby_seats (
    lobby_id INTEGER NOT NULL REFERENCES lobbies ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    computer TEXT,
    PRIMARY KEY (lobby_id, seat)
) WITHOUT ROWID;
