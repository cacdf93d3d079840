import { refuse } from '../../base/refusal'
import type { RuleSet } from '../../ranking/rule-set'
import { candidatesAtTableOf, candidatesUnder } from './by-rules'
import { candidatesFor, mixersFor, type Candidate } from './candidates'
import { kindOf, ruledOut, type Kind } from './formats'
import { lengthOf, type Pace } from './pace'
import { previewOf, type Field, type Preview } from './preview'
import type { Stage } from '../series'
import type { Format } from '../setup'

/** Two and a half hours. */
export const USUAL_EVENING = 150

export interface Occasion extends Field {
  /** How many games a heat can take at each stage of a format. */
  seriesIn?: (format: Format) => Map<Stage, number>
  /** In minutes. */
  evening: number
  /** The fullest game first. A shorter one is used only when no format fits with a longer. */
  paces: Pace[]
  /** Whether a game puts the entrants at its table in order. */
  ranks: boolean
  rules?: RuleSet
}

export interface Plan extends Candidate {
  pace: Pace
  preview: Preview
  minutes: number
  fits: boolean
}

/** There must be enough entrants for a heat, and a table. */
export function recommend(occasion: Occasion): Plan {
  const ruled = occasion.ranks ? candidatesUnder(occasion.rules, occasion) : []
  const usual = occasion.ranks ? candidatesFor : mixersFor
  const plan = bestOf(ruled.length > 0 ? ruled : usual(occasion), occasion)
  if (plan.fits || (ruled.length > 0 && occasion.rules?.schedule)) return plan
  return { ...plan, reason: 'Nothing usual fits the evening, and this comes nearest.' }
}

/** The best settings for a format that the host has chosen. */
export function recommendWithin(kind: Kind, occasion: Occasion): Plan {
  const objection = ruledOut(kind, occasion.range)
  if (objection) refuse('table-size', objection)
  const { rules } = occasion
  const candidates = [
    candidatesUnder(rules, occasion),
    candidatesAtTableOf(rules, occasion),
    candidatesFor(occasion),
  ].map((some) => some.filter(({ format }) => kindOf(format) === kind))
  return bestOf(candidates.find((some) => some.length > 0) ?? [], occasion)
}

/** The first that fits the evening, or else the shortest. */
export function bestOf(candidates: Candidate[], occasion: Occasion): Plan {
  const previews: Preview[] = []
  let shortest: Plan | undefined
  for (const pace of occasion.paces) {
    for (const [index, candidate] of candidates.entries()) {
      const preview = (previews[index] ??= previewOf(candidate.format, occasion))
      const minutes = lengthOf(preview, pace, occasion.seriesIn?.(candidate.format))
      const plan = { ...candidate, pace, preview, minutes, fits: minutes <= occasion.evening }
      if (plan.fits) return plan
      if (!shortest || minutes < shortest.minutes) shortest = plan
    }
  }
  return shortest ?? refuse('no-format', 'No format suits this game and these entrants.')
}
