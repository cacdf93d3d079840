import type { MatchView } from '@shared/protocol/matches'

/** The switches that a match is played with, as far as its view tells. */
export function optionsOf(match: MatchView | null): object {
  return (match?.view as { options?: object } | undefined)?.options ?? {}
}
