import { refuse } from '@shared/base/refusal'
import { placesOf } from '@shared/engine/result'
import { at } from '@shared/base/seats'
import type { Scored } from '@shared/league/ledger'
import { MOST_PLAYERS } from '@shared/score-sheets/limits'
import { scoreSheet } from '@shared/league/score-sheet'
import type { SheetLine } from '@shared/score-sheets/figures'
import { sumOf } from '@shared/base/sums'
import { skip } from '../draft'
import { outcomeOf, type Mark } from '../result-cells'

/** What a file says of one player in one play. `team` is blank for someone who played alone. */
export interface Finish {
  name: string
  team: string
  score: number | null
  place: number | null
  outcome: Mark | null
  /** They did not finish, and come last whatever their score. */
  isOut?: boolean
  /** By the sheet's columns of categories. */
  parts?: (number | null)[]
}

export interface Play {
  game: string
  lowestWins: boolean
  finishes: readonly Finish[]
}

export interface Ranked {
  scored: Scored
  /** Whether scores alone gave the places. */
  byScores: boolean
}

type Line = Required<Pick<SheetLine, 'players' | 'score' | 'place'>> & {
  hasWon: boolean
  isOut: boolean
}

/** Places come first, then who is marked as a winner, then scores. May `skip` or `refuse`. */
export function rankPlay({ game, lowestWins, finishes }: Play): Ranked {
  if (finishes.length === 1) skip(`${at(finishes, 0).name} is the only player.`)
  const lines = linesOf(finishes)
  if (lines.length === 1) return { scored: together(game, at(lines, 0), finishes), byScores: false }
  if (lines.some(({ isOut }) => isOut)) return withOutLast({ game, lowestWins, finishes }, lines)

  const merits = lines.map(({ score }) => (lowestWins ? -1 : 1) * (score ?? NaN))
  const byScore = merits.some(Number.isNaN) ? null : placesOf(merits)
  const given = givenPlaces(lines, byScore)
  if (given) {
    const placed = lines.map((line, index) => ({ ...line, place: at(given, index) }))
    const scored = scoreSheet({ game, decidedBy: 'places', lines: placed })
    return {
      scored: { ...scored, lowestWins: scored.lowestWins || (lowestWins && !!byScore) },
      byScores: false,
    }
  }

  if (!byScore) skip(whyUnranked(lines))
  if (lines.some(({ place }, index) => place !== null && place !== byScore[index])) {
    skip(`There is no place for ${namesOf(lines.filter(({ place }) => place === null))}.`)
  }
  const isUneven = new Set(lines.map(({ players }) => players.length)).size > 1
  if (isUneven && teamsOf(finishes).some(scoresDiffer)) {
    skip('Teams of different sizes have a score for each player, and no places.')
  }
  const decidedBy = lowestWins ? 'lowest' : 'highest'
  return { scored: scoreSheet({ game, decidedBy, lines }), byScores: true }
}

/** Ranks those who finished. The rest share the place after them. */
function withOutLast(play: Play, lines: Line[]): Ranked {
  const stayed = lines.filter(({ isOut }) => !isOut)
  if (stayed.length === 0) skip('Nobody finished.')
  const names = new Set(stayed.flatMap(({ players }) => players))
  const finishes = play.finishes.filter(({ name }) => names.has(name))
  const among = stayed.length > 1 ? rankPlay({ ...play, finishes }) : null
  const placed = lines.map((line) => {
    const place = among?.scored.sides[stayed.indexOf(line)]?.place ?? 1
    return { ...line, place: line.isOut ? stayed.length + 1 : place }
  })
  const scored = scoreSheet({ game: play.game, decidedBy: 'places', lines: placed })
  const lowestWins = among?.scored.lowestWins ?? false
  return { scored: { ...scored, lowestWins }, byScores: among?.byScores ?? false }
}

/** A line for each side. May `refuse`. */
export function linesOf(finishes: readonly Finish[]): Line[] {
  const teams = teamsOf(finishes)
  const addsUp = teams.some(scoresDiffer)
  return teams.map((team) => lineOf(team, addsUp))
}

export function scoresDiffer(finishes: readonly Finish[]): boolean {
  return finishes.length > 1 && valuesOf(finishes, 'score').length > 1
}

/** The players of each side, in the order in which they are first named. May `refuse`. */
export function teamsOf<Member extends Finish>(finishes: readonly Member[]): Member[][] {
  if (finishes.length > MOST_PLAYERS) {
    refuse('sheet', `This match has over ${MOST_PLAYERS} players. Give each match its own table.`)
  }
  const teams = new Map<string | Member, Member[]>()
  for (const finish of finishes) {
    const key = finish.team || finish
    teams.set(key, [...(teams.get(key) ?? []), finish])
  }
  return [...teams.values()]
}

/** What a team's rows say, which is written on all of them or on only one. May `refuse`. */
export function agreed<Part extends 'score' | 'place' | 'outcome'>(
  team: readonly Finish[],
  part: Part,
): Finish[Part] | null {
  const [value = null, other] = valuesOf(team, part)
  if (other === undefined) return value
  const names = team.map(({ name }) => name).join(' and ')
  refuse('team', `${names} are one team, but do not have the same ${part}.`)
}

/** May `refuse`. */
export function agreedOutcome(team: readonly Finish[]): 'won' | 'lost' | null {
  if (team.length === 1) return outcomeOf(at(team, 0).outcome)
  const plain = team.map((finish) => ({ ...finish, outcome: outcomeOf(finish.outcome) }))
  return outcomeOf(agreed(plain, 'outcome'))
}

function valuesOf<Part extends keyof Finish>(team: readonly Finish[], part: Part): Finish[Part][] {
  return [...new Set(team.map((finish) => finish[part]))].filter((value) => value !== null)
}

/** `addsUp` is for a match in which team-mates have scores of their own. */
function lineOf(team: Finish[], addsUp: boolean): Line {
  const scores = team.flatMap(({ score }) => score ?? [])
  const sum = scores.length === team.length ? sumOf(scores) : null
  return {
    players: team.map(({ name }) => name),
    score: addsUp ? sum : agreed(team, 'score'),
    place: agreed(team, 'place'),
    hasWon: agreedOutcome(team) === 'won',
    isOut: team.every(({ isOut }) => isOut),
  }
}

function together(game: string, line: Line, finishes: readonly Finish[]): Scored {
  const outcome = agreedOutcome(finishes)
  if (outcome === null) skip('Everyone is on one team, and nothing says whether it won.')
  return scoreSheet({ game, decidedBy: `group-${outcome}`, lines: [line] })
}

/** Null if it is left to the scores. */
function givenPlaces(lines: Line[], byScore: number[] | null): number[] | null {
  const places = lines.flatMap(({ place }) => place ?? [])
  const hasAllPlaces = places.length === lines.length
  if (lines.some(({ hasWon }) => hasWon)) {
    const behind = hasAllPlaces ? places : byScore
    return lines.map(({ hasWon }, index) => (hasWon ? 1 : 1 + (behind?.[index] ?? 1)))
  }
  if (hasAllPlaces && !places.includes(1)) skip('Nobody has first place.')
  return hasAllPlaces ? places : null
}

function whyUnranked(lines: Line[]): string {
  for (const part of ['place', 'score'] as const) {
    const without = lines.filter((line) => line[part] === null)
    if (without.length < lines.length) return `There is no ${part} for ${namesOf(without)}.`
  }
  return 'There is no winner, and no scores or places to rank by.'
}

function namesOf(lines: Line[]): string {
  return lines.flatMap(({ players }) => players).join(' and ')
}
