-- How each file stood when an Agent last read or wrote it, in any conversation. The newest rows come last.
CREATE TABLE seen_files (
    agent_id TEXT NOT NULL REFERENCES agents ON DELETE CASCADE,
    path TEXT NOT NULL,
    stamp TEXT NOT NULL,
    UNIQUE (agent_id, path)
) STRICT;
