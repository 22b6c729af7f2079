"""The database's tables, as numbered migrations. `PRAGMA user_version` counts those applied.

The JSON in `documents`, `journal`, `snapshots` and `notes` is part of the format. A new field needs a default; any
other change to a stored Struct, its tag included, needs a migration here.
"""

APPLICATION_ID = 0x4E457274  # "NErt"
UNDO_DEPTH = 50
MOST_NOTES = 500  # For each user in a campaign.
DEADLINE = "iif(json_valid(CAST(body AS TEXT)), json_extract(CAST(body AS TEXT), '$.deadline'), NULL)"

MIGRATIONS = [
    f"""
    PRAGMA application_id = {APPLICATION_ID};

    -- A shelf is a server's id, or a user's for what follows them everywhere. A scope is a campaign's id.
    CREATE TABLE documents (
        shelf INTEGER NOT NULL, kind TEXT NOT NULL, scope INTEGER NOT NULL, key INTEGER NOT NULL,
        body BLOB NOT NULL,
        UNIQUE (shelf, kind, scope, key)
    );

    CREATE INDEX deadlines ON documents ({DEADLINE}) WHERE kind = 'fight';

    -- What happened in fights, for their logs.
    CREATE TABLE journal (
        id INTEGER PRIMARY KEY,
        shelf INTEGER NOT NULL, scope INTEGER NOT NULL, channel INTEGER NOT NULL, fight INTEGER NOT NULL,
        events BLOB NOT NULL
    );
    CREATE INDEX journal_by_fight ON journal (shelf, channel, fight);

    -- What each recent action replaced, for undo.
    CREATE TABLE snapshots (
        id INTEGER PRIMARY KEY,
        shelf INTEGER NOT NULL, scope INTEGER NOT NULL, channel INTEGER NOT NULL,
        made INTEGER NOT NULL DEFAULT (strftime('%s')), body BLOB NOT NULL
    );
    CREATE INDEX snapshots_by_channel ON snapshots (shelf, channel);
    CREATE TRIGGER prune_snapshots AFTER INSERT ON snapshots BEGIN
        DELETE FROM snapshots WHERE id IN (
            SELECT id FROM snapshots WHERE shelf = new.shelf AND channel = new.channel
            ORDER BY id DESC LIMIT -1 OFFSET {UNDO_DEPTH}
        );
    END;

    -- Text that a button refers to and a custom_id cannot hold, such as a secret roll.
    CREATE TABLE notes (
        id INTEGER PRIMARY KEY,
        shelf INTEGER NOT NULL, scope INTEGER NOT NULL, user INTEGER NOT NULL,
        made INTEGER NOT NULL DEFAULT (strftime('%s')), body BLOB NOT NULL
    );
    CREATE INDEX notes_by_user ON notes (shelf, scope, user);
    CREATE TRIGGER prune_notes AFTER INSERT ON notes BEGIN
        DELETE FROM notes WHERE id IN (
            SELECT id FROM notes WHERE shelf = new.shelf AND scope = new.scope AND user = new.user
            ORDER BY id DESC LIMIT -1 OFFSET {MOST_NOTES}
        );
    END;

    -- The servers that the bot has been in, and when it found that it had been removed.
    CREATE TABLE servers (id INTEGER PRIMARY KEY, removed INTEGER);
    """,
]
