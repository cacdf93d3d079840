import { refuse } from '@shared/base/refusal'
import { plainWords } from '@shared/base/text'
import { titleOf, titlesAfter } from '@shared/games/titles'
import type { reportingSchemas } from '@shared/protocol/reports'
import type { PhoneHandlers } from '../../server/phones'
import type { Basics } from '../basics'
import { checkInGuest } from '../sessions'
import type { Rankings } from './rankings'

interface Needs extends Basics {
  rankings: Rankings
}

const GAMES_OFFERED = 30

export const reportingCommands: PhoneHandlers<Needs, keyof typeof reportingSchemas> = {
  games({ store }, { text }) {
    const library = store.games.library()
    const fits = (title: string): boolean =>
      [title, ...(library.find(title)?.spellings ?? [])].some((spelling) =>
        plainWords(spelling).includes(plainWords(text)),
      )
    const played = store.games
      .used()
      .flatMap(({ game, last }) => (last ? titleOf(library.gameNamed(game)) : []))
    const titles = [...new Set([...played, ...titlesAfter(library.games)])]
    return { titles: titles.filter(fits).slice(0, GAMES_OFFERED) }
  },

  standings: ({ rankings, phone }, { page }) => ({
    rows: rankings.rankingFor(phone.playerId).page(page),
  }),

  'check-in'(context) {
    if (!checkInGuest(context, context.phone.playerId)) {
      refuse('no-session', 'There is no check-in just now. Ask the host.')
    }
    return null
  },
}
