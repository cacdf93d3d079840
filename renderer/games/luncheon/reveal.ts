import { just, type Step } from '../people/reveal'

export function revealSteps(match: { happened: unknown[] }): Step<'covered' | 'uncovered'>[] {
  if (!just(match, 'revealed')) return []
  return [
    { stage: 'covered', ms: 1700, sound: 'action' },
    { stage: 'uncovered', ms: 2800, sound: 'challenge' },
  ]
}
