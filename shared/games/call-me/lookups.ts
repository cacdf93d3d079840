import { z } from 'zod'
import { seatSchema } from '../../base/fields'
import { refuse } from '../../base/refusal'
import { clockwiseFrom } from '../../base/seats'
import { lookup } from '../../engine/game'
import { categoryFields } from './moves'
import { gameNames, type GameName } from './round-view'
import { checkCompetes, type Lineup, type State } from './state'

const secretSchema = z.strictObject({ nameOf: seatSchema })
const spotlightSchema = z.discriminatedUnion('show', [
  z.strictObject({ show: z.literal('names') }),
  z.strictObject({ show: z.literal('category'), round: z.int(), ...categoryFields }),
])

export type SecretQuestion = z.infer<typeof secretSchema>
export type SpotlightQuestion = z.infer<typeof spotlightSchema>

/** A reminder of every Game Name, or the category while players think of their names. */
export type Spotlight =
  { show: 'names'; names: GameName[] } | Exclude<SpotlightQuestion, { show: 'names' }>

export const secret = lookup(secretSchema, (state: State, { nameOf }): GameName => {
  const round = openRound(state)
  checkCompetes(round, nameOf)
  return { seat: nameOf, name: round.names[nameOf] ?? null }
})

export const spotlight = lookup(spotlightSchema, (state: State, question): Spotlight => {
  if (question.show === 'category') {
    const naming = state.phase.kind === 'naming' && question.round === state.rounds.length + 1
    if (!naming) refuse('wrong-phase', 'That round’s category is already chosen.')
    return question
  }
  const round = openRound(state)
  return { show: 'names', names: gameNames(round, clockwiseFrom(round.dealer, round.competitors)) }
})

function openRound({ phase }: State): Lineup {
  return 'round' in phase ? phase.round : refuse('wrong-phase', 'No round is being played.')
}
