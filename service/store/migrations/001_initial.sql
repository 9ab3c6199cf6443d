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
    -- The ids of those that it offers.
    models TEXT NOT NULL DEFAULT '[]',
    -- When its server was last asked for its models.
    asked_at INTEGER
) STRICT;

-- What the server told of a model, or what the person edited.
CREATE TABLE model_facts (
    provider TEXT NOT NULL REFERENCES providers ON DELETE CASCADE,
    id TEXT NOT NULL,
    edited INTEGER NOT NULL,
    facts TEXT NOT NULL,
    PRIMARY KEY (provider, id, edited)
) STRICT, WITHOUT ROWID;

-- A download's files are in models/<id>/. Any other file is the person's own.
CREATE TABLE local_models (
    id TEXT PRIMARY KEY,
    source TEXT NOT NULL,
    path TEXT NOT NULL,
    bytes INTEGER NOT NULL,
    ready INTEGER NOT NULL
) STRICT;

CREATE TABLE profiles (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    model TEXT NOT NULL,
    reasoning TEXT NOT NULL,
    communication TEXT NOT NULL,
    skills TEXT NOT NULL
) STRICT;

CREATE TABLE teams (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    linked INTEGER NOT NULL,
    memory_folder TEXT NOT NULL,
    sandbox_image TEXT,
    toolchains TEXT NOT NULL DEFAULT '[]',
    -- A worktree's git folders as they were at linking, since its .git file could be changed to point anywhere.
    git_folders TEXT NOT NULL DEFAULT '[]',
    revision INTEGER NOT NULL DEFAULT 0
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
    -- Copied from its Profile.
    communication TEXT NOT NULL,
    skills TEXT NOT NULL,
    archived INTEGER NOT NULL DEFAULT 0,
    -- How often it has changed Team, which spoils the approvals from before.
    moves INTEGER NOT NULL DEFAULT 0,
    UNIQUE (name_key, team_id)
) STRICT;

CREATE INDEX agents_by_team ON agents (team_id);

-- So that history and mail can still name them.
CREATE TABLE deleted_agents (id TEXT PRIMARY KEY, name TEXT NOT NULL) STRICT;

-- A Team's slug, or * for all.
CREATE TABLE pauses (scope TEXT PRIMARY KEY) STRICT;

-- The turn that last wrote a memory note, and the content that it left.
CREATE TABLE note_authors (
    team_id TEXT NOT NULL REFERENCES teams ON DELETE CASCADE,
    key TEXT NOT NULL,
    etag TEXT NOT NULL,
    stamp TEXT NOT NULL,
    agent_id TEXT NOT NULL,
    turn_id TEXT NOT NULL,
    conversation_id TEXT NOT NULL,
    PRIMARY KEY (team_id, key)
) STRICT, WITHOUT ROWID;

CREATE TABLE conversations (
    id TEXT PRIMARY KEY,
    agent_id TEXT NOT NULL REFERENCES agents ON DELETE CASCADE,
    title TEXT NOT NULL DEFAULT '',
    -- The kind of its last turn, while that one can be continued.
    unfinished_kind TEXT,
    team_work INTEGER NOT NULL DEFAULT 0,
    -- When its newest unread reply came.
    unread_at INTEGER,
    trigger_id TEXT,
    context_tokens INTEGER NOT NULL DEFAULT 0,
    spent_tokens INTEGER NOT NULL DEFAULT 0,
    spent_usd REAL,
    -- The state of its transcript when it was last indexed for search.
    indexed_stamp TEXT NOT NULL DEFAULT '',
    updated_at INTEGER NOT NULL
) STRICT;

-- The messages that a chat shows, as `search_text::indexed` spells them. A search brings them up to date.
CREATE TABLE conversation_texts (
    position INTEGER PRIMARY KEY,
    conversation_id TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
    block_id TEXT NOT NULL,
    part INTEGER NOT NULL,
    text TEXT NOT NULL,
    UNIQUE (conversation_id, block_id, part)
) STRICT;

CREATE VIRTUAL TABLE conversation_words USING fts5(
    text, content = 'conversation_texts', content_rowid = 'position', tokenize = 'porter unicode61 remove_diacritics 2'
);

CREATE TRIGGER index_text AFTER INSERT ON conversation_texts BEGIN
    INSERT INTO conversation_words (rowid, text) VALUES (new.position, new.text);
