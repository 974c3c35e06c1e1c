-- Times are whole seconds since 1970, UTC.
CREATE TABLE feedback (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    reference   TEXT NOT NULL UNIQUE,
    received_at INTEGER NOT NULL,
    name        TEXT NOT NULL,
    email       TEXT NOT NULL,
    message     TEXT NOT NULL,
    -- The address with its case and any +tag removed: one inbox, however it is spelled.
    inbox       TEXT NOT NULL
) STRICT;
CREATE INDEX feedback_by_inbox ON feedback (inbox, received_at);
CREATE INDEX feedback_by_time ON feedback (received_at);

CREATE TABLE mail (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    feedback_id INTEGER NOT NULL REFERENCES feedback ON DELETE CASCADE,
    kind        TEXT NOT NULL CHECK (kind IN ('owner', 'receipt')),
    state       TEXT NOT NULL DEFAULT 'pending' CHECK (state IN ('pending', 'sent', 'failed')),
    attempts    INTEGER NOT NULL DEFAULT 0,
    first_tried INTEGER,
    due_at      INTEGER NOT NULL,
    last_error  TEXT,
    UNIQUE (feedback_id, kind)
) STRICT;
CREATE INDEX mail_by_state ON mail (kind, state, due_at);
