import { LONGEST_GAME_MINUTES, type GameFacts } from '@shared/library/shelf-game'
import { MOST_PLAYERS } from '@shared/score-sheets/limits'
import { speltDate } from '../sheets/date-spellings'
import type { Cell } from '../sheets/grid'
import { yesOrNo } from '../sheets/words'

/** What BoardGameGeek gives as the most players of a game for any number. */
const ANY_NUMBER = 99

const COPIES = /^[x×]? ?(\d{1,2})(?:[.,]0+)? ?(?:[x×]|cop(?:y|ies))?$/
const COUNTS = /^\d{1,3}(?: ?(?:-|to|or|,) ?\d{1,3})*\+?$/
const PLAYERS_WORD = / ?(?:players?|people|only|p)\b\.?/g
const ROUGHLY = /^(?:~|≈|<|about|approx\.?|ca?\.|up to) ?| ?\+/g
const HOURS_AND_MINUTES =
  /^(?:(\d+(?:[.,]\d+)?) ?(?:hours?|hrs?|h|:) ?)?(?:(\d{1,5})(?::00|[.,]0+)? ?(?:minutes?|mins?|m|')?)?\.?$/

/** With 0 for one that is unknown. */
export function playerRange(fewest: number, most: number): GameFacts['players'] {
  const counts = [fewest, most].filter((count) => count >= 1)
  const [least, greatest] = [Math.min(...counts), most >= 1 ? Math.max(...counts) : ANY_NUMBER]
  const held = (count: number): number => Math.min(Math.round(count), MOST_PLAYERS)
  return counts.length > 0 ? { fewest: held(least), most: held(Math.max(least, greatest)) } : null
}

/** The longest that is known, since a group that has an hour must finish within it. */
export function usualMinutes(...lengths: number[]): number | null {
  const longest = Math.round(Math.max(0, ...lengths))
  return longest > 0 ? Math.min(longest, LONGEST_GAME_MINUTES) : null
}

/** The fewest and the most, from "2-4", "2 to 4 players", "3+" or "2". */
export function countsIn(cell: Cell): [fewest: number, most: number] | null {
  const text = tidied(cell)
    .replace(PLAYERS_WORD, '')
    .replace(/ or more$/, '+')
    .replace(/^solo$/, '1')
    .replace(/[.,]0+$/, '')
  const counts = COUNTS.test(text) ? text.match(/\d+/g)?.map(Number) : monthAndDay(text)
  if (!counts) return null
  return [Math.min(...counts), Math.max(...counts, text.endsWith('+') ? ANY_NUMBER : 0)]
}

/** From "45", "45 min", "1h 30", "1:30" or "1.5 hours". A range gives its upper end. */
export function minutesIn(cell: Cell, unit: 'minutes' | 'hours'): number | null {
  const upper =
    tidied(cell)
      .replace(ROUGHLY, '')
      .split(/ ?(?:-|to|\/) ?/)
      .at(-1) ?? ''
  const withUnit = unit === 'hours' && /^[\d.,]+$/.test(upper) ? `${upper}h` : upper
  const [, hours, minutes] = HOURS_AND_MINUTES.exec(withUnit) ?? []
  if (hours === undefined && minutes === undefined) return null
  return Number(hours?.replace(',', '.') ?? 0) * 60 + Number(minutes ?? 0)
}

/** From "2", "x2", "2 copies" or a tick. */
export function copiesIn(cell: Cell): number | null {
  const isOwned = yesOrNo(cell)
  if (isOwned !== null) return Number(isOwned)
  const [, copies] = COPIES.exec(tidied(cell)) ?? []
  return copies === undefined ? null : Number(copies)
}

function tidied(cell: Cell): string {
  const text = String(cell).slice(0, 100).normalize('NFKC').toLowerCase()
  return text.replace(/[−–—‐]/g, '-').replace(/\s+/g, ' ')
}

/** A spreadsheet turns 2-4 into a date. Whichever is the month, the smaller is the fewest. */
function monthAndDay(text: string): number[] | undefined {
  const date = speltDate(text) ?? speltDate(`${text} 2000`)
  return (date?.dmy ?? date?.mdy)?.split('-').slice(1).map(Number)
}
