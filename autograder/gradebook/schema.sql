-- Format 2. A change to this file needs a new format number, and a migration from every older one.

-- JSON by name: the lab, what identifies its tests, the sheets that were given and the late policy.
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);

-- Every hand-in that was ever given. Whose it is gets worked out from its origin.
CREATE TABLE versions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    label TEXT NOT NULL,
    origin TEXT NOT NULL,
    -- Digests of its files, with their names and without.
    work TEXT NOT NULL,
    content TEXT NOT NULL,
    -- Ticks of the gradebook's counter: when it was first given, and when a person chose it.
    arrived INTEGER NOT NULL,
    chosen INTEGER NOT NULL DEFAULT 0,
    -- A run has found that the result is missing or out of date, and has not yet replaced it.
    waiting INTEGER NOT NULL DEFAULT 1
);

-- Worked out from the versions and the sheets after every change to either.
CREATE TABLE students (
    -- Never reused, so that a page left open cannot mark somebody else.
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    counted INTEGER REFERENCES versions,
    student TEXT NOT NULL
);
CREATE INDEX students_by_version ON students (counted);

CREATE TABLE results (
    version INTEGER PRIMARY KEY REFERENCES versions,
    -- Digests of the tests, and of the kit, libraries, limits and sandbox.
    tests TEXT NOT NULL,
    environment TEXT NOT NULL,
    -- The result without its cells and figures. Large values come last, where SQLite skips them.
    brief TEXT NOT NULL,
    whole TEXT NOT NULL
);

-- One row for each answer that a person marks.
CREATE TABLE answers (
    question TEXT NOT NULL,
    version INTEGER NOT NULL REFERENCES versions,
    -- Null while the version has no graded answer.
    digest TEXT,
    revision INTEGER NOT NULL DEFAULT 0,
    mark TEXT,
    -- The answer, and the files, that the mark was given for.
    marked_digest TEXT,
    marked_work TEXT,
    -- Who last saved the mark. Null for one from format 1.
    author TEXT,
    -- The result has something to tell the marker, such as a flag.
    has_notice INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (question, version)
);
CREATE INDEX answers_by_version ON answers (version);

CREATE TABLE rubric_items (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    question TEXT NOT NULL,
    -- Its place in the master's rubric. Null if a marker added it, or the master dropped it.
    position INTEGER,
    text TEXT NOT NULL,
    points REAL NOT NULL,
    low REAL,
    high REAL,
    edited_points REAL,
    -- The `id` that the master gives it, if any.
    master_id TEXT NOT NULL DEFAULT ''
);

CREATE TABLE comments (question TEXT NOT NULL, text TEXT NOT NULL, UNIQUE (question, text));

-- Rows are only added. For each question, the latest under any of a student's identities counts.
CREATE TABLE overrides (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    identity TEXT NOT NULL,
    -- Empty for the total.
    question TEXT NOT NULL,
    -- Null removes the override.
    score REAL,
    reason TEXT NOT NULL,
    work TEXT NOT NULL
);
CREATE INDEX overrides_by_identity ON overrides (identity);

-- Each change that a person made, with its values in words.
CREATE TABLE history (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    time TEXT NOT NULL,
    author TEXT NOT NULL,
    kind TEXT NOT NULL,
    question TEXT NOT NULL,
    before TEXT NOT NULL,
    after TEXT NOT NULL,
    -- What it is about: a version's mark, a student's override, or rubric items.
    version INTEGER,
    identity TEXT,
    items TEXT NOT NULL
);
CREATE INDEX history_by_version ON history (version, question);

-- The answers that each marker has in hand, until a time in seconds since 1970.
CREATE TABLE holds (
    question TEXT NOT NULL,
    version INTEGER NOT NULL,
    marker TEXT NOT NULL,
    until REAL NOT NULL,
    PRIMARY KEY (question, version)
);
