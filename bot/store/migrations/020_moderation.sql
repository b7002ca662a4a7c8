-- A moderator's public reason. While it is set, the players can't resume the match.
ALTER TABLE matches ADD COLUMN closed_for TEXT;
CREATE INDEX matches_by_server ON matches (guild_id, status);
-- The channels and categories to which a server confines public play.
CREATE TABLE play_channels (
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, channel_id)
) WITHOUT ROWID;
