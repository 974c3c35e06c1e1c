-- A room's `version` is now that of its snapshot, and its steps lead on from there.
CREATE TABLE step (
    code TEXT NOT NULL,
    -- The room's, after this step.
    version INTEGER NOT NULL,
    taken_at INTEGER NOT NULL,
    step TEXT NOT NULL,
    PRIMARY KEY (code, version)
) STRICT, WITHOUT ROWID;
