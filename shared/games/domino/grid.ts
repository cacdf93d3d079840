import type { CardId } from '../people/cards'

export const SIDES = ['right', 'down', 'left', 'up'] as const

export type Side = (typeof SIDES)[number]

/** Counted from the first card: x to the right, y downwards. */
export interface Cell {
  x: number
  y: number
}

export interface Tile extends Cell {
  card: CardId
}

/** An empty cell, as seen from a card that it touches. */
export interface OpenCell extends Cell {
  anchor: CardId
  side: Side
}

const STEPS: Record<Side, Cell> = {
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  up: { x: 0, y: -1 },
}

function sameCell(one: Cell, other: Cell): boolean {
  return one.x === other.x && one.y === other.y
}

/** Nearest the first card first, so that taking the first keeps the grid small and its cards large. */
export function openCellsBeside(grid: readonly Tile[], { card, x, y }: Tile): OpenCell[] {
  return SIDES.map((side) => ({ anchor: card, side, x: x + STEPS[side].x, y: y + STEPS[side].y }))
    .filter((cell) => !grid.some((tile) => sameCell(tile, cell)))
    .sort((one, other) => one.x ** 2 + one.y ** 2 - (other.x ** 2 + other.y ** 2))
}

/** Every cell that could be played on, once each, from the newest card that it touches. */
export function openCells(grid: readonly Tile[]): OpenCell[] {
  return grid
    .toReversed()
    .flatMap((tile) => openCellsBeside(grid, tile))
    .filter((cell, index, all) => all.findIndex((other) => sameCell(cell, other)) === index)
}
