/** session_id is the evening in which a tournament's heats take tables. */
export const tournamentEvenings = `
  ALTER TABLE tournaments ADD COLUMN session_id TEXT;

  -- That of its latest result, or else the last that began within a day of its being set up.
  UPDATE tournaments SET session_id = coalesce(
      (SELECT session_id FROM heat_results JOIN results ON results.id = result_id
       WHERE tournament_id = tournaments.id ORDER BY played_at DESC),
      (SELECT id FROM sessions WHERE active_at > 0 AND started_at < created_at + 86400000
       ORDER BY started_at DESC))
    WHERE progress NOT NULL;
`
