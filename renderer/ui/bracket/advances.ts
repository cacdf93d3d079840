import { pilesIn, ROW, rowsIn, type Box, type Drawing, type Point } from './drawing'

/** Somebody who has won a seat in a heat that is still to be played. */
export interface Advance {
  heat: number
  entrant: number
  /** The corners of the seat that they leave, and of the one that they take. */
  from: Point
  to: Point
  width: number
}

export function advancesIn({ boxes }: Drawing): Advance[] {
  return boxes.flatMap((box) => {
    const { id, status, slots } = box.fixture
    if (status === 'done' || status === 'tied' || status === 'walkover') return []
    return slots.flatMap(({ entrant, from }) => {
      if (entrant === null || !('heat' in from)) return []
      // One who comes from another part of the bracket lands on the spot.
      const earlier = boxes.find(({ fixture }) => fixture.id === from.heat) ?? box
      const width = box.width / pilesIn(box)
      return { heat: id, entrant, from: seatIn(earlier, entrant), to: seatIn(box, entrant), width }
    })
  })
}

function seatIn(box: Box, entrant: number): Point {
  const index = box.fixture.slots.findIndex((slot) => slot.entrant === entrant)
  const pile = Math.floor(index / rowsIn(box))
  return [box.x + (pile * box.width) / pilesIn(box), box.y + ROW * (index % rowsIn(box))]
}
