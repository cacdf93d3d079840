import type { z } from 'zod'
import { isGameId } from '@shared/games/registry'
import { kept } from '@renderer/link/kept'
import { answersSchema, FIRST_ANSWERS, type Answers } from './answers'

interface Slot<Value> {
  recall(): Value | null
  keep(value: Value): void
  forget(): void
}

/** These outlast a restart. Losing one loses no entrant and no set-up, which the host has. */
function slot<Value>(key: string, schema: z.ZodType<Value>): Slot<Value> {
  return {
    recall() {
      try {
        return schema.parse(JSON.parse(kept.forGood.get(key) ?? ''))
      } catch {
        return null
      }
    },
    keep: (value) => kept.forGood.set(key, JSON.stringify(value)),
    forget: () => kept.forGood.set(key, null),
  }
}

export const answersFor = (id: string): Slot<Answers> =>
  slot(`tournament-answers:${id}`, answersSchema)
export const latestAnswers = answersFor('latest')

/** The game and the room as they were last time, with what depends on the entrants left open. */
export function usualAnswers(): Answers {
  const latest = latestAnswers.recall() ?? FIRST_ANSWERS
  const minutes = isGameId(latest.game) ? null : latest.minutes
  const open = { format: null, series: undefined, ownLength: false, ownRules: false }
  return { ...latest, ...open, name: '', minutes }
}
