import { watch, type ShallowRef } from 'vue'
import type { Seat } from '@shared/base/seats'
import type { CardId } from '@shared/games/people/cards'
import { glide, shift } from '@renderer/ui/show/glide'
import { prefersStillness } from '@renderer/ui/show/motion'

const GLIDE = { duration: 480, easing: 'cubic-bezier(0.3, 0.9, 0.3, 1)' }
const DEPARTURE = { duration: 600, easing: 'cubic-bezier(0.5, 0, 0.6, 1)' }

/** Where cards that join or leave the table are found, besides on it. */
export interface Ends {
  /** With none, a card arrives as its style says. */
  from?: (card: CardId) => Element | null | undefined
  /** With none, a card is gone at once, as one that is withdrawn must be. */
  to?: (card: CardId) => Element | 'discards' | null | undefined
}

/**
 * When `arrangement` changes, each `data-card` in `root` travels from where it was. It is in its
 * new place from the start, and only drawn on its way there, so nothing waits for it.
 */
export function useTravel(
  root: Readonly<ShallowRef<HTMLElement | null>>,
  arrangement: () => string,
  ends: Ends = {},
): void {
  let before = new Map<CardId, { element: HTMLElement; box: DOMRect }>()
  let departures: Animation[] = []

  function onTable(): typeof before {
    const cards = prefersStillness() ? [] : root.value?.querySelectorAll<HTMLElement>('[data-card]')
    return new Map(
      Array.from(cards ?? [], (element) => [
        Number(element.dataset.card),
        { element, box: element.getBoundingClientRect() },
      ]),
    )
  }

  function travel(): void {
    const journeys = [...onTable()].flatMap(([card, { element }]) => {
      const from = before.get(card)?.box ?? ends.from?.(card)?.getBoundingClientRect()
      before.delete(card)
      return from?.width ? { element, from } : []
    })
    for (const { element } of journeys) for (const old of element.getAnimations()) old.cancel()
    glide(journeys, GLIDE)
    departures = [...before].flatMap(([card, { element, box }]) => {
      const to = ends.to?.(card)
      return to && root.value && box.width ? depart(element, box, to, root.value) : []
    })
  }

  watch(arrangement, () => {
    for (const departure of departures) departure.finish()
    before = onTable()
  })
  watch(arrangement, travel, { flush: 'post' })
}

/** The token beside a seat's score, in the scene that `part` belongs to. */
export function scoreOf(part: Element | null, seat: Seat): Element | null | undefined {
  return part?.closest('.people-scene')?.querySelector(`[data-seat="${seat}"] > :first-child`)
}

/** Vue has done with the card's element, which is put back for as long as it takes to leave. */
function depart(
  card: HTMLElement,
  box: DOMRect,
  to: Element | 'discards',
  root: Element,
): Animation {
  delete card.dataset.card
  card.inert = true
  card.style.animation = 'none'
  // Discards go under the cards that are being dealt.
  root[to === 'discards' ? 'prepend' : 'append'](card)
  for (const old of card.getAnimations({ subtree: true })) old.finish()
  const place = card.getBoundingClientRect()
  const start = shift(place, box)
  const away =
    to === 'discards'
      ? { transform: `${start} translateY(70%) rotate(12deg)`, opacity: 0 }
      : { transform: shift(place, to.getBoundingClientRect()) }
  const departure = card.animate([{ transform: start }, away], { ...DEPARTURE, fill: 'forwards' })
  departure.onfinish = () => card.remove()
  return departure
}
