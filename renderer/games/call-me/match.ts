import type { Event } from '@shared/games/call-me/events'
import type { Spotlight } from '@shared/games/call-me/lookups'
import type { DealingView } from '@shared/games/call-me/round-view'
import type { View } from '@shared/games/call-me/view'
import type { MatchView } from '@shared/protocol/matches'
import type { Settings } from '@shared/protocol/settings'

export interface CallMeMatch extends MatchView<View, Event> {
  spotlight: Spotlight | null
}

/** Whether matching shapes are on the table with nothing said, for players to spot themselves. */
export function isHeldBack({ challenge }: DealingView, settings: Settings): boolean {
  const unspoken = challenge?.kind === 'shapes' && !challenge.called && !challenge.closeCall
  return settings.holdBackCall && unspoken
}

/** Tells one round of one match from every other. */
export function roundKey({ id, view }: CallMeMatch): string {
  return `${id} ${view.roundsPlayed}`
}
