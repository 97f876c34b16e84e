-- Format 2, of version 0.2.0. docs/log.md describes every column.

-- Branches. Format 1 could only replace a conversation's last turn, so a user's message follows the
-- last one that was kept, and any other follows the one before it.
ALTER TABLE messages ADD parent INTEGER REFERENCES messages;
UPDATE messages SET parent = (
    SELECT max(id) FROM messages AS earlier
    WHERE earlier.conversation = messages.conversation AND earlier.id < messages.id
        AND (messages.role != 'user' OR NOT earlier.retracted));

ALTER TABLE conversations ADD sampling TEXT;
ALTER TABLE conversations ADD prompt TEXT;

CREATE TABLE summaries (
    message INTEGER PRIMARY KEY REFERENCES messages,
    conversation INTEGER NOT NULL REFERENCES conversations,
    time INTEGER NOT NULL,
    text TEXT NOT NULL
);

CREATE TABLE memories (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    time INTEGER NOT NULL,
    character TEXT,
    text TEXT NOT NULL
);

-- Workspaces that the user trusts for good, each with one server.
CREATE TABLE trust (
    workspace TEXT NOT NULL,
    origin TEXT NOT NULL,
    time INTEGER NOT NULL,
    PRIMARY KEY (workspace, origin)
) WITHOUT ROWID;
