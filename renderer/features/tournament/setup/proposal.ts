import { attempt, parseOrRefuse, Refusal, refuse } from '@shared/base/refusal'
import { at } from '@shared/base/seats'
import { callMe } from '@shared/games/call-me/game'
import { optionsSchema, type Options } from '@shared/games/call-me/options'
import { assumedMinutes } from '@shared/games/lengths'
import { GAMES, isGameId } from '@shared/games/registry'
import { titleOf } from '@shared/games/titles'
import { tableFor } from '@shared/tournament/planning/our-games'
import { callMePace, callMePaces, type Pace } from '@shared/tournament/planning/pace'
import { bestOf, recommend, type Occasion, type Plan } from '@shared/tournament/planning/recommend'
import { capacityOf } from '@shared/tournament/queue'
import { seriesLengths } from '@shared/tournament/series'
import { setupSchema, type Setup } from '@shared/tournament/setup'
import { checkSetup } from '@shared/tournament/start'
import { ANOTHER_GAME, LONGEST_HEAT, type Answers } from './answers'

export interface Proposal {
  occasion: Occasion
  recommended: Plan
  /** The host's own format, or else the recommended one. */
  plan: Plan
  setup: Setup
}

export function pacesFor(
  answers: Pick<Answers, 'game' | 'options' | 'minutes' | 'ownLength'>,
): Pace[] {
  const { game, options, minutes, ownLength } = answers
  if (game !== callMe.id) {
    return [{ options, minutesAt: (size) => minutes ?? assumedMinutes(game, size) }]
  }
  const rules = optionsSchema.safeParse(options).data ?? optionsSchema.parse({})
  const paces = ownLength ? [callMePace(rules)] : callMePaces(rules)
  return minutes === null ? paces : [{ ...at(paces, 0), minutesAt: () => minutes }]
}

/** Until there are entrants for a heat, and a table, it plans for the least that could play. */
export function proposalFor(
  answers: Answers,
  paces: Pace[],
  entered: { count: number; inTeams: boolean },
): Proposal {
  const { game, venue, rules, evening, format } = answers
  const ours = GAMES.find(({ id }) => id === game)
  const { range, ranks } = ours ? tableFor(ours, entered.inTeams) : { ...answers, ranks: true }
  const entrants = Math.max(entered.count, range.min)
  const atOnce = Math.max(1, capacityOf(answers).tables)
  const seriesIn: Occasion['seriesIn'] = (format) => seriesLengths({ ...answers, format })
  const occasion = { seriesIn, entrants, range, atOnce, evening, paces, ranks, rules }

  const recommended = recommend(occasion)
  const setupOf = ({ format, pace, preview }: Plan): Setup => ({
    ...{ game, range, format, venue, rules, options: pace.options },
    series: answers.series,
    name: answers.name.trim() || usualName(game),
    minutes: Math.min(LONGEST_HEAT, pace.minutesAt(at(preview.batches, 0))),
  })
  const isOwn = format && suits({ ...setupOf(recommended), format })
  const plan = isOwn ? bestOf([{ format, reason: '' }], occasion) : recommended
  return { occasion, recommended, plan, setup: setupOf(plan) }
}

/** A format that was chosen for another game may not suit this one. */
function suits(setup: Setup): boolean {
  const fault = attempt(() => checkSetup(setup))
  return !(fault instanceof Refusal) || fault.code === 'no-tables'
}

export function usualName(game: string): string {
  const name = `${titleOf(game)} tournament`
  return setupSchema.shape.name.safeParse(name).data ?? titleOf(game)
}

/** Why the host would not take this set-up, in a few words. */
export function faultIn({ setup, plan }: Proposal): string | null {
  const fault = attempt(() => {
    if (setup.game === ANOTHER_GAME) refuse('no-title', 'Type the game’s title first')
    if (capacityOf(setup).tables === 0) {
      refuse('no-tables', `Count a ${isGameId(setup.game) ? 'screen or deck' : 'copy'} first`)
    }
    if (setup.game === callMe.id) checkCallMe(optionsSchema.parse(setup.options), plan)
    parseOrRefuse(setupSchema, setup, 'The set-up')
  })
  return fault instanceof Refusal ? fault.message : null
}

function checkCallMe(options: Options, { preview }: Plan): void {
  if (options.scenario.kind === 'casual') refuse('no-points', 'Heats need points: see Options')
  const seats = Math.min(...preview.rounds.flatMap(({ sizes }) => sizes))
  if (callMe.setup({ seats, seed: 0, options }) instanceof Refusal) {
    refuse('house-rule', `A house rule rules out tables of ${seats}`)
  }
}
