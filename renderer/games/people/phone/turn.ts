import { computed, type ComputedRef } from 'vue'
import type { Seat } from '@shared/base/seats'
import type { CardId } from '@shared/games/people/cards'
import type { CommonOptions } from '@shared/games/people/rules'
import { useNudge } from '@renderer/table/phone/nudge'
import { namer, quoted } from '@renderer/ui/wording'
import type { PeoplePhoneMatch } from './match'

type LinkingMatch = PeoplePhoneMatch<CommonOptions, { player: Seat }, { hand: CardId[] }>

interface Turn {
  hand: ComputedRef<CardId[]>
  myTurn: ComputedRef<boolean>
  /** `said` is the link on offer, and `rejected` whether the last one was. */
  heading: (said: string | null | undefined, rejected: boolean) => { title: string; hint?: string }
}

/** For a game whose players take turns to link cards from a hand. It nudges whoever is next. */
export function useTurn(match: () => LinkingMatch): Turn {
  const myTurn = computed(() => match().view.table.player === match().seat)
  useNudge(() => myTurn.value)
  return {
    hand: computed(() => match().view.own?.hand ?? []),
    myTurn,
    heading(said, rejected) {
      if (myTurn.value) return { title: rejected ? 'No link. Try again' : 'Your turn' }
      const { names, view } = match()
      const hint = said ? `They say ${quoted(said)}.` : undefined
      return { title: `${namer(names)(view.table.player)}’s turn`, hint }
    },
  }
}
