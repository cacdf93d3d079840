import type { Seat } from '@shared/base/seats'

/** What the referee can do beside any people game, and what each asks first. */
export const TOOL_PROMPTS = {
  enlarge: 'Enlarge which card?',
  fact: 'Show which fact on every card?',
  withdraw: 'Swap which card for a spare? No reason is asked or logged.',
  adjust: 'Adjust whose score?',
}

export type Tool = keyof typeof TOOL_PROMPTS

/** A change to a score, as it is typed. A number field gives empty text while it holds no number. */
export interface Adjusting {
  seat: Seat
  points: number | ''
  reason: string
}
