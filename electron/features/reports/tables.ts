import { createHash } from 'node:crypto'
import { at } from '@shared/base/seats'
import { playersIn, type Named, type StoredResult } from '@shared/league/ledger'
import type { WaitingReport } from '@shared/protocol/reports'
import type { HeatView, TournamentView } from '@shared/protocol/tournaments'
import { takesResult } from '@shared/tournament/progress'
import type { StoredReport } from '../../store/reports'
import type { Store } from '../../store/store'
import type { SeatedSitting } from '../../store/tables/sittings'
import { tableKeyOf } from '../../store/tournaments/begun-heats'
import { named } from '../players'
import type { SessionState } from '../sessions'
import { isAwaited, sittingView } from '../sittings'

interface Side {
  name: string
  players: Named[]
}

/** A group at a table, or a tournament's heat, as something that hands in results. */
export interface ReportingTable {
  key: string
  title: string
  game: string | null
  heat: WaitingReport['heat']
  /** The one that its next result is for. Null for a heat. */
  sittingId: string | null
  sides: Side[]
  /** How many results it has. */
  results: number
  /** Whether its players can report a game that nobody has reported yet. */
  open: boolean
  /** Whether a report about these players is still about this table. */
  holds(playerIds: string[]): boolean
  /** The results that could be the game which these players reported, oldest first. A dealt one is not. */
  resultsSince(
    since: number,
    sittingId: string | null,
    playerIds: string[],
  ): { id: string; game: string }[]
}

export function playerIdsAt({ sides }: ReportingTable): string[] {
  return sides.flatMap(({ players }) => players.map(({ id }) => id))
}

/** What a phone knows a table by. */
export function tableIdOf(table: ReportingTable): string {
  const lineUp = [table.key, ...playerIdsAt(table)].join()
  return createHash('sha256').update(lineUp).digest('base64url').slice(0, 12)
}

/** Every group of the evening, since a report goes on waiting when its players have moved on. */
export function groupTables(store: Store, session: SessionState): ReportingTable[] {
  const runs = new Map<string, SeatedSitting[]>()
  for (const sitting of session.sittings)
    runs.set(sitting.firstId, [...(runs.get(sitting.firstId) ?? []), sitting])
  // A group that has only ever been dealt to has nothing to report.
  return [...runs]
    .filter(([, run]) => run.some(({ matchId, round }) => matchId === null || round !== null))
    .map(([key, run]) => groupTable(store, session, key, run))
}

/** `run` is the sittings that the group has had at its table, oldest first. */
function groupTable(
  store: Store,
  session: SessionState,
  key: string,
  run: SeatedSitting[],
): ReportingTable {
  const latest = run.findLast(({ seated }) => seated) ?? at(run, -1)
  const { onSheet, game, round, matchId, finished } = sittingView(store, latest)
  const everybody = run.flatMap(({ players }) => players.map(({ id }) => id))
  const name = store.tables.nameOf(latest.tableId)
  return {
    key,
    title: round === null ? name : `${name}, round ${round}`,
    game,
    heat: null,
    sittingId: latest.id,
    sides: onSheet.map((player) => ({ name: player.name, players: [player] })),
    results: run.filter(({ resultId }) => resultId !== null).length,
    open:
      (latest.seated || isAwaited(latest)) && (finished || matchId === null) && onSheet.length > 0,
    holds: (reported) => reported.every((id) => everybody.includes(id)),
    resultsSince(since, sittingId, reported) {
      // A game that the host has set up for them since is another one, with a start of its own.
      const startedAt = run.find(({ id }) => id === sittingId)?.startedAt
      const couldBe = (result: StoredResult): boolean => {
        const sitting = session.sittings.find(({ id }) => id === result.sittingId)
        if (!sitting) return areSame(playersIn(result), reported)
        return sitting.firstId === key && sitting.startedAt === startedAt
      }
      return session.results
        .filter(({ playedAt, matchId }) => playedAt > since && matchId === null)
        .filter((result) => couldBe(result) && !store.tournaments.heatOf(result.id))
        .reverse()
    },
  }
}

/** How the key of a report starts, if its game was played at no table. */
export const NO_TABLE = 'no-table,'

/** Each stands for the players of one such report. */
export function noTables(
  store: Store,
  session: SessionState,
  rows: StoredReport[],
): ReportingTable[] {
  return rows
    .filter(({ tableKey }) => tableKey.startsWith(NO_TABLE))
    .map(({ id, tableKey: key }) => {
      const lines = store.reports.submissionsOn(id)[0]?.sheet.lines ?? []
      const players = lines.flatMap((line) => line.players)
      return {
        ...{
          key,
          title: 'A group with no table',
          game: null,
          heat: null,
          sittingId: null,
          results: 0,
          open: false,
        },
        sides: players
          .map((one) => named(store, one))
          .map((one) => ({ name: one.name, players: [one] })),
        holds: (reported) => areSame(players, reported),
        resultsSince: (since) =>
          session.results
            .filter(({ playedAt, matchId }) => playedAt > since && matchId === null)
            .filter(
              (result) =>
                areSame(playersIn(result), players) && !store.tournaments.heatOf(result.id),
            )
            .reverse(),
      }
    })
}

export function heatTable(
  { id, setup, entrants }: TournamentView,
  heat: HeatView,
  title: string,
): ReportingTable {
  const { status, resultId } = heat
  const entrantsOn = (seats: HeatView['seats']): Side[] =>
    seats.flatMap(({ entrant }) => (entrant === null ? [] : (entrants[entrant] ?? [])))
  const sides = entrantsOn(heat.seats.filter(({ gone }) => !gone))
  const isSettled = status === 'done' || status === 'tied'
  return {
    key: tableKeyOf({ tournamentId: id, heat: heat.id }),
    title,
    game: setup.game,
    heat: { tournamentId: id, heat: heat.id },
    sittingId: null,
    sides,
    results: Number(isSettled),
    open: status === 'ready',
    holds(reported) {
      if (!takesResult(heat)) return false
      // Somebody who played and has since withdrawn is still in the result.
      const named = entrantsOn(heat.seats).filter(
        (side) => sides.includes(side) || side.players.some((one) => reported.includes(one.id)),
      )
      return areSame(
        named.flatMap(({ players }) => players.map((one) => one.id)),
        reported,
      )
    },
    resultsSince: () => (isSettled && resultId ? [{ id: resultId, game: setup.game }] : []),
  }
}

function areSame(some: string[], others: string[]): boolean {
  return some.length === others.length && some.every((id) => others.includes(id))
}
