import { devices } from './8-devices'
import { screens } from './8-screens'
import { seating } from './8-seating'
import { tablets } from './8-tablets'
import { tournamentEvenings } from './8-tournament-evenings'

const sittings = `
  -- id is the table's number. With no name it is "Table 3", and with no seats it takes any group.
  CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    name TEXT,
    seats INTEGER,
    closed_for TEXT REFERENCES sessions (id) ON DELETE SET NULL,
    settings TEXT NOT NULL DEFAULT '{}'
  ) STRICT;

  -- first_id is the sitting that these players sat down for: playing on at a table makes another.
  -- slot is a heat's table as its tournament counts them. table_id may outlast its table.
  CREATE TABLE sittings (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    first_id TEXT NOT NULL,
    session_id TEXT NOT NULL REFERENCES sessions (id) ON DELETE CASCADE,
    table_id INTEGER,
    game TEXT,
    match_id TEXT UNIQUE REFERENCES matches (id),
    round INTEGER,
    tournament_id TEXT,
    heat INTEGER,
    slot INTEGER,
    started_at INTEGER NOT NULL,
    seated INTEGER NOT NULL,
    owes_result INTEGER NOT NULL
  ) STRICT;
  CREATE UNIQUE INDEX one_sitting_at_a_table ON sittings (table_id) WHERE seated;
  CREATE INDEX sittings_by_session ON sittings (session_id, tournament_id, slot);

  -- gone is for somebody who got up before the others did. They still count as having sat there.
  CREATE TABLE sitting_players (
    sitting_id TEXT NOT NULL REFERENCES sittings (id) ON DELETE CASCADE,
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    position INTEGER NOT NULL,
    short INTEGER NOT NULL DEFAULT 0,
    gone INTEGER NOT NULL DEFAULT 0,
    here INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (sitting_id, player_id)
  ) STRICT, WITHOUT ROWID;
  CREATE UNIQUE INDEX one_table_for_a_player ON sitting_players (player_id) WHERE here;
  CREATE INDEX sittings_by_player ON sitting_players (player_id);

  ALTER TABLE results ADD COLUMN sitting_id TEXT REFERENCES sittings (id);
  CREATE INDEX results_by_sitting ON results (sitting_id) WHERE sitting_id NOT NULL;
`

/** A league night's table becomes a sitting, under the key that its reports are filed by. */
const leagueTables = `
  CREATE TEMP TABLE latest AS
    SELECT id FROM sessions WHERE active_at > 0 ORDER BY started_at DESC, rowid DESC LIMIT 1;

  CREATE TEMP TABLE on_screen AS
    SELECT id FROM matches
    WHERE finished_at IS NULL AND id = (SELECT value ->> '$' FROM settings WHERE key = 'matchOnTable');

  CREATE TEMP TABLE places AS
    SELECT *, session_id || ',' || seated_at || ',' || round || ',' || table_number AS key
    FROM table_places JOIN seatings USING (session_id, round);

  INSERT INTO sittings (id, first_id, session_id, table_id, game, round, started_at, seated, owes_result)
    SELECT key, key, session_id, table_number, game, round, seated_at, 0, session_id IN latest
    FROM places GROUP BY key ORDER BY seated_at, round, table_number;
  INSERT INTO sitting_players SELECT key, player_id, position, short, gone, 0 FROM places;
`

/**
 * Earlier results have no sitting. The last evening's are taken to be from the table that holds most
 * of their players and fits them best, so that a table which has handed one in is not asked again.
 */
