-- Where a lobby's message is, to list a server's lobbies and to say when one has closed.
ALTER TABLE lobbies ADD COLUMN guild_id INTEGER;
ALTER TABLE lobbies ADD COLUMN channel_id INTEGER;
ALTER TABLE lobbies ADD COLUMN message_id INTEGER;

-- Somebody whom the opener removed keeps a row, so that they can't join again.
ALTER TABLE lobby_seats ADD COLUMN removed INTEGER NOT NULL DEFAULT 0;

-- Lobbies lapse. Those that are open get a week from the upgrade.
INSERT INTO timers (kind, key, due) SELECT 'lobby', id, strftime('%s', 'now', '+7 days') FROM lobbies;
