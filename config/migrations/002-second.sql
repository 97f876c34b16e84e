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

-- Undo works in steps of several files, within one workspace. Each change of format 1 becomes a step
-- and a turn of its own. Modes now hold the type, and 32768 is that of a regular file.
CREATE TABLE steps (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    time INTEGER NOT NULL,
    workspace TEXT,
    conversation INTEGER,
    turn INTEGER,
    state TEXT NOT NULL,
    bytes INTEGER NOT NULL,
    told INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX pending_steps ON steps (id) WHERE state = 'pending';
INSERT INTO steps
    SELECT changes.id, changes.time, workspace, conversation,
        iif(undoes IS NULL, -changes.id, NULL), iif(undone, 'undone', 'done'),
        coalesce(length(old_content), 0), undone
    FROM changes LEFT JOIN verdicts ON verdicts.id = verdict
        LEFT JOIN conversations ON conversations.id = conversation;

ALTER TABLE changes RENAME TO first_changes;
CREATE TABLE changes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    step INTEGER NOT NULL REFERENCES steps,
    path TEXT NOT NULL,
    old_mode INTEGER NOT NULL,
    new_mode INTEGER NOT NULL,
    old_user INTEGER NOT NULL,
    old_group INTEGER NOT NULL,
    new_hash INTEGER NOT NULL,
    old_attributes BLOB,
    old_content BLOB
);
CREATE INDEX changes_by_step ON changes (step);
CREATE TRIGGER forget_changes AFTER DELETE ON steps BEGIN
    DELETE FROM changes WHERE step = old.id;
END;
INSERT INTO changes
    SELECT id, id, path, coalesce(old_mode | 32768, 0),
        iif(new_hash IS NULL, 0, coalesce(old_mode, 420) | 32768), -1, -1, coalesce(new_hash, 0),
        NULL, old_content
    FROM first_changes;
DROP TABLE first_changes;

ALTER TABLE messages ADD COLUMN images TEXT;

CREATE TABLE searched_folders (
    conversation INTEGER NOT NULL,
    path TEXT NOT NULL,
    PRIMARY KEY (conversation, path)
) WITHOUT ROWID;
