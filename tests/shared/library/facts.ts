import { PLAIN_SCORING } from '@shared/score-sheets/live-sheet'

/** One copy of a game of which nothing else is known. */
export const facts = (title, more = {}) => ({
  ...{ ...PLAIN_SCORING, title, spellings: [], players: null, minutes: null, copies: 1 },
  ...more,
})
