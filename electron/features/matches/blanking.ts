import { blanking, rewriteFreeText } from '@shared/base/free-text'
import { findGame } from '@shared/games/registry'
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
