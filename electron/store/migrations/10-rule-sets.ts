/** Stored tournaments and seasons get the rules that they were ranked by. */
export const ruleSets = `
  UPDATE tournaments SET setup = json_set(json_remove(setup, '$.tieBreaks'), '$.rules', json_object(
    'name', 'Close Call',
    'tableSize', NULL,
    'matchPoints', json_object('kind', 'share'),
    'bye', json_object('points', NULL, 'gamesWon', 0, 'opponents', 0),
    'forfeitPoints', NULL,
    'scoreCap', NULL,
    'leastRate', 0,
    'criteria', json((
      SELECT json_group_array(json_object('kind', kind) ORDER BY key) FROM (
        SELECT -1 AS key, 'match-points' AS kind
        UNION ALL
        SELECT key, CASE value WHEN 'opponents' THEN 'opponents-strength'
                               WHEN 'share' THEN 'average-share'
                               WHEN 'score' THEN 'total-score'
                               ELSE value END
        FROM json_each(setup, '$.tieBreaks'))))));

  UPDATE seasons SET scoring = json_set(scoring, '$.criteria',
    json('[{"kind":"match-points"},{"kind":"wins"},{"kind":"head-to-head"}]'));

  -- Those that the host has saved. A tournament keeps a copy of its own.
  CREATE TABLE rule_sets (
    id TEXT PRIMARY KEY,
    rules TEXT NOT NULL
  ) STRICT;
`
