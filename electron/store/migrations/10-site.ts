export const site = `
  -- Those whom the site must not name. A merge moves the row, so either one's choice holds for both.
  CREATE TABLE unnamed_players (
    player_id TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE
  ) STRICT;
`
