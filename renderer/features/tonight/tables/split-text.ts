import { counted, listed } from '@shared/base/text'

const MOST_LISTED = 5

/** "19 players: 5, 5, 5 and 4", or for a big room "59 players: 11 tables of 5 and 1 table of 4". */
export function splitText(sizes: number[]): string {
  const players = sizes.reduce((sum, size) => sum + size, 0)
  const tablesOf = (size: number): string =>
    `${counted(sizes.filter((each) => each === size).length, 'table')} of ${size}`
  const short = sizes.length > 1 && sizes.length <= MOST_LISTED
  const parts = short ? sizes.map(String) : [...new Set(sizes)].map(tablesOf)
  return `${counted(players, 'player')}: ${listed(parts)}`
}
