import { createHash } from 'node:crypto'
import { playersIn, type Named } from '@shared/league/ledger'
import { tablesOf } from '@shared/league/rounds'
import type { SeatedTable } from '@shared/protocol/evening'
import type { WaitingReport } from '@shared/protocol/reports'
import type { HeatView, TournamentView } from '@shared/protocol/tournaments'
import { takesResult } from '@shared/tournament/progress'
import { tableKeyOf } from '../../store/tournaments/begun-heats'
import type { SessionState } from '../sessions'

interface Side {
  name: string
  players: Named[]
}

/** A league night's table or a tournament's heat, as something that hands in results. */
export interface ReportingTable {
  key: string
  title: string
  game: string | null
  heat: WaitingReport['heat']
  sides: Side[]
  /** How many results it has. */
  results: number
  /** Whether its players can report a game that nobody has reported yet. */
  open: boolean
  /** Whether a report about these players is still about this table. */
  holds(playerIds: string[]): boolean
  /** The results that could be the game which these players reported, oldest first. A dealt one is not. */
  resultsSince(since: number, playerIds: string[]): { id: string; game: string }[]
}

export function playerIdsAt({ sides }: ReportingTable): string[] {
  return sides.flatMap(({ players }) => players.map(({ id }) => id))
}

/** What a phone knows a table by. */
export function tableIdOf(table: ReportingTable): string {
  const lineUp = [table.key, ...playerIdsAt(table)].join()
  return createHash('sha256').update(lineUp).digest('base64url').slice(0, 12)
}

/** Every round's tables, since a report goes on waiting when the next round is seated. */
export function leagueTables(session: SessionState, inPlay: SeatedTable[]): ReportingTable[] {
  const names = new Map(session.attendees.map(({ id, name }) => [id, name]))
  return session.rounds.flatMap(({ number: round, seatedAt, places }) =>
    tablesOf(round, places).map(({ number, playerIds }): ReportingTable => {
      const isThis = (at?: { round: number; number: number }): boolean =>
        at?.round === round && at.number === number
      const shown = inPlay.find(isThis)
      const players = shown?.onPad ?? playerIds.map((id) => ({ id, name: names.get(id) ?? '' }))
      return {
        key: [session.id, seatedAt, round, number].join(),
        title: `Table ${number}, round ${round}`,
        game: shown?.game ?? null,
        heat: null,
        sides: players.map((player) => ({ name: player.name, players: [player] })),
        results: shown?.results ?? 0,
        open: shown !== undefined && shown.matchId === null && players.length > 0,
        holds: (reported) => reported.every((id) => playerIds.includes(id)),
        resultsSince(since, reported) {
          const own = session.plays
            .filter(({ table }) => isThis(table))
            .map((play) => play.resultId)
          // A table that was seated again as it was has its results put under the new round.
          return session.results
            .filter(({ playedAt, matchId }) => playedAt > since && matchId === null)
            .filter((result) => own.includes(result.id) || areSame(playersIn(result), reported))
            .filter(({ id }) => !session.isHeat(id))
            .reverse()
        },
      }
    }),
  )
}

export function heatTable({ id, setup, entrants }: TournamentView, heat: HeatView): ReportingTable {
  const { status, resultId } = heat
  const entrantsOn = (seats: HeatView['seats']): Side[] =>
    seats.flatMap(({ entrant }) => (entrant === null ? [] : (entrants[entrant] ?? [])))
  const sides = entrantsOn(heat.seats.filter(({ gone }) => !gone))
  const isSettled = status === 'done' || status === 'tied'
  return {
    key: tableKeyOf({ tournamentId: id, heat: heat.id }),
    title: heat.title,
    game: setup.game,
    heat: { tournamentId: id, heat: heat.id },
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
