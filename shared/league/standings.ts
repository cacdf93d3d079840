import { at } from '../base/seats'
import { byName } from '../base/text'
import type { Books, Page } from './books'
import { marginsWithin } from './head-to-head'
import type { Named, Scored } from './ledger'
import { FIRST_RATING, ratingsOf, type RatingHistory } from './ratings'
import type { StandingRow, Standings } from './figures'
import { shortOfQualifying, type Scoring } from './season'
import { settled } from '../base/sums'
import { playerIn, runningTotals } from './totals'

type Entry = Omit<StandingRow, 'moved' | 'rating'>

export function standingsOf(
  books: Books,
  ratings: Map<string, RatingHistory> = ratingsOf(books.results),
): Standings {
  const { results, scoring } = books
  // Points given on a day with no results make no evening of it.
  const dates = [...new Set(results.map(({ date }) => date))]
  const latest = dates.at(-1) ?? ''
  const now: Entry[] = []
  const earlier: Entry[] = []
  for (const [id, pages] of books.pages) {
    const totals = runningTotals(pages, scoring)
    const enter = (table: Entry[], counted: Page[]): void => {
      const total = totals[counted.length - 1] ?? null
      if (total !== null) table.push(entryOf(playerIn(books, id), counted, settled(total)))
    }
    enter(now, pages)
    enter(
      earlier,
      pages.filter(({ date }) => date < latest),
    )
  }

  const earlierResults = results.filter(({ date }) => date !== latest)
  const placesBefore = new Map(
    tableOf(earlier, earlierResults, scoring).map(({ playerId, place }) => [playerId, place]),
  )
  const rows = tableOf(now, results, scoring).map((entry): StandingRow => {
    const { playerId, name, place, played, evenings, wins, points } = entry
    const before = placesBefore.get(playerId)
    const moved = before && place ? before - place : null
    const rating = ratings.get(playerId)?.at(-1)?.rating ?? FIRST_RATING
    return { playerId, name, place, moved, played, evenings, wins, points, rating }
  })
  return { rows, dates }
}

function entryOf({ id, name }: Named, pages: Page[], points: number): Entry {
  const entry = { playerId: id, name, place: null, played: 0, evenings: 0, wins: 0, points }
  for (const { matches, wins } of pages) {
    entry.played += matches.length
    entry.evenings += Math.min(1, matches.length)
    entry.wins += wins
  }
  return entry
}

function tableOf(entries: Entry[], results: Scored[], { minimum }: Scoring): Entry[] {
  entries.sort((a, b) => b.points - a.points || b.wins - a.wins || byName(a, b))
  const qualifies = (entry: Entry): boolean => shortOfQualifying(entry, minimum) === 0
  return [
    ...placed(entries.filter(qualifies), results),
    ...entries.filter((entry) => !qualifies(entry)),
  ]
}

/** Takes entries sorted by points and wins. Those level on both are parted by head-to-head. */
function placed(entries: Entry[], results: Scored[]): Entry[] {
  const levels = runsOf(entries, (a, b) => a.points === b.points && a.wins === b.wins)
  const ties = levels.filter(({ length }) => length > 1)
  const margins = marginsWithin(
    ties.map((tied) => tied.map(({ playerId }) => playerId)),
    results,
  )
  const marginOf = ({ playerId }: Entry): number => margins.get(playerId)?.margin ?? 0

  const table: Entry[] = []
  for (const level of levels) {
    level.sort((a, b) => marginOf(b) - marginOf(a))
    for (const sharing of runsOf(level, (a, b) => marginOf(a) === marginOf(b))) {
      const place = table.length + 1
      for (const entry of sharing) table.push({ ...entry, place })
    }
  }
  return table
}

function runsOf<Item>(sorted: Item[], same: (a: Item, b: Item) => boolean): Item[][] {
  const runs: Item[][] = []
  for (const item of sorted) {
    const run = runs.at(-1)
    if (run && same(at(run, 0), item)) run.push(item)
    else runs.push([item])
  }
  return runs
}
