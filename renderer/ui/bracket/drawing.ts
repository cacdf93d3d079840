import type { Fixture } from './fixtures'

/** Lengths in a bracket are in `em`, so that one layout serves a projector, a window and paper. */
export const ROW = 1.5
export const CAPTION = 1.45
/** The width of an average condensed letter. */
export const LETTER = 0.46

export interface Space {
  width: number
  height: number
  /** Of a box. */
  narrowest: number
  widest: number
  /** Between two boxes, one above the other. */
  gap: number
  /** Whether each box has its title, or only the first of a round has the round's. */
  captions: 'each' | 'first'
}

export interface Box {
  fixture: Fixture
  x: number
  y: number
  width: number
  height: number
  /** It stands above the box. */
  caption: string | null
  /** Of the caption. It is `end` on the side whose winners go leftwards. */
  align: 'start' | 'center' | 'end'
}

export type Point = [x: number, y: number]

export interface Link {
  /** The heats' ids. */
  from: number
  to: number
  /** Two make a curve, and more make straight lines. */
  points: Point[]
  /** Whether somebody has gone along it. */
  taken: boolean
}

export interface Drawing {
  width: number
  height: number
  boxes: Box[]
  links: Link[]
}

/** The heats that share a page. */
export interface Part {
  /** Null for the whole bracket. */
  name: string | null
  draw: (space: Space) => Drawing
}

export function boxOf(fixture: Fixture, x: number, y: number, width: number): Box {
  const height = ROW * fixture.slots.length
  return { fixture, x, y, width, height, caption: fixture.title, align: 'start' }
}

export function rowsIn({ height }: Box): number {
  return Math.round(height / ROW)
}

/** A large heat's seats stand in several columns. */
export function pilesIn(box: Box): number {
  return Math.ceil(box.fixture.slots.length / rowsIn(box))
}

export function middleOf({ y, height }: Box): number {
  return y + height / 2
}

/** The height that a box takes up in a pile of them. */
export function pitchOf(rows: number, { captions, gap }: Space): number {
  return rows * ROW + gap + (captions === 'each' ? CAPTION : 0)
}

export function boxWidthIn(space: Space, columns: number, gaps: number): number {
  return Math.min(space.widest, (space.width - gaps) / columns)
}

export function linkOf(from: Box, to: Box, points: Point[]): Link {
  const taken = to.fixture.slots.some(
    (slot) => 'heat' in slot.from && slot.from.heat === from.fixture.id && slot.entrant !== null,
  )
  return { from: from.fixture.id, to: to.fixture.id, points, taken }
}

export function drawingOf(boxes: Box[], links: Link[]): Drawing {
  const width = Math.max(0, ...boxes.map((box) => box.x + box.width))
  return { width, height: Math.max(0, ...boxes.map((box) => box.y + box.height)), boxes, links }
}

export function fits({ height, boxes }: Drawing, space: Space): boolean {
  return height <= space.height && boxes.every((box) => box.width >= pilesIn(box) * space.narrowest)
}

/** Where only the first box of a round has a caption, it is the round's. */
export function captioned(boxes: Box[], { captions }: Space): Box[] {
  if (captions === 'each') return boxes
  return boxes.map((box) => {
    const isBelow = boxes.some(
      ({ fixture, x, y }) => fixture.bracket === box.fixture.bracket && x === box.x && y < box.y,
    )
    return { ...box, caption: isBelow ? null : box.fixture.roundTitle }
  })
}

export function pathOf({ points }: Link): string {
  const [start, end] = points
  if (!start || !end || points.length > 2) return `M${points.join('L')}`
  const half = (start[0] + end[0]) / 2
  return `M${start.join()}C${half},${start[1]} ${half},${end[1]} ${end.join()}`
}

export function numbered(name: string, draws: Part['draw'][]): Part[] {
  return draws.map((draw, index) => ({
    name: draws.length > 1 ? `${name}, part ${index + 1} of ${draws.length}` : name,
    draw,
  }))
}