END;

CREATE TRIGGER unindex_text AFTER DELETE ON conversation_texts BEGIN
    INSERT INTO conversation_words (conversation_words, rowid, text) VALUES ('delete', old.position, old.text);
END;

CREATE INDEX conversations_by_agent ON conversations (agent_id, updated_at);

CREATE INDEX unread_conversations ON conversations (agent_id, unread_at) WHERE unread_at IS NOT NULL;

CREATE UNIQUE INDEX one_team_work_conversation ON conversations (agent_id) WHERE team_work;

-- A finished input keeps its row, without its text, so that its id is never taken twice.
CREATE TABLE inputs (
    position INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    agent_id TEXT NOT NULL REFERENCES agents ON DELETE CASCADE,
    conversation_id TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
    kind TEXT NOT NULL,
    source TEXT NOT NULL,
    attended INTEGER NOT NULL,
    state TEXT NOT NULL,
    parked_reason TEXT,
    acknowledged INTEGER NOT NULL DEFAULT 0,
    approval_id TEXT,
    restarts INTEGER NOT NULL DEFAULT 0,
    created_at INTEGER NOT NULL,
    attachments TEXT NOT NULL DEFAULT '[]',
    text TEXT NOT NULL
) STRICT;

CREATE INDEX inputs_by_state ON inputs (state, agent_id, position);

CREATE INDEX inputs_by_agent ON inputs (agent_id);

CREATE TABLE turns (
    id TEXT PRIMARY KEY,
    agent_id TEXT NOT NULL REFERENCES agents ON DELETE CASCADE,
    input_id TEXT NOT NULL,
    kind TEXT NOT NULL,
    sandbox TEXT NOT NULL,
    team_id TEXT REFERENCES teams ON DELETE SET NULL,
    waits_for TEXT,
    started_at INTEGER NOT NULL,
    ended_at INTEGER,
    outcome TEXT,
    -- The project's AGENTS.md before a protected turn first writes, until the turn ends.
    instructions TEXT
) STRICT;

CREATE UNIQUE INDEX one_open_turn_per_agent ON turns (agent_id) WHERE outcome IS NULL;

CREATE INDEX turns_by_team ON turns (team_id, started_at);

CREATE INDEX turns_by_input ON turns (input_id);

CREATE TABLE policy_revisions (
    team_id TEXT NOT NULL REFERENCES teams ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    time INTEGER NOT NULL,
    cause TEXT NOT NULL,
    detail TEXT NOT NULL,
    PRIMARY KEY (team_id, revision)
) STRICT;

-- An edge holds from the revision `since` up to, but not in, `until`. An end is "user", "outside_team" or an Agent's id.
CREATE TABLE edges (
    team_id TEXT NOT NULL REFERENCES teams ON DELETE CASCADE,
    source TEXT NOT NULL,
    target TEXT NOT NULL,
    posture TEXT NOT NULL,
    since INTEGER NOT NULL,
    until INTEGER
) STRICT;

CREATE UNIQUE INDEX one_edge_per_route ON edges (team_id, source, target) WHERE until IS NULL;

CREATE INDEX edges_by_revision ON edges (team_id, since);

-- `graph` is team/SLUG or template/ID.
CREATE TABLE positions (
    graph TEXT NOT NULL,
    kind TEXT NOT NULL,
    node_id TEXT NOT NULL,
    point TEXT NOT NULL,
    PRIMARY KEY (graph, kind, node_id)
) STRICT;

-- A Team Template is its newest row.
CREATE TABLE template_revisions (
    template_id TEXT NOT NULL,
    revision INTEGER NOT NULL,
    time INTEGER NOT NULL,
    cause TEXT NOT NULL,
    detail TEXT NOT NULL,
    design TEXT NOT NULL,
    PRIMARY KEY (template_id, revision)
) STRICT;

-- Outlives the Agent and the template. The edges that the spawn made are those of `policy_revision`.
CREATE TABLE lineage (
    agent_id TEXT PRIMARY KEY,
    template_id TEXT NOT NULL,
    template_revision INTEGER NOT NULL,
    slot_id TEXT NOT NULL,
    team_id TEXT REFERENCES teams ON DELETE SET NULL,
    policy_revision INTEGER NOT NULL
) STRICT;

