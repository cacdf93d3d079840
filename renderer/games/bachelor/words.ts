import type { Options } from '@shared/games/bachelor/state'
import { FRIENDSHIP_TITLE } from '@shared/decks/friendship'

/** All that the friendship switch rewords. The log and the rulings are worded to suit both. */
interface Words {
  title: string
  role: string
  suitor: string
  pair: string
}

const ROMANCE: Words = {
  title: 'Bachelor',
  role: 'Bachelor',
  suitor: 'suitor',
  pair: 'a perfect match',
}

const FRIENDSHIP: Words = {
  title: FRIENDSHIP_TITLE,
  role: 'Newcomer',
  suitor: 'friend',
  pair: 'the best of friends',
}

export function wordsOf({ view }: { view: { options: Pick<Options, 'friendship'> } }): Words {
  return view.options.friendship ? FRIENDSHIP : ROMANCE
}
