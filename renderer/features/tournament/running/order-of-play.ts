import type { HeatView, TournamentView } from '@shared/protocol/tournaments'
import { cutName } from '@shared/tournament/groups'
import { isVoid } from '@shared/tournament/progress'
import type { Entrant } from '@shared/tournament/tournament'
import { searchKey } from '@renderer/ui/suggestions'

export interface OrderOfPlay {
  tied: HeatView[]
  /** By table. */
  atTables: HeatView[]
  /** Set aside, or held up by a player, or from another evening. */
  tableless: HeatView[]
  /** By turn. */
  queued: HeatView[]
  waiting: HeatView[]
  /** The latest first. */
  over: HeatView[]
  /** The byes and walkovers of the rounds that are being played. */
  passedThrough: HeatView[]
}

function isPlayable({ status }: HeatView): boolean {
  return status === 'ready' || status === 'playing'
}

export function entrantsIn({ seats }: HeatView): Entrant[] {
  return seats.flatMap(({ entrant }) => entrant ?? [])
}

export function roundOf({ bracket, round }: HeatView): string {
  return `${bracket} ${round}`
}

/** The heats as the referee needs them, without those that byes leave with nothing to say. */
export function orderOfPlay(heats: HeatView[]): OrderOfPlay {
  const playable = heats.filter(isPlayable)
  const beingPlayed = new Set(playable.map(roundOf))
  const unplayed = (heat: HeatView): boolean =>
    (heat.status === 'bye' || heat.status === 'walkover') && entrantsIn(heat).length > 0
  const willBePlayed = ({ seats }: HeatView): boolean =>
    seats.filter(({ empty }) => !empty).length > 1
  return {
    tied: heats.filter(({ status }) => status === 'tied'),
    atTables: playable
      .filter(({ table }) => table !== null)
      .sort((a, b) => (a.table ?? 0) - (b.table ?? 0)),
    tableless: playable.filter(({ table, turn }) => table === null && turn === null),
    queued: playable
      .filter(({ turn }) => turn !== null)
      .sort((a, b) => (a.turn ?? 0) - (b.turn ?? 0)),
    waiting: heats.filter((heat) => heat.status === 'waiting' && willBePlayed(heat)),
    over: heats
      .filter((heat) => heat.status === 'done' || isVoid(heat) || unplayed(heat))
      .reverse(),
    passedThrough: heats.filter((heat) => unplayed(heat) && beingPlayed.has(roundOf(heat))),
  }
}

/** The heats of the rounds that could be played now, and that nobody has begun. */
export function notBegun(heats: HeatView[]): HeatView[] {
  const due = new Set(heats.filter(isPlayable).map(roundOf))
  const begun = new Set(heats.filter(({ resultId }) => resultId !== null).map(roundOf))
  return heats.filter((heat) => due.has(roundOf(heat)) && !begun.has(roundOf(heat)))
}

/** What was drawn last: a round, the top cut or a whole knockout. Null once any of it is played. */
export function toTakeBack({ heats, round, setup }: TournamentView): string | null {
  const knockout = heats.filter(({ bracket }) => bracket !== 'rounds')
  const last = knockout.length > 0 ? knockout : heats.filter((heat) => heat.round === round)
  if (last.some(({ resultId }) => resultId !== null)) return null
  if (knockout.length === 0) return `round ${round}`
  return round > 0 ? `the ${cutName(setup.format)}` : 'the draw'
}

/** By part of their name or of a team-mate's. A whole name finds only its owner. */
export function entrantsCalled(entrants: TournamentView['entrants'], typed: string): Entrant[] {
  const key = searchKey(typed)
  const having = (fits: (name: string) => boolean): Entrant[] =>
    entrants.flatMap((entrant, number) =>
      [entrant, ...entrant.players].some(({ name }) => fits(searchKey(name))) ? [number] : [],
    )
  const exactly = having((name) => name === key)
  return exactly.length > 0 ? exactly : having((name) => name.includes(key))
}
