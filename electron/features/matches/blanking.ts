import { blanking, rewriteFreeText } from '@shared/base/free-text'
import { findGame } from '@shared/games/registry'
import { teamNames } from '@shared/seating/team-names'
import { lineupOf } from '../../store/matches/lineup'
import type { Store } from '../../store/store'

/** Blanks each text that was typed in a match and that `wanted` picks. It still plays back. */
export function blankMatch(store: Store, id: string, wanted: (text: string) => boolean): void {
  const game = findGame(store.matches.byId(id)?.game ?? '')
  const blank = blanking(wanted)
  const blanked = new Map<string, string>()
  const rewrite = (text: string): string => blanked.set(text, blank(text)).get(text) ?? text
  store.typedText.rewriteMatch(id, {
    options: (options) => rewriteFreeText(options, game.options, rewrite),
    move: (move) => rewriteFreeText(move, game.move, rewrite),
    // A round may be called after something that was typed, such as its category.
    title: (title) => blanked.get(title) ?? title,
  })
}

/** Gives a match's drawn teams the names that they would have had if none had been typed. */
export function forgetTeamNames(store: Store, id: string): void {
  const lineup = lineupOf(store, id, 'name')
  if (!lineup) return
  const names = teamNames(findGame(store.matches.byId(id)?.game ?? ''), lineup)
  for (const [team, name] of names.entries())
    store.teams.rename(id, lineup.leads.length + team, name)
}
