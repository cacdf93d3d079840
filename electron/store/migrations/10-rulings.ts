export const rulings = `
  -- Its game is its sitting, or its player's heat in a round, which is a bracket and a number. With
  -- neither, it is their next in the tournament. result_id is set once that game has a result.
  -- withdrew is whether a disqualification took them out, where they might have left already.
  CREATE TABLE rulings (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    date TEXT NOT NULL,
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    infraction TEXT NOT NULL,
    penalty TEXT NOT NULL,
    points REAL NOT NULL,
    note TEXT,
    stands INTEGER NOT NULL,
    sitting_id TEXT REFERENCES sittings (id) ON DELETE SET NULL,
    tournament_id TEXT REFERENCES tournaments (id) ON DELETE SET NULL,
    round TEXT,
    result_id TEXT,
    adjustment_id TEXT,
    withdrew INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX rulings_by_player ON rulings (player_id);

  -- typed is how a side finished before any ruling, where one has changed that.
  ALTER TABLE result_sides ADD COLUMN typed TEXT;
  -- 1 for a version that differs from the one before only by its rulings.
  ALTER TABLE results ADD COLUMN by_ruling INTEGER NOT NULL DEFAULT 0;
`
