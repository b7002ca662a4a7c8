CREATE TABLE timers (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- new whenever a timer is set, or set again
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    due REAL NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0, -- failures of its handler
    UNIQUE (kind, key)
);
CREATE INDEX timers_by_due ON timers (due);

CREATE TABLE person_settings (
    user_id INTEGER PRIMARY KEY,
    zone TEXT, -- an IANA name
    quiet_from INTEGER, -- minutes after local midnight
    quiet_until INTEGER,
    remind_after INTEGER, -- seconds; null for never
    notices TEXT NOT NULL CHECK (notices IN ('channel', 'dm', 'off'))
);

CREATE TABLE server_settings (
    guild_id INTEGER PRIMARY KEY,
    zone TEXT,
    challenge_role INTEGER,
    absent_after INTEGER NOT NULL -- seconds
);
