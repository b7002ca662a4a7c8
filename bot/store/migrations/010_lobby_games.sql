-- Any game with seats can have a lobby. Until now, only this one could.
ALTER TABLE lobbies ADD COLUMN game TEXT NOT NULL DEFAULT 'silk-road';
