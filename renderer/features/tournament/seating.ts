import { at } from '@shared/base/seats'
import type { HeatView, TournamentView } from '@shared/protocol/tournaments'
import { hasKnockout, type Entrant, type Excuse } from '@shared/tournament/tournament'
import { whereaboutsOf, type Whereabouts } from '@renderer/ui/bracket/whereabouts'
import { alphabetically, sitterAt, type Sitter } from '@renderer/features/screens/sitters'

export const UNPLAYED: Partial<Record<HeatView['status'] | Excuse['as'], string>> = {
  bye: 'Bye',
  forfeit: 'Forfeit',
  walkover: 'Walkover',
}

/** A heat that is being played, or that queues for a table. */
export interface Meeting {
  heat: HeatView
  where: Whereabouts
  /** In turn order. */
  names: string[]
}

/** By table, and then in the order of the queue. */
export function meetingsOf({ heats, entrants }: TournamentView): Meeting[] {
  const whereabouts = whereaboutsOf(heats)
  const meetings = heats.flatMap((heat) => {
    const where = whereabouts.get(heat.id)
    const names = heat.seats.flatMap(({ entrant, gone }) =>
      gone ? [] : (entrants[entrant ?? -1]?.name ?? []),
    )
    return where ? [{ heat, where, names }] : []
  })
  const table = ({ heat }: Meeting): number => heat.table ?? Number.MAX_SAFE_INTEGER
  return meetings.sort((a, b) => table(a) - table(b) || (a.heat.turn ?? 0) - (b.heat.turn ?? 0))
}

/** Everybody who is still in, by the alphabet. */
export function sittersOf(view: TournamentView): Sitter[] {
  const whereabouts = whereaboutsOf(view.heats)
  const isCut = hasKnockout(view.heats)
  // A round robin draws no heat for somebody who sits a round out.
  const resting = view.setup.format.kind === 'round-robin' && !isCut ? UNPLAYED.bye : undefined
  const own = view.entrants.map((): HeatView[] => [])
  for (const heat of view.heats) {
    const isPast = heat.bracket === 'rounds' && (isCut || heat.round < view.round)
    if (isPast && !whereabouts.has(heat.id)) continue
    for (const { entrant } of heat.seats) if (entrant !== null) at(own, entrant).push(heat)
  }
  const sitters = view.entrants.flatMap(({ name, withdrawn }, entrant) => {
    const heats = at(own, entrant)
    const next = heats.find((heat) => whereabouts.has(heat.id) && !excuseAt(heat, entrant))
    const text = next ? whereabouts.get(next.id)?.text : (idleWord(heats, entrant) ?? resting)
    if (withdrawn || text === undefined) return []
    return next?.table ? sitterAt(name, text) : { name, table: text }
  })
  return alphabetically(sitters)
}

/** The ids of the players whom a tournament may still call to a table. */
export function playersStillIn(view: TournamentView): string[] {
  if (!view.tonight || view.step === 'check-in' || view.step === 'finished') return []
  const stillIn = new Set(sittersOf(view).map(({ name }) => name))
  const entrants = view.entrants.filter(({ name }) => stillIn.has(name))
  return entrants.flatMap(({ players }) => players.map(({ id }) => id))
}

export function excuseAt({ seats }: HeatView, entrant: Entrant): Excuse['as'] | null {
  return seats.find((seat) => seat.entrant === entrant)?.excused ?? null
}

/** For somebody with no heat to go to. Undefined once they are out. */
function idleWord(heats: HeatView[], entrant: Entrant): string | undefined {
  const last = heats.at(-1)
  const excused = last && excuseAt(last, entrant)
  if (excused) return last.bracket === 'rounds' ? UNPLAYED[excused] : undefined
  if (last?.status === 'tied') return 'Tie-break'
  if (last?.bracket === 'rounds') return UNPLAYED[last.status] ?? 'Played'
  if (last?.status !== 'waiting') return undefined
  return heats.at(-2)?.status === 'bye' ? 'Bye' : 'Waiting'
}

/** "Round 2" or "Semi-final", while all that can be played belongs to one round. */
export function roundInPlay(view: TournamentView): string | undefined {
  const titles = new Set(meetingsOf(view).map(({ heat }) => heat.roundTitle))
  const [title] = titles
  if (titles.size !== 1) return undefined
  return title === 'Heat' ? 'Heats' : title
}
