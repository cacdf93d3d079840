import { byName } from '../base/text'
import type { Appearance, Books, Page } from './books'
import { PRESETS } from '../ranking/presets'
import { rank } from '../ranking/rank'
import { termsOf } from '../ranking/rounds'
import { Tally } from '../ranking/tally'
import type { Named } from './ledger'
import { FIRST_RATING } from './provisional'
import { ratingsOf, type RatingHistory } from './ratings'
import type { StandingRow, Standings } from './figures'
import { shortOfQualifying, type Scoring } from './season'
import { settled } from '../base/sums'
import { playerIn, runningTotals } from './totals'

type Placed = Omit<StandingRow, 'moved' | 'rating' | 'rated'>
type Entry = Omit<Placed, 'place' | 'values' | 'behindOn'> & { tally: Tally<string> }

/** A season has no byes, no cap and no one size of table, so an even share of any table's score is a half. */
const TERMS = termsOf(PRESETS['close-call'], 2)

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

  const placesBefore = new Map(tableOf(earlier, scoring).map((row) => [row.playerId, row.place]))
  const rows = tableOf(now, scoring).map((entry): StandingRow => {
    const { playerId, name, place, played, evenings, wins, points, values, behindOn } = entry
    const before = placesBefore.get(playerId)
    const moved = before && place ? before - place : null
    const { rating = FIRST_RATING, rated = 0 } = ratings.get(playerId)?.at(-1) ?? {}
    return {
      playerId,
      name,
      place,
      moved,
      played,
      evenings,
      wins,
      points,
      rating,
      rated,
      values,
      behindOn,
    }
  })
  return { rows, dates }
}

function entryOf({ id, name }: Named, pages: Page[], points: number): Entry {
  // Several times as fast as `flatMap`, and a long season has 100,000.
  const matches: Appearance[] = []
  for (const page of pages) matches.push(...page.matches)
  const tally = new Tally<string>(matches, TERMS, points)
  const evenings = pages.filter((page) => page.matches.length > 0).length
  return { playerId: id, name, played: matches.length, evenings, wins: tally.wins, points, tally }
}

/** Those who have yet to qualify come last, with no place. */
function tableOf(entries: Entry[], { criteria, minimum }: Scoring): Placed[] {
  entries.sort((a, b) => b.points - a.points || b.wins - a.wins || byName(a, b))
  const qualifies = (entry: Entry): boolean => shortOfQualifying(entry, minimum) === 0
  const byId = new Map(entries.map((entry) => [entry.playerId, entry]))
  const tallies = new Map(entries.map(({ playerId, tally }) => [playerId, tally]))
  const contenders = entries.filter(qualifies).map(({ playerId: who }) => ({ who }))
  return [
    ...rank(contenders, { tallies, leastRate: 0 }, criteria).flatMap(({ who, ...row }) => {
      const entry = byId.get(who)
      return entry ? { ...entry, ...row } : []
    }),
    ...entries
      .filter((entry) => !qualifies(entry))
      .map((entry) => ({ ...entry, place: null, values: [], behindOn: null })),
  ]
}
