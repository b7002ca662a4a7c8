-- A series whose host chose no pack takes the game's default anew for each repeat. The hashes are
-- those of release 0.1.0's default packs.
ALTER TABLE challenges ADD COLUMN default_pack INTEGER NOT NULL DEFAULT 0;
UPDATE challenges SET default_pack = pack IN (
    '8659f4bf75524b3d85635a7e7a14a01c756b020cb26306c6eb02bc5db45d28be',
    '40be9ba3bdc61f920f54bea81da9b49129f58d53baf70256e249bb8da65419e2',
    '58529fab5f17e85b50f0141f2f63e337a0933a6c2bf27daa6dabcca42cc70153'
);

-- Its player gave up their place, to undo or correct freely.
ALTER TABLE challenge_attempts ADD COLUMN unranked INTEGER NOT NULL DEFAULT 0;
