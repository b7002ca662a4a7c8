CREATE TABLE packs (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, since old buttons carry it
    user_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    revision INTEGER NOT NULL, -- buttons that name an entry by its place carry it
    contents BLOB NOT NULL -- only the parts that were entered
);
CREATE INDEX packs_by_user ON packs (user_id);

CREATE TABLE pack_shares (
    guild_id INTEGER NOT NULL,
    pack_id INTEGER NOT NULL REFERENCES packs ON DELETE CASCADE,
    PRIMARY KEY (guild_id, pack_id)
) WITHOUT ROWID;
CREATE INDEX pack_shares_by_pack ON pack_shares (pack_id);

-- Pictures that await confirmation, and forms that were refused.
CREATE TABLE pack_drafts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    created_at REAL NOT NULL,
    body BLOB NOT NULL
);

-- A face is kept for as long as a pack, a draft or a pinned pack names it.
CREATE TABLE face_uses (
    face TEXT NOT NULL,
    pack_id INTEGER REFERENCES packs ON DELETE CASCADE,
    draft_id INTEGER REFERENCES pack_drafts ON DELETE CASCADE,
    pinned TEXT REFERENCES pinned_packs ON DELETE CASCADE
);
CREATE INDEX face_uses_by_face ON face_uses (face);
CREATE INDEX face_uses_by_pack ON face_uses (pack_id);
CREATE INDEX face_uses_by_draft ON face_uses (draft_id);
CREATE INDEX face_uses_by_pin ON face_uses (pinned);

CREATE TRIGGER forget_unused_face AFTER DELETE ON face_uses
WHEN NOT EXISTS (SELECT 1 FROM face_uses WHERE face = OLD.face)
BEGIN
    DELETE FROM faces WHERE hash = OLD.face;
END;

-- Whose storage a face counts against.
CREATE TABLE face_uploads (
    user_id INTEGER NOT NULL,
    face TEXT NOT NULL REFERENCES faces ON DELETE CASCADE,
    PRIMARY KEY (user_id, face)
) WITHOUT ROWID;
CREATE INDEX face_uploads_by_face ON face_uploads (face);
