import { grid, type Box } from '../people/box'

export interface Layout {
  bachelor: Box
  suitors: Box[]
}

const THIRD = 100 / 3
const HALF = 50
const TALLEST = 90
const WING = 14
const BETWEEN = 6
const COUPLE = { top: 0, width: HALF - WING - BETWEEN / 2, height: 85 }

export const HAND = grid({ left: 0, top: HALF, width: 100, height: HALF }, 3, 3)
export const BESIDE_BACHELOR: Box = { ...COUPLE, left: HALF + BETWEEN / 2 }
export const BETWEEN_COUPLE: Box = { ...COUPLE, left: HALF - BETWEEN / 2, width: BETWEEN }
export const UNDER_COUPLE: Box = { left: WING, top: 86, width: 100 - 2 * WING, height: 14 }

/** Half on the left and half on the right, each `height` tall and centred in the top `depth`. */
function flanks(
  count: number,
  cell: Pick<Box, 'width' | 'height'>,
  columns = 1,
  depth = 100,
): Box[] {
  const width = cell.width * columns
  return [Math.ceil(count / 2), Math.floor(count / 2)].flatMap((cells, side) => {
    const height = cell.height * Math.ceil(cells / columns)
    const area = { left: side * (100 - width), top: (depth - height) / 2, width, height }
    return grid(area, cells, columns)
  })
}

/** The top half, which leaves the bottom to an open hand. */
export function aboveTheHand(suitors: number): Layout {
  const columns = suitors > 2 ? 2 : 1
  const cell = { width: THIRD / columns, height: suitors > 4 ? HALF / 2 : HALF }
  return {
    bachelor: { left: THIRD, top: 0, width: THIRD, height: HALF },
    suitors: flanks(suitors, cell, columns, HALF),
  }
}

/** Room for one suitor beside the Bachelor, while so many others wait in the wings. */
export function asACouple(others: number): Layout {
  return {
    bachelor: { ...COUPLE, left: WING },
    suitors: flanks(others, { width: WING, height: Math.min(40, 100 / Math.ceil(others / 2)) }),
  }
}

/** Every card large enough to read. Each side holds three, so a seventh goes above the Bachelor. */
export function inARing(suitors: number): Layout {
  const middle = { left: THIRD, width: THIRD }
  const height = suitors > 4 ? THIRD : suitors > 2 ? HALF : TALLEST
  const sides = flanks(Math.min(suitors, 6), { width: THIRD, height })
  if (suitors <= 6)
    return { bachelor: { ...middle, top: HALF - TALLEST / 2, height: TALLEST }, suitors: sides }
  return {
    bachelor: { ...middle, top: THIRD, height: 2 * THIRD },
    suitors: [...sides.slice(0, 3), { ...middle, top: 0, height }, ...sides.slice(3)],
  }
}
