import { at } from '@shared/base/seats'

/** Lengths here are hundredths of the big screen's height, as `cqh` is, unless they say `em`. */
export const BODY_HEIGHT = 78
export const MARGIN = 4
export const GUTTER = 3
/** The width between the margins of a 16:9 picture. */
export const WIDESCREEN = 1600 / 9 - 2 * MARGIN

/** Of the text, from roomy to the densest that the back of the room reads with ease. */
const SIZES = [10, 8, 6.6, 5.4, 4.6, 3.9, 3.3]
/** Where `FitText` stops shrinking, and the height of the two lines that it then wraps to. */
export const FLOOR = 2.55
export const WRAPPED = 6.3
/** As in `SheetColumns`. */
const MOST_LINES = 3
const LINE_EM = 1.42
/** A player's token, and the gap after it. */
export const TOKEN_EM = 1.45

export interface Column {
  /** Of the text. */
  size: number
  width: number
}

export interface Format<Item> {
  narrowestEm: number
  widestEm: number
  /** Between two items. */
  gapEm: number
  /** Taken from the top of every column. */
  heading?: number
  /** Whether a few items stand side by side, where one column could hold them. */
  spread?: boolean
  heightOf(item: Item, column: Column): number
}

export interface Layout<Item> extends Column {
  gapEm: number
  /** Each page is a list of columns. */
  pages: Item[][][]
}

/** Takes the largest text that needs no more pages than the densest. */
export function layOut<Item>(items: Item[], format: Format<Item>, width: number): Layout<Item> {
  const layouts = SIZES.map((size) => layOutAt(size, items, format, width))
  const densest = at(layouts, -1)
  const fitting = layouts.find(
    ({ pages, ...column }) =>
      pages.length <= densest.pages.length &&
      column.width >= format.narrowestEm * column.size &&
      items.every((item) => format.heightOf(item, column) <= BODY_HEIGHT),
  )
  return fitting ?? densest
}

/** The height of a line that holds `text`, and other things `besideEm` wide. */
export function lineHeight(text: string, besideEm: number, { size, width }: Column): number {
  const lines = Math.min(
    MOST_LINES,
    Math.ceil((emsOf(text) * FLOOR) / Math.max(1, width - besideEm * size)),
  )
  return Math.max(LINE_EM * size, lines > 1 ? (lines * WRAPPED) / 2 : 0)
}

/** A generous guess at the width of some text, since pages are counted before any is drawn. */
export function emsOf(text: string): number {
  const emOf = (letter: string): number =>
    /[mwMW]|[^ -\u06ff]/u.test(letter) ? 1.05 : /\p{Lu}/u.test(letter) ? 0.74 : 0.58
  return Array.from(text).reduce((sum, letter) => sum + emOf(letter), 0)
}

export function inParts<Item>(items: Item[], most: number): Item[][] {
  const parts = Math.ceil(items.length / most)
  return Array.from({ length: parts }, (_, part) => items.slice(part * most, (part + 1) * most))
}

function layOutAt<Item>(
  size: number,
  items: Item[],
  format: Format<Item>,
  whole: number,
): Layout<Item> {
  const { narrowestEm, widestEm, gapEm, heading = 0, spread } = format
  const most = Math.max(1, Math.floor((whole + GUTTER) / (narrowestEm * size + GUTTER)))
  const widthOf = (across: number): number =>
    Math.min(widestEm * size, (whole + GUTTER) / across - GUTTER)

  const gap = gapEm * size
  const heights = items.map((item) => gap + format.heightOf(item, { size, width: widthOf(most) }))
  const room = BODY_HEIGHT - heading + gap
  const fewest = fill(items, heights, room).length
  const wanted = fewest > most || spread ? Math.ceil(fewest / most) * most : fewest

  // The shortest columns that need no more room, so that no page is left with one line on it.
  let limit = Math.max(0, ...heights)
  while (limit < room && fill(items, heights, limit).length > wanted) limit += 1
  const columns = fill(items, heights, Math.min(limit, room))
  return {
    size,
    gapEm,
    width: widthOf(Math.min(most, columns.length)),
    pages: inParts(columns, most),
  }
}

function fill<Item>(items: Item[], heights: number[], room: number): Item[][] {
  const columns: Item[][] = []
  let used = Infinity
  for (const [index, item] of items.entries()) {
    const height = heights[index] ?? 0
    if (used + height > room) {
      columns.push([])
      used = 0
    }
    columns.at(-1)?.push(item)
    used += height
  }
  return columns
}