CREATE TABLE attempts (
    position INTEGER PRIMARY KEY,
    time INTEGER NOT NULL,
    source_team TEXT REFERENCES teams ON DELETE SET NULL,
    target_team TEXT REFERENCES teams ON DELETE SET NULL,
    denied INTEGER NOT NULL,
    record TEXT NOT NULL
) STRICT;

CREATE INDEX attempts_by_source ON attempts (source_team, time);

CREATE INDEX attempts_by_target ON attempts (target_team, time);

CREATE INDEX attempts_to_prune ON attempts (time) WHERE NOT denied;

-- `subject_id` is the input, mail, reply, result or question that waits. `memberships` says where both ends stood.
CREATE TABLE approvals (
    position INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    status TEXT NOT NULL,
    source_id TEXT,
    target_id TEXT,
    source_team TEXT,
    target_team TEXT,
    memberships TEXT NOT NULL,
    subject_id TEXT NOT NULL,
    expires_at INTEGER NOT NULL,
    record TEXT NOT NULL,
    text TEXT NOT NULL
) STRICT;

CREATE INDEX approvals_by_status ON approvals (status, source_id);

-- What became of the closing text of a turn that did not stream. It has text only once the user may see it.
CREATE TABLE veiled_replies (
    id TEXT PRIMARY KEY,
    conversation_id TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
    block TEXT NOT NULL
) STRICT;

CREATE INDEX veiled_replies_by_conversation ON veiled_replies (conversation_id);

-- `conversation_id` is where a person's message began it. Each extension grants the limits once more.
CREATE TABLE chains (
    id TEXT PRIMARY KEY,
    conversation_id TEXT,
    messages INTEGER NOT NULL DEFAULT 0,
    extensions INTEGER NOT NULL DEFAULT 0,
    stopped INTEGER NOT NULL DEFAULT 0
) STRICT;

-- `read_by` is the input whose turn read it, and `closing_of` the one whose closing text it is.
-- A mail is `open` until its recipient writes back, or cannot. While it is held, its approval has its text.
-- `settles_in` is the chain whose waits hold up its answer: its own, unless the recipient delegated it in another.
-- `deferred` is the closing text that those waits held back.
CREATE TABLE mail (
    position INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    chain_id TEXT NOT NULL REFERENCES chains,
    hop INTEGER NOT NULL,
    from_id TEXT NOT NULL,
    to_id TEXT NOT NULL REFERENCES agents ON DELETE CASCADE,
    reply_to TEXT,
    closing_of TEXT,
    sent_from TEXT,
    state TEXT NOT NULL,
    conversation_id TEXT,
    approval_id TEXT,
    sent_at INTEGER NOT NULL,
    read INTEGER NOT NULL DEFAULT 0,
    read_by TEXT,
    blocked INTEGER NOT NULL DEFAULT 0,
    open INTEGER NOT NULL,
    answer_id TEXT,
    settles_in TEXT NOT NULL,
    deferred TEXT,
    text TEXT NOT NULL
) STRICT;

CREATE INDEX mail_by_recipient ON mail (to_id, state, read);

CREATE INDEX mail_by_chain ON mail (chain_id);

CREATE INDEX mail_by_reader ON mail (read_by) WHERE read_by IS NOT NULL;

CREATE INDEX mail_by_answer ON mail (answer_id) WHERE answer_id IS NOT NULL;

CREATE INDEX open_mail ON mail (to_id, from_id) WHERE open;

CREATE INDEX kept_mail ON mail (chain_id) WHERE state = 'kept';

-- Until the person acknowledges them.
CREATE TABLE notices (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    agent_id TEXT NOT NULL REFERENCES agents ON DELETE CASCADE,
    peer_id TEXT,
    conversation_id TEXT,
    subject_id TEXT NOT NULL,
    time INTEGER NOT NULL,
    text TEXT NOT NULL,
    diff TEXT
) STRICT;

-- A Team's USER.md is its newest row.
CREATE TABLE user_md (
    team_id TEXT NOT NULL REFERENCES teams ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    author TEXT,
    time INTEGER NOT NULL,
    content TEXT NOT NULL,
    PRIMARY KEY (team_id, revision)
) STRICT;

CREATE TABLE triggers (
    id TEXT PRIMARY KEY,
    agent_id TEXT NOT NULL REFERENCES agents ON DELETE CASCADE,
    schedule TEXT NOT NULL,
    enabled INTEGER NOT NULL,
    next_at INTEGER,
    telegram INTEGER NOT NULL,
    message TEXT NOT NULL
) STRICT;

