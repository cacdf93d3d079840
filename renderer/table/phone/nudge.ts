import { onScopeDispose, watch } from 'vue'
import { usePages } from './pages'

const BUZZ_MS = 120

/**
 * For a game's part: says when it is this player's move, so that their phone leads them to it.
 * Without it, the phone leads to every turn, as suits a game in which all play at once.
 */
export function useNudge(isMyMove: () => boolean): void {
  const pages = usePages()
  pages.isMyMove = isMyMove
  onScopeDispose(() => {
    if (pages.isMyMove === isMyMove) pages.isMyMove = null
  })
  watch(isMyMove, (mine) => {
    // An iPhone cannot vibrate from a page.
    if (mine && 'vibrate' in navigator) navigator.vibrate(BUZZ_MS)
  })
}
