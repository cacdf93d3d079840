import { MAX_TEXT_LENGTH } from '@shared/base/text'
import { gameKey } from '@shared/games/titles'
import type { Library } from '@shared/library/library'
import { PLAIN_SCORING, type GameScoring } from '@shared/score-sheets/live-sheet'
import { remembered } from '../sheets/remembered'
import { Spellings } from './draft'

/** For a sheet with no game column. It is the same for every file, so a renamed copy adds nothing. */
export const STAND_IN_TITLE = 'League game'

const KEPT_AT_START = 38
const KEPT_AT_END = MAX_TEXT_LENGTH - KEPT_AT_START - 3

/** The stand-in is another game in each file, so an earlier import says nothing of how it is won. */
export function scoringOf(library: Library, title: string): GameScoring {
  return gameKey(title) === gameKey(STAND_IN_TITLE) ? PLAIN_SCORING : library.scoringOf(title)
}

/** Gives each game of one file its first spelling. May `refuse`. */
export function titleReader(): (title: string) => string {
  const titles = new Spellings('A game’s title', (title) => gameKey(title.replace(/\.$/, '')))
  return remembered((title) => titles.of(shortened(title)))
}

/** Boxes have longer titles than we keep. The end stays, since it tells one edition from another. */
function shortened(title: string): string {
  const letters = Array.from(title.trim())
  if (letters.length <= MAX_TEXT_LENGTH) return title
  const start = letters
    .slice(0, KEPT_AT_START)
    .join('')
    .replace(/\s\S*$/, '')
  const end = letters
    .slice(-KEPT_AT_END)
    .join('')
    .replace(/^\S*\s/, '')
  return `${start} … ${end}`
}
