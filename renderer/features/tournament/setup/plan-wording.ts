import { counted, listed } from '@shared/base/text'
import { callMe } from '@shared/games/call-me/game'
import { optionsSchema } from '@shared/games/call-me/options'
import type { Games, RoundPreview } from '@shared/tournament/planning/preview'
import type { Setup } from '@shared/tournament/setup'

const ROUNDED_TO = 5
const TOO_LONG_FOR_MINUTES = 600

/** "2 h 30 min". */
export function durationText(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60]
  return [hours > 0 && `${hours} h`, rest > 0 && `${rest} min`].filter(Boolean).join(' ')
}

/** Upwards, so that a plan which is too long never reads as one that fits. */
export function roughly(minutes: number): string {
  const step = minutes > TOO_LONG_FOR_MINUTES ? 60 : ROUNDED_TO
  return durationText(Math.ceil(minutes / step) * step)
}

/** "3 tables of 5, 1 of 4 and 2 byes". */
export function tablesText({ sizes, byes }: RoundPreview): string {
  const tables = [...new Set(sizes)].map((size, index) => {
    const count = sizes.filter((each) => each === size).length
    return `${index === 0 ? counted(count, 'table') : count} of ${size}`
  })
  return listed(byes > 0 ? [...tables, counted(byes, 'bye')] : tables)
}

export function gamesText({ fewest, most }: Games, what = 'game'): string {
  return fewest === most ? counted(most, what) : `${fewest} to ${most} ${what}s`
}

export function heatsText({ game, options }: Setup): string {
  const scenario = game === callMe.id ? optionsSchema.safeParse(options).data?.scenario : undefined
  if (scenario?.kind === 'rounds') return `Options: ${counted(scenario.rounds, 'round')} a heat`
  if (scenario?.kind === 'sets') return `Options: ${counted(scenario.sets, 'set')} a heat`
  return scenario?.kind === 'points' ? `Options: first to ${scenario.target}` : 'Options'
}
