-- Format 2, of version 0.2.0. docs/log.md describes every column.

-- Branches. Format 1 could only replace a conversation's last turn, so a user's message follows the
-- last one that was kept, and any other follows the one before it.
ALTER TABLE messages ADD parent INTEGER REFERENCES messages;
UPDATE messages SET parent = (
    SELECT max(id) FROM messages AS earlier
    WHERE earlier.conversation = messages.conversation AND earlier.id < messages.id
        AND (messages.role != 'user' OR NOT earlier.retracted));

CREATE TABLE prompts (
    id INTEGER PRIMARY KEY,
    file TEXT,
    text TEXT
);
ALTER TABLE conversations ADD prompt INTEGER REFERENCES prompts;
ALTER TABLE conversations ADD sampling TEXT;

CREATE TABLE summaries (
    message INTEGER PRIMARY KEY REFERENCES messages,
    conversation INTEGER NOT NULL REFERENCES conversations,
    time INTEGER NOT NULL,
    text TEXT NOT NULL
);

CREATE TABLE memories (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    time INTEGER NOT NULL,
    verdict INTEGER REFERENCES verdicts,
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

-- The proxy's clients, and how often the guards interrupt. Format 1 tells that only in its reasons.
ALTER TABLE verdicts ADD client TEXT;
ALTER TABLE verdicts ADD was_asked INTEGER NOT NULL DEFAULT 0;
ALTER TABLE verdicts ADD judge_requests INTEGER NOT NULL DEFAULT 0;
UPDATE verdicts SET was_asked = 1 WHERE reason LIKE 'you said no%' AND outcome = 'declined'
    OR reason LIKE 'you allowed %' AND reason != 'you allowed this for the conversation';
UPDATE verdicts SET judge_requests = 1 WHERE guard = 'leak' AND reason LIKE '% the judge%';
CREATE INDEX verdicts_that_interrupt ON verdicts (time)
    WHERE was_asked OR judge_requests OR client IS NOT NULL;

CREATE TABLE turns (
    time INTEGER NOT NULL,
    model TEXT,
    client TEXT
);
INSERT INTO turns (time, model) SELECT time, model FROM messages AS reply
    WHERE role = 'assistant' AND (SELECT role FROM messages WHERE id = reply.parent) = 'user';
CREATE TRIGGER count_turn AFTER INSERT ON messages
    WHEN new.role = 'assistant' AND (SELECT role FROM messages WHERE id = new.parent) = 'user'
BEGIN
    INSERT INTO turns (time, model) VALUES (new.time, new.model);
END;
