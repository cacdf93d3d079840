import { refuse } from '@shared/base/refusal'
import { byAlphabet, nameKey, plainWords } from '@shared/base/text'
import { titleOf } from '@shared/games/titles'
import { titlesOffered } from '@shared/library/offered'
import type { reportingSchemas } from '@shared/protocol/reports'
import type { PhoneHandlers } from '../../server/phones'
import type { Basics } from '../basics'
import { checkInGuest } from '../sessions'
import type { Rankings } from './rankings'

interface Needs extends Basics {
  rankings: Rankings
}

const GAMES_OFFERED = 30
/** No more than the joining page gives away. */
const PRESENT_OFFERED = 60
const OTHERS_FOUND = 8

export const reportingCommands: PhoneHandlers<Needs, keyof typeof reportingSchemas> = {
  games({ store }, { text }) {
    const library = store.games.library()
    const fits = (title: string): boolean =>
      [title, ...(library.find(title)?.spellings ?? [])].some((spelling) =>
        plainWords(spelling).includes(plainWords(text)),
      )
    const played = store.games.played().map(titleOf)
    const titles = [...new Set([...played, ...titlesOffered(library.games)])]
    return { titles: titles.filter(fits).slice(0, GAMES_OFFERED) }
  },

  players({ store, world }, { text }) {
    const key = nameKey(text)
    const session = store.sessions.current(world.now())
    const present = (session ? store.checkIns.attendees(session.id) : [])
      .flatMap(({ name, goneHome }) => (!goneHome && nameKey(name).includes(key) ? name : []))
      .sort(byAlphabet)
    const others = key === '' ? [] : store.players.search(key, OTHERS_FOUND)
    return { names: [...new Set([...present.slice(0, PRESENT_OFFERED), ...others])] }
  },

  standings: ({ rankings, phone }, { page }) => ({
    rows: rankings.pageFor(phone.playerId, page),
  }),

  why: ({ rankings, phone }, { index }) => ({
    reasons: rankings.rankingFor(phone.playerId).reasonsFor(index),
  }),

  'check-in'(context) {
    if (!checkInGuest(context, context.phone.playerId)) {
      refuse('no-session', 'There is no check-in just now. Ask the host.')
    }
    return null
  },
}
