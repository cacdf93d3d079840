import { isGameId } from '@shared/games/registry'
import { titleOf } from '@shared/games/titles'
import type { Company, Whereabouts } from '@shared/protocol/phone-table'
import { tableName, type SittingView, type TableNames } from '@shared/protocol/tables'
import type { HeatView, TournamentView } from '@shared/protocol/tournaments'
import { takesResult } from '@shared/tournament/progress'
import { hasKnockout, type Entrant } from '@shared/tournament/tournament'

export type Post = Company & { whereabouts: Whereabouts }

/** An entrant's part in a tournament. */
export interface Entry {
  view: TournamentView
  entrant: Entrant
  whereabouts: Whereabouts
  /** The heat that they are in or are waiting for. */
  heat: HeatView | null
}

/** What somebody in two tournaments is told of first. Anything else comes after these. */
const MOST_PRESSING: Whereabouts['kind'][] = [
  ...(['table', 'tied', 'set-aside', 'queue', 'waiting'] as const),
  ...(['bye', 'walkover', 'forfeit', 'between-rounds', 'entered'] as const),
]

export const ALONE: Company = { others: [], team: null, game: null }

function named(game: string | null): Pick<Company, 'game' | 'gameId'> {
  return game && isGameId(game) ? { game: titleOf(game), gameId: game } : { game }
}

export function tablePost(sitting: SittingView, table: string, playerId: string): Post {
  const { round, matchId, finished, players, game } = sitting
  const title = round === null ? '' : `Round ${round}`
  return {
    whereabouts: { kind: 'table', title, table, dealt: matchId !== null && !finished },
    others: players.filter(({ id }) => id !== playerId).map(({ name }) => name),
    team: null,
    ...named(game),
  }
}

export function tournamentPost(entry: Entry, playerId: string): Post {
  const { view, entrant: own, heat, whereabouts } = entry
  const { name = '', players = [] } = view.entrants[own] ?? {}
  const mates = players.filter(({ id }) => id !== playerId).map((player) => player.name)
  const others = (heat?.seats ?? []).flatMap(({ entrant, gone }) =>
    entrant === null || entrant === own || gone ? [] : (view.entrants[entrant]?.name ?? []),
  )
  const team = mates.length > 0 ? { name, mates } : null
  const post = { whereabouts, others, team, ...named(view.setup.game) }
  const playing =
    heat && takesResult(heat) ? heat.seats.filter(({ empty, gone }) => !empty && !gone) : []
  const turn = playing.findIndex(({ entrant }) => entrant === own)
  return turn < 0 ? post : { ...post, turn }
}

/** By player. */
export function entriesAmong(views: TournamentView[], tableNames: TableNames): Map<string, Entry> {
  const turnOf = ({ whereabouts }: Entry): number =>
    MOST_PRESSING.includes(whereabouts.kind) ? MOST_PRESSING.indexOf(whereabouts.kind) : Infinity
  const entries = new Map<string, Entry>()
  for (const [playerId, entry] of views.flatMap((view) => [...entriesIn(view, tableNames)])) {
    const other = entries.get(playerId)
    if (!other || turnOf(entry) <= turnOf(other)) entries.set(playerId, entry)
  }
  return entries
}

/** By player, in one pass over the heats. */
function entriesIn(view: TournamentView, tableNames: TableNames): Map<string, Entry> {
  const due = new Map<Entrant, Omit<Entry, 'view' | 'entrant'>>()
  for (const heat of view.heats) {
    const whereabouts = whereaboutsAt(view, heat, tableNames)
    if (!whereabouts) continue
    // A later heat has the last word, so that a tie holds up only those who are in it.
    for (const { entrant, excused } of heat.seats) {
      if (entrant === null || excused || (heat.tie && !heat.tie.among.includes(entrant))) continue
      due.set(entrant, { whereabouts, heat })
    }
  }
  for (const { seats, roundTitle: title } of view.heats.filter((heat) => isOfRound(view, heat))) {
    for (const { entrant, excused: kind } of seats) {
      if (entrant !== null && kind) due.set(entrant, { whereabouts: { kind, title }, heat: null })
    }
  }
  const places = new Map(view.placings.map(({ entrant, place }) => [entrant, place]))
  const isKnockout = hasKnockout(view.heats)
  const idle = (place: number | null, withdrawn: boolean): Whereabouts => {
    if (view.step === 'check-in') return { kind: 'entered' }
    if (view.step === 'finished') return { kind: 'finished', place }
    if (withdrawn) return { kind: 'withdrawn' }
    return isKnockout ? { kind: 'out', place } : { kind: 'between-rounds' }
  }
  return new Map(
    view.entrants.flatMap(({ players, withdrawn }, entrant) => {
      const next = withdrawn || view.step === 'finished' ? undefined : due.get(entrant)
      const place = places.get(entrant) ?? null
      const entry = {
        view,
        entrant,
        ...(next ?? { whereabouts: idle(place, withdrawn), heat: null }),
      }
      return players.map(({ id }) => [id, entry] as const)
    }),
  )
}

function whereaboutsAt(
  view: TournamentView,
  heat: HeatView,
  tableNames: TableNames,
): Whereabouts | null {
  const { title, roundTitle, status, table, turn, seats, heldBy } = heat
  switch (status) {
    case 'ready':
    case 'playing':
      if (heldBy.length > 0)
        return { kind: 'waiting', title, awaiting: heldBy.map(({ name }) => name) }
      if (table === null && status === 'playing') return { kind: 'set-aside' }
      if (table === null) return { kind: 'queue', title, position: turn ?? 1 }
      return {
        kind: 'table',
        title,
        table: tableName(table, tableNames),
        dealt: status === 'playing',
      }
    case 'waiting': {
      const unknown = seats.filter(({ entrant, empty }) => entrant === null && !empty)
      return { kind: 'waiting', title, awaiting: unknown.flatMap((seat) => seat.awaiting ?? []) }
    }
    case 'tied':
      return { kind: 'tied', title }
    case 'bye':
    case 'walkover':
      // In a knockout they are already in their next heat.
      return isOfRound(view, heat) ? { kind: status, title: roundTitle } : null
    default:
      return null
  }
}

/** Whether it belongs to the latest round, with no top cut drawn since. */
function isOfRound(view: TournamentView, { bracket, round }: HeatView): boolean {
  return bracket === 'rounds' && round === view.round && view.heats.at(-1)?.bracket === bracket
}
