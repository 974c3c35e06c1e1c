-- A room is its snapshot in `state`, and then its last `tail` steps.
ALTER TABLE room ADD tail BIGINT NOT NULL DEFAULT 0;

-- A move updates its room's row, and mustn't copy a large snapshot along with it.
ALTER TABLE room ALTER state SET STORAGE EXTENDED, SET (toast_tuple_target = 256, fillfactor = 50);

CREATE TABLE step (
    code    TEXT NOT NULL REFERENCES room ON DELETE CASCADE,
    -- The room's, after this step.
    version BIGINT NOT NULL,
    step    TEXT NOT NULL,
    PRIMARY KEY (code, version)
);
