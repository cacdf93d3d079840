import type { Tile } from '@shared/games/domino/grid'
import type { Move, Options, Secret, View } from '@shared/games/domino/state'
import { usePhone } from '@renderer/link/phone/phone'
import type { Listed, PeoplePhoneMatch } from '../../people/phone/match'

export type DominoPhoneMatch = PeoplePhoneMatch<Options, View, Secret>

export function play(move: Move): Promise<boolean> {
  return usePhone().play(move)
}

/** The grid, numbered as on the big screen, and then the cards that are being laid. */
export function tilesOf({ grid, phase }: View): (Tile & Listed)[] {
  const laid = phase.kind === 'laying' ? phase.laid : []
  return [
    ...grid.map((tile, index) => ({ ...tile, number: index + 1 })),
    ...laid.map(({ card, x, y }) => ({ card, x, y, tag: 'Laid' })),
  ]
}
