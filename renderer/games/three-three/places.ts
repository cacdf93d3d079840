import { at } from '@shared/base/seats'
import type { View } from '@shared/games/three-three/state'
import { grid, type Box } from '../people/box'
import type { Laid } from '../people/laid'
import { keptCard, type Stage } from './draw'

const SIDE = { top: 9, width: 30, height: 90 }
const SIX = grid({ left: 0, top: 0, width: 100, height: 100 }, 6, 3)
const YES = grid({ ...SIDE, left: 0.6 }, 3, 1)
const NO = grid({ ...SIDE, left: 69.4 }, 3, 1)
const KEPT: Box = { left: 32.5, top: 8, width: 35, height: 72 }

export const UNDER_KEPT: Box = { ...KEPT, top: 81, height: 16 }

/** Six in two rows. Once a split is checked, yes and no face each other, with the kept card between. */
export function placesOf({ board, phase }: View, stage: Stage | null): { laid: Laid; box: Box }[] {
  const yes = 'yes' in phase ? phase.yes : []
  const no = board.filter((card) => !yes.includes(card))
  return board.map((card, index) => {
    const laid = { card, number: index + 1 }
    if (phase.kind !== 'drawn') {
      const mark = yes.includes(card) && ({ tag: 'Yes', tone: 'lit' } as const)
      return { laid: { ...laid, ...mark }, box: at(SIX, index) }
    }
    if (no.includes(card)) return { laid, box: at(NO, no.indexOf(card)) }
    const box = at(YES, yes.indexOf(card))
    if (card === keptCard(phase, stage)) {
      return { laid: { ...laid, tag: 'Kept', tone: 'lit' }, box: stage === null ? KEPT : box }
    }
    const isLit =
      typeof stage === 'number' && yes.at((yes.indexOf(phase.card) - stage) % 3) === card
    return { laid: { ...laid, tone: isLit ? 'lit' : undefined }, box }
  })
}
