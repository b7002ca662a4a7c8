CREATE TABLE rulebooks (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, since old buttons carry it
    user_id INTEGER NOT NULL, -- who added it
    guild_id INTEGER, -- set if it is for a whole server
    game TEXT NOT NULL, -- the id of our rules, or any other game's name as it was typed
    name TEXT NOT NULL,
    pages INTEGER NOT NULL,
    hash TEXT NOT NULL, -- of the PDF
    bytes INTEGER NOT NULL -- of its pictures
);
CREATE INDEX rulebooks_by_user ON rulebooks (user_id);
CREATE INDEX rulebooks_by_guild ON rulebooks (guild_id);

CREATE TABLE rulebook_passages (
    book_id INTEGER NOT NULL REFERENCES rulebooks ON DELETE CASCADE,
    number INTEGER NOT NULL,
    page INTEGER NOT NULL,
    text TEXT NOT NULL,
    terms TEXT NOT NULL,
    picture BLOB NOT NULL, -- last, so that reading the text doesn't read it
    PRIMARY KEY (book_id, number)
);
