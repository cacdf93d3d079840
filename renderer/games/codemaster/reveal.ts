import { just, UNMASKING, type Step } from '../people/reveal'

export type Stage = 'aiming' | 'missed' | (typeof UNMASKING)[number]['stage']

/** Every guess is held alike, or the wait would tell the room that this one is right. */
const AIMING: Step<Stage> = { stage: 'aiming', ms: 1300 }

export function revealSteps(match: { happened: unknown[] }): Step<Stage>[] {
  // The scene's frame sounds every move but the last, and that silence would tell them too.
  if (just(match, 'spy-revealed')) return [{ ...AIMING, sound: 'deal' }, ...UNMASKING]
  return just(match, 'missed') ? [AIMING, { stage: 'missed', ms: 1000, sound: 'fine' }] : []
}
