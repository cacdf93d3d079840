import { at, seatsUpTo } from '@shared/base/seats'
import {
  boxOf,
  boxWidthIn,
  CAPTION,
  captioned,
  drawingOf,
  fits,
  middleOf,
  numbered,
  pitchOf,
  ROW,
  type Box,
  type Drawing,
  type Link,
  type Part,
  type Space,
} from './drawing'
import { byRound, type Fixture } from './fixtures'

/** Wide, since the lines from one table part and cross. */
const BETWEEN_ROUNDS = 3.6
const BETWEEN_PILES = 1.2
const NARROWEST_IN_A_GRID = 13

/** Knockout heats. A round that is too tall stands on both sides of the next, or has pages to itself. */
export function tableParts(fixtures: Fixture[], space: Space): Part[] {
  const rounds = byRound(fixtures)
  const parts: Part[] = []
  for (const [index, round] of rounds.entries()) {
    const [next, ...later] = rounds.slice(index + 1)
    const half = Math.ceil(round.length / 2)
    const flanking = next && [round.slice(0, half), next, round.slice(half)]
    const columns = [rounds.slice(index), flanking].find(
      (each) => each && fits(inColumns(each, space), space),
    )
    const draws = columns ? [(within: Space) => inColumns(columns, within)] : grids(round, space)
    if (columns && (columns !== flanking || later.length === 0)) {
      return [...parts, { name: index > 0 ? 'The finals' : null, draw: at(draws, 0) }]
    }
    parts.push(...numbered(next ? `Round ${index + 1}` : 'The final', draws))
  }
  return parts
}

function inColumns(columns: Fixture[][], space: Space): Drawing {
  const width = boxWidthIn(space, columns.length, (columns.length - 1) * BETWEEN_ROUNDS)
  const pitch = ({ slots }: Fixture): number => pitchOf(slots.length, space)
  const heights = columns.map((column) => column.reduce((sum, each) => sum + pitch(each), 0))
  const tallest = Math.max(...heights)
  const placed = columns.flatMap((column, index) => {
    const slack = (tallest - at(heights, index)) / column.length
    let next = CAPTION + slack / 2
    return column.map((fixture) => {
      const box = boxOf(fixture, index * (width + BETWEEN_ROUNDS), next, width)
      next += pitch(fixture) + slack
      return box
    })
  })
  const links = placed.flatMap((box) => linksInto(box, placed))
  const feedsLeft = ({ fixture, x }: Box): boolean =>
    links.some(({ from, points }) => from === fixture.id && at(points, -1)[0] < x)
  const facing = placed.map((box): Box => (feedsLeft(box) ? { ...box, align: 'end' } : box))
  return drawingOf(captioned(facing, space), links)
}

/** A line for each seat. It starts at the name of whoever took it, once that is known. */
function linksInto(to: Box, boxes: Box[]): Link[] {
  return to.fixture.slots.flatMap(({ from: source, entrant }, row): Link[] => {
    const from = boxes.find(({ fixture }) => 'heat' in source && fixture.id === source.heat)
    if (!from) return []
    const taken = entrant !== null
    const own = from.fixture.slots.findIndex((slot) => slot.entrant === entrant)
    const [start, end] = from.x < to.x ? [from.x + from.width, to.x] : [from.x, to.x + to.width]
    const points: Link['points'] = [
      [start, taken ? from.y + (own + 0.5) * ROW : middleOf(from)],
      [end, to.y + (row + 0.5) * ROW],
    ]
    return [{ from: from.fixture.id, to: to.fixture.id, points, taken }]
  })
}

function grids(round: Fixture[], space: Space): Part['draw'][] {
  const { across, down } = gridFor(round, space)
  const count = Math.ceil(round.length / (across * down))
  const edge = (page: number): number => Math.ceil((page * round.length) / count)
  return seatsUpTo(count).map(
    (page) => (within) => inGrid(round.slice(edge(page), edge(page + 1)), within),
  )
}

/** A table with more seats than the page has rows takes a `span` of several piles. */
function gridFor(
  tables: Fixture[],
  space: Space,
): Record<'span' | 'pitch' | 'across' | 'down', number> {
  const seats = Math.max(...tables.map(({ slots }) => slots.length))
  const span = Math.ceil(seats / Math.floor((space.height - CAPTION) / ROW))
  const pitch = pitchOf(Math.ceil(seats / span), { ...space, captions: 'each' })
  const narrowest = span * Math.max(space.narrowest, NARROWEST_IN_A_GRID)
  const across = Math.floor((space.width + BETWEEN_PILES) / (narrowest + BETWEEN_PILES))
  const down = Math.floor((space.height + space.gap) / pitch)
  return { span, pitch, across: Math.max(1, Math.min(across, tables.length)), down }
}

function inGrid(tables: Fixture[], space: Space): Drawing {
  const { span, pitch, across } = gridFor(tables, space)
  const width = span * boxWidthIn(space, across * span, (across - 1) * BETWEEN_PILES)
  const boxes = tables.map((fixture, index) => {
    const x = (index % across) * (width + BETWEEN_PILES)
    const box = boxOf(fixture, x, CAPTION + Math.floor(index / across) * pitch, width)
    return { ...box, height: Math.ceil(fixture.slots.length / span) * ROW }
  })
  return drawingOf(boxes, [])
}
