import type { Crop } from '@shared/decks/photos'

export const MOST_ZOOM = 8

export interface Size {
  width: number
  height: number
}

/** A place in the frame, or a step across it, in frames: its middle is 0.5, 0.5. */
export interface Point {
  x: number
  y: number
}

export function zoomOf({ width, height }: Size, { side }: Crop): number {
  return Math.min(width, height) / side
}

/** Pulls the picture along under the frame, which never leaves it. */
export function dragged({ width, height }: Size, { x, y, side }: Crop, step: Point): Crop {
  return {
    x: between(0, width - side, x - step.x * side),
    y: between(0, height - side, y - step.y * side),
    side,
  }
}

/** What is under `about` stays there, as far as the picture's edges allow. */
export function zoomed(size: Size, crop: Crop, factor: number, about = { x: 0.5, y: 0.5 }): Crop {
  const largest = Math.min(size.width, size.height)
  const side = between(largest / MOST_ZOOM, largest, crop.side / factor)
  const lost = crop.side - side
  const moved = { x: crop.x + lost * about.x, y: crop.y + lost * about.y, side }
  return dragged(size, moved, { x: 0, y: 0 })
}

/** One finger has moved `from` `to`, while the other stays on `held`. */
export function pinched(size: Size, crop: Crop, held: Point, from: Point, to: Point): Crop {
  const spread = ({ x, y }: Point): number => Math.max(0.01, Math.hypot(x - held.x, y - held.y))
  const middle = { x: (held.x + from.x) / 2, y: (held.y + from.y) / 2 }
  const step = { x: (to.x - from.x) / 2, y: (to.y - from.y) / 2 }
  return dragged(size, zoomed(size, crop, spread(to) / spread(from), middle), step)
}

function between(least: number, most: number, value: number): number {
  return Math.max(least, Math.min(most, value))
}
