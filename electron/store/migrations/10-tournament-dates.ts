/** Each tournament gets a date, and all but the open one are put away. */
export const tournamentDates = `
  -- The day on which it is to be played, or last was.
  ALTER TABLE tournaments ADD COLUMN date TEXT NOT NULL DEFAULT '';
  ALTER TABLE tournaments ADD COLUMN put_away INTEGER NOT NULL DEFAULT 0;

  UPDATE tournaments SET
    date = coalesce((SELECT date FROM sessions WHERE id = tournaments.session_id),
                    date(created_at / 1000, 'unixepoch', 'localtime')),
    put_away = id IS NOT (SELECT value ->> '$' FROM settings WHERE key = 'openTournament');
  DELETE FROM settings WHERE key = 'openTournament';
`
