-- Notices of a turn that are posted in a channel, to be deleted when that turn is over.
CREATE TABLE turn_messages (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    message_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    PRIMARY KEY (match_id, message_id)
) WITHOUT ROWID;
