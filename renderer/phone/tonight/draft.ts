import type { KnownGame } from '@shared/league/known-games'
import type { PhoneFields } from '@shared/protocol/phone-commands'
import type { Blank, PhoneAccount } from '@shared/protocol/phone-table'

export type Way = 'scores' | 'order' | 'winners' | 'together'

/** A report as it is being filled in. Each way has its own part, so that trying another loses nothing. */
export interface Draft {
  game: string
  /** Null unless a title is being typed. */
  typedTitle: string | null
  way: Way
  /** By side, as typed. */
  scores: string[]
  lowestWins: boolean
  /** First to last. `tied` is with the one before. */
  order: { side: number; tied: boolean }[]
  winners: number[]
  /** Whether the winners were one team, and the rest another. */
  asTeams: boolean
  won: boolean | null
}

export function newDraft({ game, sides }: Blank): Draft {
  return {
    game: game ?? '',
    typedTitle: null,
    way: sides.length === 2 ? 'winners' : 'scores',
    scores: sides.map(() => ''),
    lowestWins: false,
    order: [],
    winners: [],
    asTeams: false,
    won: null,
  }
}

/** Sets a draft up as its game was last scored. */
export function presetFor(draft: Draft, { decidedBy, sides }: KnownGame, blank: Blank): void {
  draft.lowestWins = decidedBy === 'lowest'
  draft.asTeams = !blank.fixed && (sides === 'teams' || sides === 'one-against-all')
  if (sides === 'co-operative') draft.way = blank.fixed ? 'scores' : 'together'
  else if (draft.asTeams) draft.way = 'winners'
  else if (decidedBy !== 'places') draft.way = 'scores'
  else draft.way = blank.sides.length === 2 ? 'winners' : 'order'
}

/** Starts from what was reported, so that one wrong figure is quickly put right. */
export function draftFrom(blank: Blank, { decidedBy, result }: PhoneAccount): Draft {
  const draft = { ...newDraft(blank), game: result.title }
  for (const [rank, { names, score, place, won }] of result.sides.entries()) {
    for (const side of names.map((name) => blank.sides.indexOf(name)).filter((at) => at >= 0)) {
      draft.scores[side] = String(score ?? '')
      if (result.coOperative) continue
      draft.order.push({ side, tied: place === result.sides[rank - 1]?.place })
      if (won) draft.winners.push(side)
    }
  }
  const teams = result.sides.some(({ names }) => names.length > 1)
  const sides = result.coOperative ? 'co-operative' : teams ? 'teams' : 'ranked'
  presetFor(draft, { game: draft.game, decidedBy, sides }, blank)
  return { ...draft, won: result.coOperative ? decidedBy === 'group-won' : null }
}

/**
 * Tapping somebody who has a place takes back theirs and all later ones. The last is placed without
 * a tap, so one on them only agrees.
 */
export function tapInOrder(draft: Draft, side: number): void {
  const at = draft.order.findIndex((each) => each.side === side)
  if (at === draft.scores.length - 1) return
  if (at >= 0) return void draft.order.splice(at)
  draft.order.push({ side, tied: false })
  const left = sidesOf(draft).filter((one) => placeOf(draft, one) === undefined)
  if (left.length === 1) draft.order.push(...left.map((last) => ({ side: last, tied: false })))
}

export function placeOf({ order }: Draft, side: number): number | undefined {
  const at = order.findIndex((each) => each.side === side)
  return at < 0 ? undefined : order.slice(0, at + 1).findLastIndex(({ tied }) => !tied) + 1
}

/** Null until there is enough to send. The host reads the scores and works out the places. */
export function reportOf(draft: Draft): Pick<PhoneFields<'report'>, 'decidedBy' | 'lines'> | null {
  const { way, scores, winners, won } = draft
  const all = sidesOf(draft)
  if (way === 'together') {
    if (won === null) return null
    return { decidedBy: won ? 'group-won' : 'group-lost', lines: [{ sides: all }] }
  }
  if (way === 'scores') {
    if (scores.some((score) => score.trim() === '')) return null
    const lines = all.map((side) => ({ sides: [side], score: scores[side] }))
    return { decidedBy: draft.lowestWins ? 'lowest' : 'highest', lines }
  }
  if (way === 'order') {
    if (draft.order.length < all.length) return null
    const lines = all.map((side) => ({ sides: [side], place: placeOf(draft, side) }))
    return { decidedBy: 'places', lines }
  }
  if (winners.length === 0) return null
  const losers = all.filter((side) => !winners.includes(side))
  const teams = draft.asTeams && losers.length > 0 ? [winners, losers] : all.map((side) => [side])
  const lines = teams.map((sides) => ({ sides, place: losers.includes(sides[0] ?? 0) ? 2 : 1 }))
  return { decidedBy: 'places', lines }
}

function sidesOf({ scores }: Draft): number[] {
  return [...scores.keys()]
}
