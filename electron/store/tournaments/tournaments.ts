import { randomUUID } from 'node:crypto'
import type { Day } from '@shared/base/calendar'
import { refuse } from '@shared/base/refusal'
import { at } from '@shared/base/seats'
import type { Seeding, TournamentHeading } from '@shared/protocol/tournaments'
import type { HeatPlayed } from '@shared/protocol/results'
import { progressOf, type HeatState } from '@shared/tournament/progress'
import { stepOf } from '@shared/tournament/rounds/next-round'
import type { Setup } from '@shared/tournament/setup'
import { heatTitle } from '@shared/tournament/titles'
import type { Heat, Tournament } from '@shared/tournament/tournament'
import type { Queries } from '../queries'

/** A running timer stores its deadline, so that it runs on through a restart. */
export interface StoredTimer {
  endsAt: number | null
  leftMs: number | null
}

export interface StoredTournament {
  id: string
  setup: Setup
  seeding: Seeding
  /** Null during check-in. */
  running: Tournament | null
  timer: StoredTimer
  createdAt: number
  date: Day
}

type Progress = Omit<Tournament, 'setup' | 'heats'>

interface Row extends StoredTimer {
  setup: string
  progress: string | null
  stamp: string
  seededBy: Seeding['by']
  seedsStale: number
  createdAt: number
  date: Day
}

interface Consulted {
  stamp: string
  heats: Heat[]
  states: HeatState[]
}

/** More than a venue plays at once. */
const MOST_KEPT = 12

export class TournamentStore {
  /** By id, the last that were read or saved, since a round robin can have 30,000 heats to parse. */
  private readonly kept = new Map<string, { stamp: string; tournament: Tournament }>()
  /** By id, so that the list reads each draw once. */
  private readonly stages = new Map<string, Pick<TournamentHeading, 'stage'> & { stamp: string }>()
  /** The last that was looked back on, which must not push out one being played. */
  private consulted: Consulted | null = null

  constructor(private readonly sql: Queries) {}

  /** The latest date first. */
  list(): TournamentHeading[] {
    const rows = this.sql.all<Omit<TournamentHeading, 'stage'> & { stamp: string }>(
      `SELECT id, setup ->> 'name' AS name, setup ->> 'game' AS game, date, stamp,
              (SELECT count(*) FROM entrants WHERE tournament_id = tournaments.id) AS entrants
       FROM tournaments ORDER BY date DESC, created_at DESC, rowid DESC`,
    )
    return rows.map(({ stamp, ...row }) => ({ ...row, stage: this.stageOf(row.id, stamp) }))
  }

  /** The ids of those played in this session, or at check-in for this date. Oldest first. */
  onShow(sessionId: string | null, date: Day): string[] {
    const sql = `SELECT id FROM tournaments
                 WHERE NOT put_away
                   AND iif(progress IS NULL, date = @date, session_id = @sessionId AND date <= @date)
                 ORDER BY created_at, rowid`
    return this.sql.all<{ id: string }>(sql, { date, sessionId }).map(({ id }) => id)
  }

  byId(id: string): StoredTournament | undefined {
    const row = this.sql.get<Row>(
      `SELECT setup, progress, stamp, timer_ends_at AS endsAt, timer_left_ms AS leftMs,
              seeded_by AS seededBy, seeds_stale AS seedsStale, created_at AS createdAt, date
       FROM tournaments WHERE id = ?`,
      id,
    )
    if (!row) return undefined
    const setup = JSON.parse(row.setup) as Setup
    const running = this.runningIn(id, setup, row)
    const seeding = { by: row.seededBy, stale: row.seedsStale === 1 }
    const { endsAt, leftMs, createdAt, date } = row
    return { id, setup, seeding, running, timer: { endsAt, leftMs }, createdAt, date }
  }

  known(id: string): StoredTournament {
    return this.byId(id) ?? refuse('no-such-tournament', 'That tournament has been deleted.')
  }

  running(id: string): Tournament {
    return this.known(id).running ?? refuse('not-started', 'Start the tournament first.')
  }

  add(id: string, setup: Setup, now: number, date: Day): void {
    const sql = 'INSERT INTO tournaments (id, created_at, date, setup) VALUES (?, ?, ?, ?)'
    this.sql.run(sql, id, now, date, JSON.stringify(setup))
  }

  saveSetup(id: string, setup: Setup): void {
    const sql = 'UPDATE tournaments SET setup = ?, stamp = ? WHERE id = ?'
    this.sql.run(sql, JSON.stringify(setup), randomUUID(), id)
  }

  markSeeded(id: string, by: Seeding['by']): void {
    this.sql.run('UPDATE tournaments SET seeded_by = ?, seeds_stale = 0 WHERE id = ?', by, id)
  }

  markSeedsStale(id: string): void {
    this.sql.run('UPDATE tournaments SET seeds_stale = 1 WHERE id = ?', id)
  }

  /** Writes the heats that are not the very objects of `before`. Null goes back to check-in. */
  save(id: string, before: Tournament | null, after: Tournament | null): void {
    const progress = after && JSON.stringify({ ...after, setup: undefined, heats: undefined })
    const stamp = randomUUID()
    this.sql.run(
      'UPDATE tournaments SET progress = ?, setup = coalesce(?, setup), stamp = ? WHERE id = ?',
      ...[progress, after && JSON.stringify(after.setup), stamp, id],
    )
    if (after) this.keep(id, stamp, after)
    const heats = after?.heats ?? []
    this.sql.run('DELETE FROM heats WHERE tournament_id = ? AND id >= ?', id, heats.length)
    for (const heat of heats.filter((each) => each !== before?.heats[each.id])) {
      this.sql.run(
        'INSERT INTO heats VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET heat = excluded.heat',
        ...[id, heat.id, JSON.stringify(heat)],
      )
      for (const { resultId } of heat.plays) {
        this.sql.run('INSERT OR IGNORE INTO heat_results VALUES (?, ?, ?)', resultId, id, heat.id)
      }
    }
  }