CREATE INDEX triggers_by_time ON triggers (next_at) WHERE next_at IS NOT NULL;

-- One with an input stands as that does. One without was denied, for the reason in `denial`, or else skipped.
CREATE TABLE occurrences (
    position INTEGER PRIMARY KEY,
    trigger_id TEXT NOT NULL REFERENCES triggers ON DELETE CASCADE,
    due_at INTEGER NOT NULL,
    manual INTEGER NOT NULL,
    count INTEGER NOT NULL,
    input_id TEXT,
    denial TEXT
) STRICT;

CREATE UNIQUE INDEX one_occurrence_per_instant ON occurrences (trigger_id, due_at) WHERE NOT manual;

CREATE INDEX occurrences_by_trigger ON occurrences (trigger_id, position);

-- The bytes are in results/<sha256>. `input_id` is that of the turn that delivered it.
CREATE TABLE results (
    position INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    team_id TEXT NOT NULL REFERENCES teams ON DELETE CASCADE,
    input_id TEXT NOT NULL,
    sha256 TEXT NOT NULL,
    visible INTEGER NOT NULL DEFAULT 0,
    record TEXT NOT NULL
) STRICT;

CREATE INDEX results_by_team ON results (team_id, position);

CREATE INDEX results_by_input ON results (input_id);

CREATE INDEX results_by_hash ON results (sha256);

CREATE TABLE questions (
    id TEXT PRIMARY KEY,
    turn_id TEXT NOT NULL REFERENCES turns ON DELETE CASCADE,
    state TEXT NOT NULL,
    record TEXT NOT NULL
) STRICT;

CREATE INDEX questions_by_turn ON questions (turn_id);

CREATE INDEX open_questions ON questions (state) WHERE state = 'open';

-- One row. `next_update` is the offset of that bot on that server. `lost` says why a message was last given up.
CREATE TABLE telegram (
    paused INTEGER NOT NULL,
    bot_id INTEGER,
    bot_name TEXT,
    server TEXT,
    next_update INTEGER,
    handled_at INTEGER,
    owner_id INTEGER,
    owner_name TEXT,
    paired_at INTEGER,
    code_hash TEXT,
    code_expires_at INTEGER,
    lost TEXT,
    lost_at INTEGER
) STRICT;

INSERT INTO telegram (paused) VALUES (0);

-- Whom the owner talks to where. `topic_id` is 0 outside a topic, and `title` is that of a group.
CREATE TABLE telegram_places (
    chat_id INTEGER NOT NULL,
    topic_id INTEGER NOT NULL,
    title TEXT,
    agent_id TEXT NOT NULL REFERENCES agents ON DELETE CASCADE,
    PRIMARY KEY (chat_id, topic_id)
) STRICT;

CREATE TABLE telegram_inputs (
    input_id TEXT PRIMARY KEY,
    agent_id TEXT NOT NULL REFERENCES agents ON DELETE CASCADE,
    chat_id INTEGER NOT NULL,
    topic_id INTEGER NOT NULL
) STRICT;

CREATE INDEX telegram_inputs_by_agent ON telegram_inputs (agent_id);

-- The pieces of one text share a `bundle`. A position is never used twice, since a call may outlive its row.
CREATE TABLE telegram_outbox (
    position INTEGER PRIMARY KEY AUTOINCREMENT,
    bundle TEXT NOT NULL,
    sending INTEGER NOT NULL DEFAULT 0,
    parcel TEXT NOT NULL
) STRICT;

-- What the owner has been told of, and the message whose buttons decide it.
CREATE TABLE telegram_cards (key TEXT PRIMARY KEY, time INTEGER NOT NULL, chat_id INTEGER, message_id INTEGER) STRICT;

-- Outlives the Agent and the Team. `day` is local, as 2027-03-28.
CREATE TABLE usage (
    day TEXT NOT NULL,
    team_id TEXT NOT NULL,
    agent_id TEXT NOT NULL,
    model TEXT NOT NULL,
    calls INTEGER NOT NULL,
    input INTEGER NOT NULL,
    output INTEGER NOT NULL,
    cache_read INTEGER NOT NULL,
    cache_write INTEGER NOT NULL,
    usd REAL NOT NULL,
    unpriced INTEGER NOT NULL,
    estimated INTEGER NOT NULL,
    PRIMARY KEY (day, team_id, agent_id, model)
) STRICT, WITHOUT ROWID;

