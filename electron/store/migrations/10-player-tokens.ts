export const playerTokens = `
  -- Those that the people who are here tonight hold. A mark is an emblem's name, or letters.
  CREATE TABLE player_tokens (
    player_id TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    colour    TEXT NOT NULL,
    mark      TEXT NOT NULL
  ) STRICT;

  -- What each player last chose, which is theirs again whenever they come and find it free.
  CREATE TABLE player_token_choices (
    player_id TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    colour    TEXT NOT NULL,
    mark      TEXT NOT NULL
  ) STRICT;
`
