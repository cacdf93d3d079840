export const seating = `
  CREATE TABLE pins (
    player_id TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    table_id INTEGER NOT NULL REFERENCES tables (id) ON DELETE CASCADE
  ) STRICT, WITHOUT ROWID;

  -- A merge skips a row that would break a constraint, which drops a pair that it doubles or makes one.
  CREATE TABLE kept_apart (
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    other_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    CHECK (player_id != other_id)
  ) STRICT;
  CREATE UNIQUE INDEX one_row_for_a_pair
    ON kept_apart (min(player_id, other_id), max(player_id, other_id));

  -- The sitting that a report was sent from, since its table may have gone on to another game.
  ALTER TABLE slips ADD COLUMN sitting_id TEXT;
`
