import { h, render } from 'vue'
import type { Deck } from '@shared/decks/deck'
import { print } from '@renderer/ui/print'
import CardSheets from './CardSheets.vue'

/** The sizes of type to try, in points. Eight facts of the longest kind fit at the last. */
const TYPE_SIZES = [9.5, 8.5, 7.5, 6.5, 5.5, 4.5, 3.5]

export async function printCards(deck: Deck): Promise<void> {
  const sheets = document.createElement('div')
  render(h(CardSheets, { deck }), sheets)

  // Only what is on the page can be measured, or loads a font.
  const bench = Object.assign(document.createElement('div'), { className: 'card-bench' })
  bench.append(sheets)
  document.body.append(bench)
  bench.getBoundingClientRect()
  await document.fonts.ready
  shrinkToFit(Array.from(sheets.querySelectorAll<HTMLElement>('.paper-card')))
  bench.remove()

  await print(sheets)
}

function shrinkToFit(cards: HTMLElement[]): void {
  let tooFull = cards
  for (const points of TYPE_SIZES) {
    for (const card of tooFull) card.style.fontSize = `${points}pt`
    tooFull = tooFull.filter((card) => card.scrollHeight > card.clientHeight)
  }
}
