import type { ResultKind } from '@shared/engine/result'
import { assumedMinutes } from '@shared/games/lengths'
import { isGameId } from '@shared/games/registry'
import { gameKey } from '@shared/games/titles'
import type { GameLength } from '@shared/league/season'
import { Library, type UsedTitle } from '@shared/library/library'
import {
  likelyLengths,
  PLAYS_REMEMBERED,
  usualLengthOf,
  type UsualLength,
} from '@shared/library/lengths'
import type { ShelfGame } from '@shared/library/shelf-game'
import { derived, steady } from '../../platform/changes'
import type { Queries } from '../queries'

/**
 * Steps through the index from one title to the next, so that it costs the same however many results
 * there are. A typed result says more about how a game is won than an imported one does.
 */
const LAST_RESULTS = `
  WITH RECURSIVE titles (title) AS (
    SELECT min(game) FROM results WHERE status = 'current'
    UNION ALL
    SELECT (SELECT min(game) FROM results WHERE status = 'current' AND game > title)
    FROM titles WHERE title NOT NULL)
  SELECT game, kind, import_key IS NULL AS typed,
         lowest_wins OR EXISTS ( -- A series that had a game won by the lower score.
           SELECT 1 FROM result_sides own JOIN result_sides other USING (version_id), json_each(own.games)
           WHERE version_id = results.version_id AND value = 'won'
             AND own.rounds ->> key < other.rounds ->> key) AS lowestWins,
         EXISTS (SELECT 1 FROM result_sides WHERE version_id = results.version_id AND score IS NULL)
           AS unscored
  FROM titles CROSS JOIN results ON version_id = (
    SELECT version_id FROM visible_results
    WHERE status = 'current' AND game = title AND kind != 'unranked'
    ORDER BY import_key IS NULL DESC, version_id DESC)
  ORDER BY played_at DESC`

const OTHER_TITLES = `
  SELECT setup ->> 'game' AS game FROM tournaments
  UNION SELECT value FROM seasons, json_each(games)`

/** An imported result has no sitting, and the index leaves those out. */
const LATEST_LENGTHS = `
  SELECT (played_at - started_at) / 60000.0 AS minutes
  FROM results CROSS JOIN sittings ON sittings.id = sitting_id
  WHERE status = 'current' AND results.game = @title AND (import_key IS NULL) = 1
    AND timed AND kind != 'unranked' AND has_start AND table_id NOT NULL
    AND minutes BETWEEN @shortest AND @longest
  ORDER BY version_id DESC LIMIT ${PLAYS_REMEMBERED}`

/** One or two plays may have been cut short, or spent on learning the rules. */
const PLAYS_TO_TRUST = 3
/** Some of our games take longer at a larger table, and a season has one length for each. */
const USUAL_SEATS = 5

interface LastResult extends Record<'lowestWins' | 'typed' | 'unscored', number> {
  game: string
  kind: Exclude<ResultKind, 'unranked'>
}

export class GameStore {
  readonly saved = derived(() =>
    this.sql
      .all<{ title: string; facts: string }>('SELECT title, facts FROM games')
      .map(({ title, facts }) => ({ ...(JSON.parse(facts) as ShelfGame), title })),
  )

  /** The last played first. */
  readonly used = steady((): UsedTitle[] => [
    ...this.sql.all<LastResult>(LAST_RESULTS).map(usedBy),
    ...this.sql.all<{ game: string }>(OTHER_TITLES).map(({ game }) => ({ game, last: null })),
  ])

  readonly library = derived(() => new Library(this.saved(), this.used()))

  /** The texts that results have for each game, which may differ in their capitals. By key. */
  private readonly asStored = derived(() => {
    const texts = new Map<string, string[]>()
    for (const { game, last } of this.used()) {
      if (last) texts.set(gameKey(game), [...(texts.get(gameKey(game)) ?? []), game])
    }
    return texts
  })

  constructor(private readonly sql: Queries) {}

  /** The titles of those that the host has saved, as against a file. */
  savedByHand(): Set<string> {
    return new Set(this.sql.lists<[string]>('SELECT title FROM games WHERE NOT imported').flat())
  }

  /** The titles and our ids that have a result. The last played is first. */
  played(): string[] {
    const library = this.library()
    return [...this.asStored().values()].map(([text = '']) => library.gameNamed(text))
  }

  usualLength(game: string): UsualLength | null {
    const likely = likelyLengths(this.library().find(game)?.minutes ?? null)
    const rows = (this.asStored().get(gameKey(game)) ?? []).flatMap((title) =>
      this.sql.lists<[number]>(LATEST_LENGTHS, { title, ...likely }),
    )
    return usualLengthOf(rows.flat().slice(0, PLAYS_REMEMBERED))
  }

  /** For weighing games against each other. Each comes once, however it is spelt. */
  lengthsOf(titles: string[]): GameLength[] {
    return [...new Map(titles.map((game) => [gameKey(game), game]))].map(([key, game]) => {
      const usual = this.usualLength(game)
      if (usual && usual.plays >= PLAYS_TO_TRUST) return { game, minutes: usual.minutes }
      if (isGameId(key)) return { game, minutes: assumedMinutes(key, USUAL_SEATS) }
      return { game, minutes: this.library().find(game)?.minutes ?? null }
    })
  }

  delete(title: string): void {
    this.sql.run('DELETE FROM games WHERE title = ?', title)
  }

  save(game: ShelfGame, { imported = false } = {}): void {
    const { title, spellings, players, minutes, copies, sides, winner, form, modelWritten } = game
    const facts = { spellings, players, minutes, copies, sides, winner, form, modelWritten }
    const sql = 'INSERT OR REPLACE INTO games VALUES (?, ?, ?)'
    this.sql.run(sql, title, JSON.stringify(facts), Number(imported))
  }
}

function usedBy({ game, kind, lowestWins, typed, unscored }: LastResult): UsedTitle {
  const winner = unscored ? 'places' : lowestWins ? 'lowest' : 'highest'
  return { game, last: { sides: kind, winner, typed: typed === 1 } }
}
