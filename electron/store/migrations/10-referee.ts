export const referee = `
  -- in_play says whether the game was still on when the table called. taker is a device's id, or
  -- 'owner'. It is no foreign key, since a private event's devices are in the usual data.
  CREATE TABLE referee_calls (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    sitting_id TEXT NOT NULL UNIQUE REFERENCES sittings (id) ON DELETE CASCADE,
    made_at INTEGER NOT NULL,
    in_play INTEGER NOT NULL,
    taker TEXT
  ) STRICT;

  -- minutes are added to the round's timer. ends_at is for time given when that had none left.
  CREATE TABLE extra_time (
    sitting_id TEXT PRIMARY KEY REFERENCES sittings (id) ON DELETE CASCADE,
    minutes INTEGER NOT NULL,
    ends_at INTEGER
  ) STRICT;

  -- drawn is 0 for heads and 1 for tails, or the position of the player who was drawn. A vote has
  -- about, and once it is counted, votes: a JSON list with a number for each choice.
  CREATE TABLE decisions (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    sitting_id TEXT NOT NULL REFERENCES sittings (id) ON DELETE CASCADE,
    made_at INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('coin', 'player', 'vote')),
    drawn INTEGER,
    about TEXT,
    question TEXT,
    votes TEXT,
    hands INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE INDEX decisions_by_sitting ON decisions (sitting_id);

  -- Those drawn from, or involved. A player who is deleted leaves their position empty.
  CREATE TABLE decision_players (
    decision_id TEXT NOT NULL REFERENCES decisions (id) ON DELETE CASCADE,
    position INTEGER NOT NULL,
    player_id TEXT REFERENCES players (id) ON DELETE SET NULL,
    PRIMARY KEY (decision_id, position)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX decisions_by_player ON decision_players (player_id);
`
