import { at, type Seat } from '@shared/base/seats'
import type { Reveal, View } from '@shared/games/dream/state'
import { just, type Step } from '../people/reveal'

export type Stage = 'votes' | 'breath' | 'dreamt'

/** Those whose votes count, in the order in which they land. */
export function landing({ voters }: View, { cards }: Reveal): Seat[] {
  return voters.filter((seat) => cards.some((card) => card.voters.includes(seat)))
}

/** A vote lands as each of the first steps ends. The points come after the last. */
export function revealSteps(match: { view: { table: View }; happened: unknown[] }): Step<Stage>[] {
  const { table } = match.view
  if (table.phase.kind !== 'revealed' || !just(match, 'revealed')) return []
  const votes = landing(table, table.phase).map((_, index): Step<Stage> => {
    return index === 0 ? { stage: 'votes', ms: 900 } : { stage: 'votes', ms: 550, sound: 'tick' }
  })
  return [
    ...votes,
    { stage: 'breath', ms: 1500, sound: 'tick' },
    { stage: 'dreamt', ms: 1100, sound: 'win' },
  ]
}

export function dreamtCard({ dreamer }: View, { cards }: Reveal): Reveal['cards'][number] {
  const dreamt = cards.filter(({ player }) => player === dreamer)
  return at(dreamt, 0)
}
