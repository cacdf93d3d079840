import type { View } from '@shared/games/whose-is-it/state'
import { just, type Step } from '../people/reveal'

const MOST_STEPS = 12
const COUNT_MS = 2200
const LONGEST_STEP_MS = 450
const PAUSE_MS = 900

/** Each stage is how many votes any one person has had so far, so the favourite's come last. */
export function votesLanding(match: { view: View; happened: unknown[] }): Step<number>[] {
  const { phase } = match.view
  if (phase.kind !== 'revealed' || !just(match, 'revealed')) return []
  const most = Math.max(...phase.votes)
  const steps = Math.min(most, MOST_STEPS)
  const ms = Math.min(LONGEST_STEP_MS, COUNT_MS / steps)
  return Array.from({ length: steps + 1 }, (_, step) => ({
    stage: step && Math.ceil((most * step) / steps),
    ms: step === steps ? PAUSE_MS : ms,
    sound: step > 0 ? 'deal' : undefined,
  }))
}