const gamesAtTables = `
  CREATE TEMP TABLE plays AS
    SELECT *, count(*) OVER (PARTITION BY id) AS players FROM (
      SELECT id, played_at AS at, player_id FROM results JOIN result_players USING (version_id)
      WHERE session_id IN latest AND status = 'current' AND kind != 'unranked'
      UNION SELECT id, started_at, player_id FROM matches JOIN match_players ON match_id = id
      WHERE session_id IN latest AND finished_at IS NULL
    ) WHERE id NOT IN (SELECT result_id FROM heat_results);

  CREATE TEMP TABLE played_at_table AS
    SELECT id, key, table_number, round FROM (
      SELECT *, row_number() OVER (
        PARTITION BY id ORDER BY 1.0 * shared / (seats + players - shared) DESC, round DESC
      ) AS fit
      FROM (
        SELECT id, key, table_number, round, players, count(*) AS shared,
               (SELECT count(*) FROM sitting_players WHERE sitting_id = key) AS seats
        FROM plays JOIN places USING (player_id)
        WHERE session_id IN latest AND seated_at <= at GROUP BY id, key
      ) WHERE 2 * shared > players
    ) WHERE fit = 1;

  UPDATE sittings SET owes_result = 0 WHERE id IN (SELECT key FROM played_at_table);

  -- The last round keeps its tables, unless a tournament has followed it, a match is open there, or
  -- its players have all gone home or into the match on the big screen.
  UPDATE sittings SET seated = 1
    WHERE session_id IN latest
      AND round = (SELECT max(round) FROM seatings WHERE session_id IN latest)
      AND id IN (SELECT key FROM places WHERE NOT gone
                 AND player_id NOT IN (SELECT player_id FROM match_players WHERE match_id IN on_screen))
      AND id NOT IN (SELECT key FROM played_at_table JOIN matches USING (id) WHERE finished_at IS NULL)
      AND NOT EXISTS (SELECT 1 FROM results JOIN heat_results ON result_id = results.id
                      WHERE results.session_id IN latest AND played_at > sittings.started_at);
`

/** The match that was on the big screen gets a table, and all other open ones are set aside. */
const openMatches = `
  INSERT INTO sittings (id, first_id, session_id, table_id, game, match_id, round, tournament_id, heat,
                        slot, started_at, seated, owes_result)
    SELECT matches.id, coalesce(key, matches.id), session_id, coalesce(table_number, heats.heat ->> 'table'),
           game, matches.id, round, heat_results.tournament_id, heat_results.heat,
           heats.heat ->> 'table', started_at, 0, 1
    FROM matches
    LEFT JOIN played_at_table USING (id)
    LEFT JOIN heat_results ON result_id = matches.id
    LEFT JOIN heats ON heats.tournament_id = heat_results.tournament_id AND heats.id = heat_results.heat
    WHERE finished_at IS NULL ORDER BY number;

  INSERT OR IGNORE INTO sitting_players (sitting_id, player_id, position)
    SELECT id, player_id, seat FROM sittings JOIN match_players USING (match_id);
  -- A tournament's team plays one seat, in the name of its first player.
  INSERT OR IGNORE INTO sitting_players (sitting_id, player_id, position)
    SELECT sittings.id, mate.player_id, seat FROM sittings
    JOIN seats USING (match_id)
    JOIN entrant_players AS holder USING (player_id)
    JOIN entrants ON entrants.id = holder.entrant_id AND entrants.tournament_id = sittings.tournament_id
    JOIN entrant_players AS mate ON mate.entrant_id = entrants.id;

  CREATE TEMP VIEW highest AS SELECT coalesce(max(number), 0) AS number FROM (
    SELECT table_id AS number FROM sittings WHERE seated
    UNION ALL SELECT heat ->> 'table' FROM heats
    WHERE tournament_id = (SELECT value ->> '$' FROM settings WHERE key = 'openTournament'));

  -- If it needs a number, it gets one that neither a round's table nor a heat has.
  UPDATE sittings SET seated = 1, table_id = iif(
      table_id NOT NULL AND table_id NOT IN (SELECT table_id FROM sittings WHERE seated),
      table_id,
      (SELECT number + 1 FROM highest))
    WHERE match_id IN on_screen;
  DELETE FROM settings WHERE key = 'matchOnTable';

  UPDATE sitting_players SET here = 1
    WHERE sitting_id IN (SELECT id FROM sittings WHERE seated AND match_id NOT NULL);
  UPDATE OR IGNORE sitting_players SET here = 1
    WHERE NOT gone AND sitting_id IN (SELECT id FROM sittings WHERE seated);
  UPDATE sitting_players SET gone = 1
    WHERE NOT here AND sitting_id IN (SELECT id FROM sittings WHERE seated);

  -- With no gaps, since a missing number counts as a table that was removed.
  WITH RECURSIVE numbers (id) AS (
    SELECT number FROM highest WHERE number > 0 UNION ALL SELECT id - 1 FROM numbers WHERE id > 1
  ) INSERT INTO tables (id) SELECT id FROM numbers;

  DROP VIEW highest;
  DROP TABLE played_at_table;
  DROP TABLE plays;
  DROP TABLE places;
  DROP TABLE on_screen;
  DROP TABLE latest;
  DROP TABLE table_places;
`

export const room = [
  sittings,
  leagueTables,
  gamesAtTables,
  openMatches,
  screens,
  tournamentEvenings,
  seating,
  tablets,
  devices,
].join('')
