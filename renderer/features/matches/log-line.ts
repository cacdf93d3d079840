import { describeVote } from '@renderer/features/polls/wording'
import { PANEL_PARTS } from '@renderer/games/panels'
import type { NameOf } from '@renderer/ui/wording'

export function logLine(
  game: string,
  event: unknown,
  nameOf: NameOf,
  cardName: (card: number) => string,
): string {
  return describeVote(event, nameOf) ?? PANEL_PARTS[game]?.describe(event, nameOf, cardName) ?? ''
}
