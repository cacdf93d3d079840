import { listed } from '@shared/base/text'
import { tableName, type TableNames } from '@shared/protocol/tables'
import type { UnconfirmedHeat } from '@shared/protocol/tablets'
import type { HeatView, SeatView, TournamentView } from '@shared/protocol/tournaments'
import { pairsWithin, type Wishes } from '@shared/seating/wishes'
import { isVoid } from '@shared/tournament/progress'
import { hasKnockout, type Entrant } from '@shared/tournament/tournament'
import { inOneLine } from '@renderer/features/history/one-line'
import { isolated, ordinal } from '@renderer/ui/wording'
import { excuseAt } from '../seating'
import { entrantsIn, orderOfPlay } from './order-of-play'

export function namesOf({ entrants }: TournamentView, some: readonly Entrant[]): string {
  return listed(some.map((entrant) => isolated(entrants[entrant]?.name ?? '')))
}

function goOn(count: number): string {
  return count === 1 ? 'goes on' : 'go on'
}

/** What somebody who is gone from a heat did, by their excuse. */
export function absenceText(excused: SeatView['excused']): string {
  return excused ? { forfeit: 'forfeited', bye: 'asked for a bye' }[excused] : 'dropped out'
}

/** "Amara and Ben forfeited, and Chen dropped out". */
function whyGone(view: TournamentView, { seats }: HeatView): string {
  const gone = seats.filter((seat) => seat.gone)
  const clauses = [...new Set(gone.map(({ excused }) => excused))].map((why) => {
    const who = gone.flatMap(({ entrant, excused }) => (excused === why ? (entrant ?? []) : []))
    return `${namesOf(view, who)} ${absenceText(why)}`
  })
  return clauses.join(', and ')
}

/** What the seats alone do not say: a tie, a bye, a walkover or a rematch. */
export function noteOn(view: TournamentView, heat: HeatView): string {
  const { status, tie, rematches } = heat
  const names = (some: Entrant[]): string => namesOf(view, some)
  const gone = heat.seats.flatMap((seat) => (seat.gone ? (seat.entrant ?? []) : []))
  const left = entrantsIn(heat).filter((entrant) => !gone.includes(entrant))
  if (isVoid(heat)) return 'Void. It counts for nobody unless it is given another result.'
  if (tie) return `${names(tie.among)} tied, and ${tie.places} ${goOn(tie.places)}.`
  if (status === 'bye' && !heat.seats.some(({ excused }) => excused)) {
    return `Bye for ${names(entrantsIn(heat))}: no game this round.`
  }
  if (status === 'bye' || status === 'walkover') {
    return `${left.length > 0 ? `Walkover for ${names(left)}` : 'No game'}: ${whyGone(view, heat)}.`
  }
  if (heat.tieBroken) return 'Decided by a tie-break.'
  if (heat.wonBySeed) return 'A draw, which the higher seed wins.'
  if (rematches.length === 0 || status === 'done') return ''
  if (heat.seats.length === 2) return 'Rematch: they have met before.'
  if (rematches.length > 2) return `Rematch: ${rematches.length} pairs have met before.`
  return `Rematch: ${rematches.map(names).join('; ')}.`
}

export function outcomeOf({ result }: UnconfirmedHeat): string {
  return result ? `${inOneLine(result)}.` : 'It has no result, so it will be played again.'
}

/** "Amara and Ben (at Window) and Chen (not here)", or nothing if it waits for nobody. */
export function awaitedText({ heldBy }: HeatView, tableNames: TableNames): string {
  const places = [...new Set(heldBy.map(({ tableId }) => tableId))]
  return listed(
    places.map((place) => {
      const names = heldBy.flatMap(({ name, tableId }) => (tableId === place ? isolated(name) : []))
      const where = place === null ? 'not here' : `at ${isolated(tableName(place, tableNames))}`
      return `${listed(names)} (${where})`
    }),
  )
}

/** The host's wishes that a heat goes against, while there is time to do something about them. */
export function unmetWishes(
  view: TournamentView,
  heat: HeatView,
  wishes: Wishes,
  tableNames: TableNames,
): string[] {
  if (heat.status !== 'ready') return []
  const players = heat.seats.flatMap(({ entrant, gone }) =>
    gone ? [] : (view.entrants[entrant ?? -1]?.players ?? []),
  )
  const names = new Map(players.map(({ id, name }) => [id, isolated(name)]))
  const pairs = pairsWithin(wishes, [...names.keys()]).map(
    (pair) => `${listed(pair.flatMap((id) => names.get(id) ?? []))} could not be kept apart.`,
  )
  const pins = [...names].flatMap(([id, name]) => {
    const pin = wishes.pins[id]
    if (pin === undefined || heat.table === null || pin === heat.table) return []
    return `${name} is pinned to ${isolated(tableName(pin, tableNames))}, but plays here.`
  })
  return [...pairs, ...pins]
}

/** "Amara and Ben go on.", or nothing where nobody does. */
export function whoGoesOn(view: TournamentView, { seats }: HeatView): string {
  const through = seats.flatMap(({ entrant, goesOn }) => (goesOn ? (entrant ?? []) : []))
  if (through.length === 0 || view.step === 'finished') return ''
  return `${namesOf(view, through)} ${goOn(through.length)}.`
}

/** What to tell each entrant who asks where they should be, by entrant. */
export function whereabouts(view: TournamentView): string[] {
  const { tied, atTables, tableless, queued, waiting, passedThrough } = orderOfPlay(view.heats)
  const said = new Map<Entrant, string>()
  const say = (heats: HeatView[], words: (heat: HeatView) => string): void =>
    heats.forEach((heat) => {
      for (const one of entrantsIn(heat)) {
        const excused = excuseAt(heat, one)
        if (said.has(one) || (excused && heat.bracket !== 'rounds')) continue
        said.set(one, excused ? `${heat.roundTitle}: ${absenceText(excused)}` : words(heat))
      }
    })
  say(atTables, (heat) => `${isolated(heat.tableName ?? '')}: ${heat.title}`)
  say(
    tableless,
    ({ title, status }) => `${status === 'playing' ? 'Set aside' : 'On hold'}: ${title}`,
  )
  say(queued, ({ title, turn }) => `${ordinal(turn ?? 1)} in the queue: ${title}`)
  say(waiting, ({ title }) => `Waiting for ${title}`)
  say(tied, ({ title }) => `Waiting for a tie-break in ${title}`)
  say(passedThrough, ({ roundTitle, status }) => `${roundTitle}: ${status}`)
  const places = new Map(view.placings.map(({ entrant, place }) => [entrant, place]))
  const isKnockout = hasKnockout(view.heats)
  return view.entrants.map(({ withdrawn, sitsOut }, entrant) => {
    const place = places.get(entrant)
    if (withdrawn) return 'Dropped out'
    if (view.step === 'finished' && place) return `Finished ${ordinal(place)}`
    const next = sitsOut ? `Sits out round ${view.round + 1}` : betweenRounds(view)
    return said.get(entrant) ?? (isKnockout ? 'Out' : next)
  })
}

function betweenRounds({ setup: { format }, round, step }: TournamentView): string {
  const isLast = step === 'top-cut' || ('rounds' in format && round >= format.rounds)
  if (isLast) return 'No round left to play'
  return format.kind === 'round-robin'
    ? 'Waiting for the next round'
    : `Plays in round ${round + 1}`
}
