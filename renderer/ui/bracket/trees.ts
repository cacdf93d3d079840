import { at } from '@shared/base/seats'
import {
  boxOf,
  boxWidthIn,
  CAPTION,
  captioned,
  drawingOf,
  linkOf,
  middleOf,
  pitchOf,
  ROW,
  type Box,
  type Drawing,
  type Link,
  type Point,
  type Space,
} from './drawing'
import { feedersOf, type Fixture } from './fixtures'

const BETWEEN_COLUMNS = 1.4
/** How far a line runs out of a box before it turns. */
const STUB = BETWEEN_COLUMNS / 2

/** A heat of two, and all on the page that leads to it. */
export interface Tree {
  fixture: Fixture
  column: number
  feeders: Tree[]
}

/** A tree for each heat whose winner leaves these columns. */
export function treesOf(columns: Fixture[][]): Tree[] {
  const all = columns.flat()
  const treeOf = (fixture: Fixture): Tree => ({
    fixture,
    column: columns.findIndex((column) => column.includes(fixture)),
    feeders: feedersOf(fixture, all).map(treeOf),
  })
  const fed = new Set(all.flatMap((fixture) => feedersOf(fixture, all)))
  return all.filter((fixture) => !fed.has(fixture)).map(treeOf)
}

/** From left to right. `annex`, a third-place match or a reset, goes under the final. */
export function oneSided(trees: Tree[], annex: Fixture | undefined, space: Space): Drawing {
  const last = Math.max(...trees.map(({ column }) => column))
  const width = boxWidthIn(space, last + 1, last * BETWEEN_COLUMNS)
  const boxes: Box[] = []
  const links: Link[] = []
  let next = CAPTION

  function nextRow(fixture: Fixture): number {
    const startsBracket = boxes.length > 0 && !boxes.some(inBracketOf(fixture))
    const y = next + (startsBracket ? (space.captions === 'each' ? 0 : CAPTION) + space.gap : 0)
    next = y + pitchOf(2, space)
    return y
  }

  function place({ fixture, column, feeders }: Tree): Box {
    const earlier = feeders.map(place)
    const y = earlier.length > 0 ? (at(earlier, 0).y + at(earlier, -1).y) / 2 : nextRow(fixture)
    const box = boxOf(fixture, column * (width + BETWEEN_COLUMNS), y, width)
    boxes.push(box)
    links.push(...earlier.map((feeder) => sideways(feeder, box)))
    return box
  }

  const final = trees.map(place).find(({ fixture }) => fixture.bracket === 'final')
  if (final && annex) {
    const below = boxOf(annex, final.x, final.y + final.height + CAPTION + ROW / 2, width)
    boxes.push(below)
    const x = final.x + width - 2 * STUB
    const drop: Point[] = [
      [x, final.y + final.height],
      [x, below.y],
    ]
    if (annex.bracket === 'reset') links.push(linkOf(final, below, drop))
  }
  return drawingOf(captioned(boxes, space), links)
}

/**
 * Five rounds, from both edges inwards. The second, third and fourth fall on different rows, so
 * they overlap sideways, and names get nearly twice the room that nine columns would leave.
 */
export function twoSided(root: Tree, annex: Fixture | undefined, space: Space): Drawing {
  const width = boxWidthIn(space, 5, 4 * BETWEEN_COLUMNS - STUB)
  const whole = 5 * width + 4 * BETWEEN_COLUMNS - STUB
  const indent = (width + STUB) / 4
  const yOf = (row: number): number => CAPTION + (row - 0.5) * pitchOf(2, space)
  const boxes: Box[] = []
  const links: Link[] = []

  function place({ fixture, column, feeders }: Tree, row: number, mirrored: boolean): Box {
    const inset = column === 0 ? 0 : width + BETWEEN_COLUMNS + (column - 1) * indent
    const box = boxOf(fixture, mirrored ? whole - width - inset : inset, yOf(row), width)
    boxes.push(Object.assign(box, { align: mirrored ? 'end' : 'start' }))
    for (const [index, feeder] of feeders.entries()) {
      const step = feeders.length === 1 ? 0 : (index - 0.5) * 2 ** (column - 1)
      const earlier = place(feeder, row + step, mirrored)
      links.push(column === 1 ? sideways(earlier, box) : tucked(earlier, box, STUB))
    }
    return box
  }

  const centred = (fixture: Fixture, row: number): Box => ({
    ...boxOf(fixture, (whole - width) / 2, yOf(row), width),
    align: 'center',
  })
  const top = centred(root.fixture, 1)
  for (const [side, half] of root.feeders.entries()) {
    const semi = place(half, 4, side === 1)
    links.push(tucked(semi, top, Math.abs(semi.x - top.x) - width / 2))
  }
  const hasRoomAbove = ({ x }: Box): boolean => Math.abs(x - top.x) > width
  const sides = captioned(boxes, space).map((box) =>
    space.captions === 'each' || hasRoomAbove(box) ? box : { ...box, caption: null },
  )
  const third = annex && root.fixture.bracket === 'final' ? [centred(annex, 7)] : []
  return { ...drawingOf([...sides, top, ...third], links), width: whole }
}

/** Whether it has the shape that `twoSided` needs: five rounds, with byes only in the first. */
export function hasTwoSides(root: Tree): boolean {
  const isFull = ({ column, feeders }: Tree): boolean =>
    column <= 1 ||
    (feeders.length === 2 && feeders.every((each) => each.column === column - 1 && isFull(each)))
  return root.column === 4 && isFull(root)
}

function inBracketOf({ bracket }: Fixture): (box: Box) => boolean {
  return ({ fixture }) => fixture.bracket === bracket
}

function sideways(from: Box, to: Box): Link {
  const rightwards = from.x < to.x
  const [start, end] = rightwards ? [from.x + from.width, to.x] : [from.x, to.x + to.width]
  const turn = end + (rightwards ? -STUB : STUB)
  return linkOf(from, to, [
    [start, middleOf(from)],
    [turn, middleOf(from)],
    [turn, middleOf(to)],
    [end, middleOf(to)],
  ])
}

/** Out of the side of one box, and into the top or the bottom of the other. */
function tucked(from: Box, to: Box, run: number): Link {
  const start = from.x < to.x ? from.x + from.width : from.x
  const turn = start + (from.x < to.x ? run : -run)
  return linkOf(from, to, [
    [start, middleOf(from)],
    [turn, middleOf(from)],
    [turn, from.y < to.y ? to.y : to.y + to.height],
  ])
}
