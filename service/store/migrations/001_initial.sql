-- Times are milliseconds since 1970. Enums are stored by their names on the wire.
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

-- One row, written with the first secret: where the master key is, and a value that only that key opens.
CREATE TABLE master_key (
    id TEXT PRIMARY KEY,
    place TEXT NOT NULL,
    proof TEXT NOT NULL
) STRICT;

CREATE TABLE secrets (name TEXT PRIMARY KEY, sealed TEXT NOT NULL) STRICT;

CREATE TABLE providers (
    name TEXT PRIMARY KEY,
    api TEXT NOT NULL,
    url TEXT NOT NULL,
    enabled INTEGER NOT NULL,
    models TEXT NOT NULL DEFAULT '[]'
) STRICT;

CREATE TABLE profiles (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    model TEXT NOT NULL,
    reasoning TEXT NOT NULL
) STRICT;

CREATE TABLE teams (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    linked INTEGER NOT NULL,
    memory_folder TEXT NOT NULL,
    sandbox_image TEXT,
    toolchains TEXT NOT NULL DEFAULT '[]',
    -- A worktree's git folders as they were at linking, since its .git file could be changed to point anywhere.
    git_folders TEXT NOT NULL DEFAULT '[]'
) STRICT;

CREATE TABLE agents (
    id TEXT PRIMARY KEY,
    team_id TEXT NOT NULL REFERENCES teams,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL,
    profile_id TEXT NOT NULL,
    model TEXT NOT NULL,
    reasoning TEXT NOT NULL,
    conversation_id TEXT NOT NULL,
    unread INTEGER NOT NULL DEFAULT 0,
    UNIQUE (name_key, team_id)
) STRICT;

CREATE INDEX agents_by_team ON agents (team_id);

CREATE TABLE conversations (
    id TEXT PRIMARY KEY,
    agent_id TEXT NOT NULL REFERENCES agents ON DELETE CASCADE,
    title TEXT NOT NULL DEFAULT '',
    -- The kind of its last turn, while that one can be continued.
    unfinished_kind TEXT,
    updated_at INTEGER NOT NULL
) STRICT;

CREATE INDEX conversations_by_agent ON conversations (agent_id, updated_at);

-- A finished input keeps its row, without its text, so that its id is never taken twice.
CREATE TABLE inputs (
    position INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    agent_id TEXT NOT NULL REFERENCES agents ON DELETE CASCADE,
    conversation_id TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
    kind TEXT NOT NULL,
    attended INTEGER NOT NULL,
    state TEXT NOT NULL,
    parked_reason TEXT,
    restarts INTEGER NOT NULL DEFAULT 0,
    created_at INTEGER NOT NULL,
    text TEXT NOT NULL
) STRICT;

CREATE INDEX inputs_by_state ON inputs (state, agent_id, position);

CREATE TABLE turns (
    id TEXT PRIMARY KEY,
    agent_id TEXT NOT NULL REFERENCES agents ON DELETE CASCADE,
    input_id TEXT NOT NULL,
    kind TEXT NOT NULL,
    sandbox TEXT NOT NULL,
    waits_for_person INTEGER NOT NULL DEFAULT 0,
    started_at INTEGER NOT NULL,
    ended_at INTEGER,
    outcome TEXT
) STRICT;

CREATE UNIQUE INDEX one_open_turn_per_agent ON turns (agent_id) WHERE outcome IS NULL;