  /** The evening in which its heats take tables. */
  saveEvening(id: string, sessionId: string): void {
    this.sql.run('UPDATE tournaments SET session_id = ? WHERE id = ?', sessionId, id)
  }

  timerOf(id: string): StoredTimer | undefined {
    const sql =
      'SELECT timer_ends_at AS endsAt, timer_left_ms AS leftMs FROM tournaments WHERE id = ?'
    return this.sql.get(sql, id)
  }

  saveDate(id: string, date: Day): void {
    this.sql.run('UPDATE tournaments SET date = ? WHERE id = ?', date, id)
  }

  setPutAway(id: string, putAway: boolean): void {
    this.sql.run('UPDATE tournaments SET put_away = ? WHERE id = ?', Number(putAway), id)
  }

  saveTimer(id: string, { endsAt, leftMs }: StoredTimer): void {
    const sql = 'UPDATE tournaments SET timer_ends_at = ?, timer_left_ms = ? WHERE id = ?'
    this.sql.run(sql, endsAt, leftMs, id)
  }

  /** Moves the end of every timer that is running. */
  shiftTimers(ms: number): void {
    this.sql.run('UPDATE tournaments SET timer_ends_at = timer_ends_at + ? WHERE timer_ends_at', ms)
  }

  /** The heat that a result, or a dealt match, was played for. */
  heatOf(resultId: string): { tournamentId: string; heat: number } | undefined {
    const sql = 'SELECT tournament_id AS tournamentId, heat FROM heat_results WHERE result_id = ?'
    return this.sql.get(sql, resultId)
  }

  /** Undefined unless the result was played for a heat. */
  heatPlayedAs(resultId: string): HeatPlayed | undefined {
    const ref = this.heatOf(resultId)
    const draw = ref && this.lookBackOn(ref.tournamentId)
    if (!ref || !draw) return undefined
    const { heat, play } = at(draw.states, ref.heat)
    return {
      title: `${draw.name}, ${heatTitle(heat, draw.heats)}`,
      counts: play?.resultId === resultId,
      playings: heat.plays.length,
    }
  }

  /** Its heats as they stand, whether or not it is being played. */
  lookBackOn(id: string): (Consulted & { name: string }) | undefined {
    const sql = `SELECT setup ->> 'name' AS name, stamp FROM tournaments WHERE id = ?`
    const row = this.sql.get<{ name: string; stamp: string }>(sql, id)
    return row && { ...this.consult(id, row.stamp), name: row.name }
  }

  /** A match that was dealt for it plays on as any other. */
  delete(id: string): void {
    this.sql.run(
      `UPDATE sittings SET tournament_id = NULL, heat = NULL, slot = NULL
       WHERE tournament_id = ? AND match_id NOT NULL`,
      id,
    )
    this.sql.run('DELETE FROM tournaments WHERE id = ?', id)
  }

  /** The same object for as long as it is unchanged. A rollback or a restore changes the stamp. */
  private runningIn(id: string, setup: Setup, { progress, stamp }: Row): Tournament | null {
    if (progress === null) return null
    const kept = this.kept.get(id)
    if (kept?.stamp === stamp) return kept.tournament
    const tournament = { ...(JSON.parse(progress) as Progress), setup, heats: this.heatsOf(id) }
    this.keep(id, stamp, tournament)
    return tournament
  }

  private keep(id: string, stamp: string, tournament: Tournament): void {
    this.kept.delete(id)
    this.kept.set(id, { stamp, tournament })
    for (const oldest of [...this.kept.keys()].slice(0, -MOST_KEPT)) this.kept.delete(oldest)
  }

  private stageOf(id: string, stamp: string): TournamentHeading['stage'] {
    const known = this.stages.get(id)
    if (known?.stamp === stamp) return known.stage
    const { running } = this.known(id)
    const stage = !running ? 'check-in' : stepOf(running) === 'finished' ? 'finished' : 'under-way'
    this.stages.set(id, { stamp, stage })
    return stage
  }

  private consult(id: string, stamp: string): Consulted {
    if (this.consulted?.stamp === stamp) return this.consulted
    const kept = this.kept.get(id)
    const draw = kept?.stamp === stamp ? kept.tournament : this.drawOf(id)
    return (this.consulted = { stamp, heats: draw.heats, states: progressOf(draw) })
  }

  private drawOf(id: string): Pick<Tournament, 'heats' | 'withdrawn'> {
    const sql = `SELECT progress ->> 'withdrawn' AS withdrawn FROM tournaments WHERE id = ?`
    const withdrawn = this.sql.get<{ withdrawn: string }>(sql, id)?.withdrawn ?? '[]'
    return { heats: this.heatsOf(id), withdrawn: JSON.parse(withdrawn) as number[] }
  }

  private heatsOf(id: string): Heat[] {
    const sql = 'SELECT heat FROM heats WHERE tournament_id = ? ORDER BY id'
    return this.sql.all<{ heat: string }>(sql, id).map(({ heat }) => JSON.parse(heat) as Heat)
  }
}
