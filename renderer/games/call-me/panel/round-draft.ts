import type { Ref } from 'vue'
import type { Seat } from '@shared/base/seats'
import { stillFresh } from './categories'
import { useDraft } from '@renderer/link/draft'
import { roundKey, type CallMeMatch } from '../match'

export interface Category {
  category: string
  words: number
}

export interface RoundDraft extends Category {
  names: Record<Seat, string>
}

/** The round being named, which starts with a random category unless the phones have one. */
export function useRoundDraft(match: () => CallMeMatch): Ref<RoundDraft> {
  return useDraft(
    () => `naming ${roundKey(match())}`,
    () => {
      const { phase, categoriesUsed } = match().view
      const asked = phase.kind === 'naming' ? phase.asked : null
      const { category, words } = asked ?? randomCategory(categoriesUsed)
      return { category, words, names: {} }
    },
    { secret: true },
  )
}

/** Blank once every category in play has been played tonight, since none is to repeat. */
export function randomCategory(used: string[]): Category {
  const fresh = stillFresh(used)
  const { title = '', words = 1 } = fresh[Math.floor(Math.random() * fresh.length)] ?? {}
  return { category: title, words }
}
