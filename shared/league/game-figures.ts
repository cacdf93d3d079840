import type { Day } from '../base/calendar'
import { sumOf } from '../base/sums'
import { byName } from '../base/text'
import { hasWon } from '../engine/result'
import { categoryCalled, type Category } from '../score-sheets/form'
import { inOrderOfPlay } from './books'
import { playersIn, type LeagueResult, type Named, type ScoredSide } from './ledger'
import { isSeries } from './series-result'

const MOST_PLAYERS_NAMED = 10
/** Everybody is ranked as if they had also lost this many, so that one lucky win leads nothing. */
const LOSSES_ASSUMED = 5

export interface GameQuestion {
  /** Null leaves it to the latest result that has scores. */
  lowestWins: boolean | null
  /** With none, those of the latest result that has any. */
  categories: Category[]
  /** Players who have been erased keep their records, but lead no list. */
  erased: string[]
}

/** It is held by whoever set it first. */
interface GameRecord {
  figure: number
  /** A team's own name, or its players'. */
  names: string[]
  date: Day
}

export interface GameFigures {
  plays: number
  players: number
  lastPlayed: Day | null
  lowestWins: boolean
  bestScore: GameRecord | null
  /** Over a whole game, and before any multiplying. */
  categories: (GameRecord & { name: string; fewest: boolean })[]
  bestPlayers: (Named & { wins: number; plays: number })[]
}

type FigureOf = (side: ScoredSide, result: LeagueResult) => number | null

/** `played` is all the results of one game. */
export function gameFigures(
  played: readonly LeagueResult[],
  players: readonly Named[],
  question: GameQuestion,
): GameFigures {
  const results = played.toSorted(inOrderOfPlay)
  const names = new Map(players.map(({ id, name }) => [id, name]))
  const lastScored = results.findLast(
    (result) => !isSeries(result) && result.sides.some(({ score }) => score !== null),
  )
  const lowestWins = question.lowestWins ?? lastScored?.lowestWins ?? false
  const categories =
    question.categories.length > 0
      ? question.categories
      : (results.findLast(({ form }) => form?.categories.length)?.form?.categories ?? [])

  function recordFor(figureOf: FigureOf, fewest: boolean): GameRecord | null {
    let best: GameRecord | null = null
    for (const result of results) {
      for (const side of result.sides) {
        const figure = figureOf(side, result)
        if (figure === null) continue
        if (best && (fewest ? figure >= best.figure : figure <= best.figure)) continue
        const holders = side.players.map(({ who }) => names.get(who) ?? '')
        best = { figure, names: side.teamName ? [side.teamName] : holders, date: result.date }
      }
    }
    return best
  }

  return {
    plays: results.length,
    players: new Set(results.flatMap(playersIn)).size,
    lastPlayed: results.at(-1)?.date ?? null,
    lowestWins,
    bestScore: recordFor(bestScoreIn(lowestWins), lowestWins),
    categories: categories.flatMap(({ name, times }) => {
      const fewest = lowestWins !== times < 0
      const record = recordFor(figureIn(name), fewest)
      return record ? { ...record, name, fewest } : []
    }),
    bestPlayers: bestPlayersOf(results, names)
      .filter(({ id }) => !question.erased.includes(id))
      .slice(0, MOST_PLAYERS_NAMED),
  }
}

/** In a series, that of its best game. */
function bestScoreIn(lowestWins: boolean): FigureOf {
  return ({ score, rounds = [] }, result) => {
    if (!isSeries(result)) return score
    const scores = rounds.filter((each) => each !== null)
    return scores.length > 0 ? (lowestWins ? Math.min : Math.max)(...scores) : null
  }
}

/** Each result keeps its own form, in which the category may have another place, or none. */
function figureIn(category: string): FigureOf {
  return ({ cells = [] }, { form }) => {
    const column = form ? categoryCalled(form, category) : -1
    const figures = cells.flatMap((round) => round[column] ?? [])
    return figures.length > 0 ? sumOf(figures) : null
  }
}

function bestPlayersOf(
  results: LeagueResult[],
  names: Map<string, string>,
): GameFigures['bestPlayers'] {
  const rows = new Map<string, GameFigures['bestPlayers'][number]>()
  for (const side of results.flatMap(({ sides }) => sides)) {
    for (const { who: id } of side.players) {
      const row = rows.get(id) ?? { id, name: names.get(id) ?? '', wins: 0, plays: 0 }
      row.plays += 1
      row.wins += Number(hasWon(side))
      rows.set(id, row)
    }
  }
  const merit = ({ wins, plays }: { wins: number; plays: number }): number =>
    wins / (plays + LOSSES_ASSUMED)
  return [...rows.values()]
    .filter(({ wins }) => wins > 0)
    .sort((a, b) => merit(b) - merit(a) || b.wins - a.wins || byName(a, b))
}