-- The prompt of a model call that a budget covers, until the call ends. After a crash it is charged as it stands.
CREATE TABLE calls_in_flight (
    turn_id TEXT PRIMARY KEY,
    team_id TEXT NOT NULL,
    agent_id TEXT NOT NULL,
    conversation_id TEXT NOT NULL,
    model TEXT NOT NULL,
    tokens INTEGER NOT NULL,
    usd REAL
) STRICT;

CREATE TABLE budgets (
    team_id TEXT UNIQUE REFERENCES teams ON DELETE CASCADE,
    agent_id TEXT UNIQUE REFERENCES agents ON DELETE CASCADE,
    tokens INTEGER,
    usd REAL,
    CHECK ((team_id IS NULL) <> (agent_id IS NULL))
) STRICT;

-- An invitation's hash is that of its sign-in code, and is dropped when the code is used.
CREATE TABLE tokens (
    id TEXT PRIMARY KEY,
    label TEXT NOT NULL,
    hash TEXT UNIQUE,
    invited INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    expires_at INTEGER,
    last_used_at INTEGER
) STRICT;

CREATE TABLE token_cookies (
    hash TEXT PRIMARY KEY,
    token_id TEXT NOT NULL REFERENCES tokens ON DELETE CASCADE
) STRICT;

-- Open until `ended_at`. `opening` and `changes` name a snapshot and a content in checkpoints/<team>/contents.db.
-- A turn's has the turn's id. It outlives its Agent, since others may have overlapped with it.
CREATE TABLE checkpoints (
    position INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    team_id TEXT NOT NULL REFERENCES teams ON DELETE CASCADE,
    agent_id TEXT NOT NULL,
    conversation_id TEXT NOT NULL,
    root TEXT NOT NULL,
    opening INTEGER,
    changes BLOB NOT NULL,
    bytes INTEGER NOT NULL,
    started_at INTEGER NOT NULL,
    ended_at INTEGER,
    undone_by TEXT,
    record TEXT NOT NULL
) STRICT;

CREATE INDEX checkpoints_by_team ON checkpoints (team_id, position);

CREATE INDEX checkpoints_by_agent ON checkpoints (agent_id, position);

CREATE INDEX checkpoints_by_root ON checkpoints (root, ended_at);

CREATE INDEX undos_by_conversation ON checkpoints (conversation_id) WHERE record ->> 'undoOf' IS NOT NULL;

-- `review_id` is the input whose turn proposed it. An approved shared one is the note `note_key` of `team_id`.
CREATE TABLE lessons (
    position INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    agent_id TEXT NOT NULL REFERENCES agents ON DELETE CASCADE,
    conversation_id TEXT NOT NULL,
    review_id TEXT NOT NULL,
    scope TEXT NOT NULL,
    status TEXT NOT NULL,
    proposed_at INTEGER NOT NULL,
    decided_at INTEGER,
    team_id TEXT REFERENCES teams ON DELETE SET NULL,
    note_key TEXT,
    text TEXT NOT NULL,
    evidence TEXT NOT NULL
) STRICT;

CREATE INDEX lessons_by_status ON lessons (status, agent_id);

-- An Agent is reviewed after `every` successful chat turns, and has had `turns` since its last review.
CREATE TABLE learning (
    agent_id TEXT PRIMARY KEY REFERENCES agents ON DELETE CASCADE,
    every INTEGER NOT NULL DEFAULT 0,
    turns INTEGER NOT NULL DEFAULT 0,
    last_review TEXT
) STRICT;

CREATE TABLE mcp_servers (
    name TEXT PRIMARY KEY COLLATE NOCASE,
    id TEXT NOT NULL UNIQUE,
    config TEXT NOT NULL,
    enabled INTEGER NOT NULL,
    tools TEXT,
    oauth_grant TEXT
) STRICT;

CREATE TABLE mcp_switched_off (
    agent_id TEXT NOT NULL REFERENCES agents ON DELETE CASCADE,
    server TEXT NOT NULL REFERENCES mcp_servers ON DELETE CASCADE ON UPDATE CASCADE,
    tool TEXT NOT NULL,
    PRIMARY KEY (agent_id, server, tool)
) STRICT;
