const games = `
  -- Only those that the host has saved or imported. facts is a ShelfGame without its title.
  -- imported is whether only files have written it, so that another file may change it.
  CREATE TABLE games (
    title TEXT PRIMARY KEY,
    facts TEXT NOT NULL,
    imported INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE INDEX results_by_game ON results (game, import_key IS NULL) WHERE status = 'current';
  -- 0 where started_at is not when its game began, so that it says nothing of how long that took.
  ALTER TABLE sittings ADD COLUMN has_start INTEGER NOT NULL DEFAULT 0;

  ALTER TABLE results ADD COLUMN form TEXT;
  ALTER TABLE result_sides ADD COLUMN team_name TEXT;
  ALTER TABLE result_sides ADD COLUMN cells TEXT;
  ALTER TABLE result_sides ADD COLUMN tie_breaks TEXT;
`

const submissions = `
  -- sheet is without its players. A table's tablet is no reporter.
  -- players is how many it named, which a merge can leave it short of.
  CREATE TABLE submissions (
    id TEXT PRIMARY KEY,
    report_id TEXT NOT NULL REFERENCES slips (id) ON DELETE CASCADE,
    command_id TEXT NOT NULL UNIQUE,
    reporter_id TEXT REFERENCES players (id) ON DELETE CASCADE,
    sheet TEXT NOT NULL,
    players INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX submissions_by_report ON submissions (report_id);

  CREATE TABLE submission_players (
    submission_id TEXT NOT NULL REFERENCES submissions (id) ON DELETE CASCADE,
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    line INTEGER NOT NULL,
    UNIQUE (submission_id, player_id)
  ) STRICT;

  INSERT INTO submissions
    SELECT id, slip_id, command_id, reporter_id,
           json_object('game', game, 'decidedBy', decided_by, 'lines', json(
             (SELECT json_group_array(json_object('score', score, 'place', place) ORDER BY line)
              FROM (SELECT DISTINCT line, score, place FROM report_players WHERE report_id = reports.id)))),
           players
    FROM reports ORDER BY rowid;
  INSERT INTO submission_players
    SELECT report_id, player_id, line FROM report_players ORDER BY rowid;

  DROP TABLE report_players;
  DROP TABLE reports;
  ALTER TABLE slips RENAME TO reports;
`

const scoreSheets = `
  -- setup is a LiveSheet without its players and cells. begun is whether it has figures.
  -- entrants are those that its heat had, and corrects is a version of a result.
  CREATE TABLE score_sheets (
    id TEXT PRIMARY KEY,
    evening TEXT NOT NULL,
    setup TEXT NOT NULL,
    begun INTEGER NOT NULL DEFAULT 0,
    sitting_id TEXT REFERENCES sittings (id) ON DELETE SET NULL,
    tournament_id TEXT REFERENCES tournaments (id) ON DELETE SET NULL,
    heat INTEGER,
    entrants TEXT,
    corrects INTEGER,
    report_id TEXT REFERENCES reports (id) ON DELETE CASCADE,
    guest_id TEXT REFERENCES players (id) ON DELETE CASCADE,
    result_id TEXT
  ) STRICT;

  -- name is kept only for somebody who is no player yet. sitter_id is who the table had in this place.
  CREATE TABLE sheet_players (
    sheet_id TEXT NOT NULL REFERENCES score_sheets (id) ON DELETE CASCADE,
    key TEXT NOT NULL,
    player_id TEXT REFERENCES players (id) ON DELETE SET NULL,
    name TEXT,
    team TEXT NOT NULL,
    off INTEGER NOT NULL,
    sitter_id TEXT REFERENCES players (id) ON DELETE SET NULL,
    UNIQUE (sheet_id, key)
  ) STRICT;

  CREATE TABLE sheet_cells (
    sheet_id TEXT NOT NULL REFERENCES score_sheets (id) ON DELETE CASCADE,
    cell TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (sheet_id, cell)
  ) STRICT, WITHOUT ROWID;
`

export const shelf = [games, submissions, scoreSheets].join('')
