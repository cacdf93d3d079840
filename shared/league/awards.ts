import type { Feat } from '../engine/game'
import { hasWon } from '../engine/result'
import { byName } from '../base/text'
import { countsIn, inOrderOfPlay } from './books'
import { playersIn, type LeagueResult, type Named, type ScoredSide } from './ledger'
import { isWin } from '../ranking/showing'
import type { StandingRow } from './figures'
import { settled, sumOf } from '../base/sums'

export interface PlayedResult extends LeagueResult {
  feats: { playerId: string; kind: Feat['kind']; count: number }[]
}

export interface AwardFacts {
  players: readonly Named[]
  /** The evening's. A dealt match has its round scores in its sides, as a score sheet has. */
  results: readonly PlayedResult[]
  /** Places gained in the standings on this evening. */
  moves: readonly Pick<StandingRow, 'playerId' | 'moved'>[]
}

export type AwardKind = 'wins' | 'streak' | 'challenges' | 'comeback' | 'climb' | 'fines'

export interface Award {
  kind: AwardKind
  /** Everyone who has the figure. */
  names: string[]
  /** Wins, wins in a row, challenges, points behind, places or fines. */
  figure: number
  /** Whether somebody might rather not have it. */
  unflattering: boolean
}

type Claim = [playerId: string, figure: number]

interface Rule {
  kind: AwardKind
  claims(facts: AwardFacts): Claim[]
  unflattering?: true
}

const RULES: Rule[] = [
  {
    kind: 'wins',
    claims: ({ results }) => addedUp(results.flatMap(winnersOf).map((id) => [id, 1])),
  },
  { kind: 'streak', claims: ({ results }) => streaks(results) },
  { kind: 'challenges', claims: ({ results }) => featsOf(results, 'won-challenge') },
  { kind: 'comeback', claims: ({ results }) => results.flatMap(comebacks) },
  {
    kind: 'climb',
    claims: ({ moves }) => moves.map(({ playerId, moved }) => [playerId, moved ?? 0]),
  },
  { kind: 'fines', claims: ({ results }) => featsOf(results, 'fined'), unflattering: true },
]

/** An award that nobody has a figure for is not given. */
export function awardsOf(facts: AwardFacts): Award[] {
  const results = facts.results.filter(countsIn(null)).sort(inOrderOfPlay)
  return RULES.flatMap((rule) => {
    const claims = rule.claims({ ...facts, results })
    const figure = claims.reduce((best, [, claimed]) => Math.max(best, claimed), 0)
    if (figure === 0) return []
    const ids = new Set(claims.filter(([, claimed]) => claimed === figure).map(([id]) => id))
    const names = facts.players
      .filter(({ id }) => ids.has(id))
      .sort(byName)
      .map(({ name }) => name)
    return { kind: rule.kind, names, figure, unflattering: rule.unflattering ?? false }
  })
}

function addedUp(claims: Claim[]): Claim[] {
  const totals = new Map<string, number>()
  for (const [id, figure] of claims) totals.set(id, (totals.get(id) ?? 0) + figure)
  return [...totals]
}

function winnersOf(result: LeagueResult): string[] {
  return playersIn({ sides: result.sides.filter((side) => isWin(side, result)) })
}

function featsOf(results: readonly PlayedResult[], wanted: Feat['kind']): Claim[] {
  const feats = results.flatMap(({ feats }) => feats).filter(({ kind }) => kind === wanted)
  return addedUp(feats.map(({ playerId, count }) => [playerId, count]))
}

/** One win is no streak, and a co-operative game neither extends nor ends one. */
function streaks(results: readonly LeagueResult[]): Claim[] {
  const running = new Map<string, number>()
  const claims: Claim[] = []
  for (const result of results.filter(({ kind }) => kind !== 'co-operative')) {
    const winners = winnersOf(result)
    for (const id of playersIn(result)) {
      const run = winners.includes(id) ? (running.get(id) ?? 0) + 1 : 0
      running.set(id, run)
      if (run > 1) claims.push([id, run])
    }
  }
  return claims
}

/** The furthest that each winner trailed the leader at the end of a round. */
function comebacks({ sides, lowestWins, form }: LeagueResult): Claim[] {
  // The games of a series are not added up.
  if (form?.bestOf) return []
  const sign = lowestWins ? -1 : 1
  const merit = ({ score }: ScoredSide): number => (score === null ? -Infinity : sign * score)
  // Where something other than the scores decided, being behind on them says nothing.
  const winners = sides.filter(
    (side) => hasWon(side) && merit(side) === Math.max(...sides.map(merit)),
  )

  return winners.flatMap((winner) => {
    const deficits = (winner.rounds ?? []).map((_, round) => {
      const own = totalAfter(winner, round)
      const totals = sides.flatMap((side) => totalAfter(side, round) ?? [])
      return own === null ? 0 : Math.max(...totals.map((total) => sign * (total - own)))
    })
    return winner.players.map(({ who }): Claim => [who, settled(Math.max(0, ...deficits))])
  })
}

/** Null for a latecomer who has yet to play, and so is neither ahead nor behind. */
function totalAfter({ rounds = [] }: ScoredSide, round: number): number | null {
  const played = rounds.slice(0, round + 1).filter((points) => points !== null)
  return played.length > 0 ? sumOf(played) : null
}
