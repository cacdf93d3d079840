import { h, render } from 'vue'
import type { Deck } from '@shared/decks/deck'
import { print } from '@renderer/ui/print'
import CardSheets from './CardSheets.vue'

/** The sizes of type to try, in points. Eight facts of the longest kind fit at the last. */
const TYPE_SIZES = [9.5, 8.5, 7.5, 6.5, 5.5, 4.5, 3.5]
/** The share of a card's width that the labels may take beside their facts. */
const WIDEST_LABELS = 0.45

export async function printCards(deck: Deck): Promise<void> {
  const sheets = document.createElement('div')
  render(h(CardSheets, { deck }), sheets)

  // Only what is on the page can be measured, or loads a font.
  const bench = Object.assign(document.createElement('div'), { className: 'card-bench' })
  bench.append(sheets)
  document.body.append(bench)
  bench.getBoundingClientRect()
  await document.fonts.ready
  const cards = Array.from(sheets.querySelectorAll<HTMLElement>('.paper-card'))
  for (const card of cards) card.style.fontSize = `${TYPE_SIZES[0]}pt`
  sheets.classList.toggle('labels-above', hasWideLabel(sheets))
  shrinkToFit(cards)
  bench.remove()

  await print(sheets)
}

/** A label never breaks inside a word, so a long word widens the column and squeezes the facts. */
function hasWideLabel(sheets: HTMLElement): boolean {
  return Array.from(sheets.querySelectorAll('dl')).some(
    (list) => (list.firstElementChild?.clientWidth ?? 0) > WIDEST_LABELS * list.clientWidth,
  )
}

function isTooFull(card: HTMLElement): boolean {
  const labels = Array.from(card.querySelectorAll('dt'))
  return (
    card.scrollHeight > card.clientHeight ||
    labels.some((label) => label.scrollWidth > label.clientWidth)
  )
}

function shrinkToFit(cards: HTMLElement[]): void {
  let tooFull = cards
  for (const points of TYPE_SIZES) {
    for (const card of tooFull) card.style.fontSize = `${points}pt`
    tooFull = tooFull.filter(isTooFull)
  }
}
