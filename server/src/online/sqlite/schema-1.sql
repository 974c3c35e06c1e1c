CREATE TABLE room (
    code TEXT PRIMARY KEY,
    version INTEGER NOT NULL,
    -- Seconds since 1970.
    used_at INTEGER NOT NULL,
    -- A versioned snapshot. NULL once the room is erased, so that its link can say so for a while.
    state TEXT
) STRICT;

CREATE INDEX live_rooms ON room (used_at) WHERE state IS NOT NULL;
