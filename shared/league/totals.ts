import type { Books, Page } from './books'
import { withPlayers, type Named } from './ledger'
import type { Account, EveningAccount } from './figures'
import type { Scoring } from './season'
import { exactSumOf, settled } from '../base/sums'

export function totalOf(pages: readonly Page[], scoring: Scoring): number {
  return settled(runningTotals(pages, scoring).at(-1) ?? 0)
}

/**
 * The total as it stood after each page, not yet `settled`. It is null while the player had only
 * looked in: attendance starts to count, for earlier evenings too, with their first match.
 */
export function runningTotals(pages: readonly Page[], scoring: Scoring): (number | null)[] {
  const addEvening = bestSum(scoring.bestEvenings)
  let fromMatches: number | null = null
  let given: number | null = null
  let attendance = 0
  return pages.map((page) => {
    if (page.matches.length > 0) fromMatches = addEvening(forMatchesOf(page, scoring))
    if (page.adjustments.length > 0) given = (given ?? 0) + pointsIn(page.adjustments)
    attendance += attendanceOf(page, scoring)
    return fromMatches === null ? given : fromMatches + attendance + (given ?? 0)
  })
}

/** Attendance, bonuses and penalties stand even on an evening whose matches are dropped. */
export function accountOf(books: Books, playerId: string): Account {
  const { scoring } = books
  const pages = books.pages.get(playerId) ?? []
  const worst = droppedOf(pages, scoring)
  const evenings = pages.map((page): EveningAccount => {
    const { date, adjustments } = page
    const forMatches = forMatchesOf(page, scoring)
    const dropped = worst.has(page)
    const attendance = attendanceOf(page, scoring)
    const points = settled((dropped ? 0 : forMatches) + attendance + pointsIn(adjustments))
    const matches = page.matches.map((match) => ({
      result: withPlayers(match.result, (id: string) => playerIn(books, id)),
      earned: settled(match.earned),
      weight: match.weight,
      points: settled(match.points),
    }))
    return {
      date,
      matches,
      forMatches: settled(forMatches),
      dropped,
      attendance,
      adjustments,
      points,
    }
  })
  return { evenings: evenings.reverse(), points: totalOf(pages, scoring) }
}

export function playerIn({ names }: Books, id: string): Named {
  return { id, name: names.get(id) ?? '' }
}

function forMatchesOf({ matches }: Page, { averageEvenings }: Scoring): number {
  return pointsIn(matches) / (averageEvenings ? Math.max(1, matches.length) : 1)
}

function attendanceOf({ attended }: Page, { attendancePoints }: Scoring): number {
  return attended ? attendancePoints : 0
}

function pointsIn(items: readonly { points: number }[]): number {
  return exactSumOf(items.map(({ points }) => points))
}

/** Of two equal evenings, the later is dropped. */
function droppedOf(pages: readonly Page[], scoring: Scoring): Set<Page> {
  if (scoring.bestEvenings === null) return new Set()
  const ranked = pages
    .filter(({ matches }) => matches.length > 0)
    .map((page) => ({ page, points: settled(forMatchesOf(page, scoring)) }))
    .sort((a, b) => b.points - a.points)
  return new Set(ranked.slice(scoring.bestEvenings).map(({ page }) => page))
}

/** Takes numbers one by one, and gives the sum of the `count` highest so far, or of them all. */
function bestSum(count: number | null): (points: number) => number {
  const best: number[] = []
  let sum = 0
  return (points) => {
    sum += points
    if (count === null) return sum
    best.splice(best.findLastIndex((kept) => kept >= points) + 1, 0, points)
    if (best.length > count) sum -= best.pop() ?? 0
    return sum
  }
}
