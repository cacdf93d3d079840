import type { Phase } from '@shared/games/three-three/state'
import { just, type Step } from '../people/reveal'

const HOPS = 6

/** The cards part, a light hops between the yes cards with so many hops left, and it lands. */
export type Stage = 'parting' | number | 'landed'

interface Moment {
  happened: unknown[]
  finished: boolean
}

export function draw(match: Moment): Step<Stage>[] {
  if (!just(match, 'kept')) return []
  const hops = Array.from({ length: HOPS }, (_, hop): Step<Stage> => {
    return { stage: HOPS - hop, ms: 110 + 25 * hop, sound: 'tick' }
  })
  // The last card is followed by the fanfare.
  const sound = match.finished ? undefined : 'win'
  return [
    { stage: 'parting', ms: 800, sound: 'action' },
    ...hops,
    { stage: 'landed', ms: 450, sound },
  ]
}

/** Until the light lands, nothing may name the card. */
export function keptCard(phase: Phase, stage: Stage | null): number | null {
  return phase.kind === 'drawn' && (stage === null || stage === 'landed') ? phase.card : null
}
