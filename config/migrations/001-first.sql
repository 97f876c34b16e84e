-- docs/log.md describes every column. A step that has been released never changes: add another.
-- Long texts come last in each table, so that reading the other columns does not load them.

CREATE TABLE conversations (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    started INTEGER NOT NULL,
    updated INTEGER NOT NULL,
    front TEXT NOT NULL,
    title TEXT,
    persona TEXT,
    workspace TEXT
);
CREATE INDEX chats_by_time ON conversations (updated) WHERE front = 'chat';

CREATE TABLE messages (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    conversation INTEGER NOT NULL REFERENCES conversations,
    time INTEGER NOT NULL,
    role TEXT NOT NULL,
    status TEXT NOT NULL,
    retracted INTEGER NOT NULL DEFAULT 0,
    model TEXT,
    prompt_tokens INTEGER NOT NULL,
    completion_tokens INTEGER NOT NULL,
    reasoning_ms INTEGER NOT NULL,
    duration_ms INTEGER NOT NULL,
    error TEXT,
    call_id TEXT,
    sources TEXT,
    text TEXT,
    calls TEXT,
    reasoning TEXT,
    own_words TEXT,
    sent TEXT
);
CREATE INDEX messages_by_conversation ON messages (conversation);

CREATE TABLE verdicts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    time INTEGER NOT NULL,
    conversation INTEGER REFERENCES conversations,
    message INTEGER REFERENCES messages,
    guard TEXT NOT NULL,
    outcome TEXT NOT NULL,
    model TEXT,
    subject TEXT,
    setting TEXT,
    reason TEXT,
    typed TEXT
);
CREATE INDEX verdicts_by_conversation ON verdicts (conversation);
CREATE INDEX verdicts_by_outcome ON verdicts (outcome, time, guard, model, subject);

-- Apart from the verdicts, so that searching them neither reads nor finds any of this.
CREATE TABLE evidence (
    verdict INTEGER PRIMARY KEY REFERENCES verdicts,
    details TEXT,
    withheld TEXT
);

CREATE TABLE attempts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    time INTEGER NOT NULL,
    verdict INTEGER REFERENCES verdicts,
    message INTEGER REFERENCES messages,
    model TEXT,
    number INTEGER NOT NULL,
    failure TEXT,
    prompt_tokens INTEGER NOT NULL,
    completion_tokens INTEGER NOT NULL,
    duration_ms INTEGER NOT NULL,
    fixes TEXT,
    errors TEXT,
    output TEXT
);
CREATE INDEX attempts_by_verdict ON attempts (verdict);
CREATE INDEX attempts_by_model
    ON attempts (model, failure, number, time, prompt_tokens, completion_tokens, duration_ms);

CREATE TABLE changes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    time INTEGER NOT NULL,
    verdict INTEGER REFERENCES verdicts,
    undoes INTEGER REFERENCES changes,
    undone INTEGER NOT NULL DEFAULT 0,
    path TEXT NOT NULL,
    new_hash INTEGER,
    old_mode INTEGER,
    old_content BLOB
);

CREATE TABLE remembered (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
