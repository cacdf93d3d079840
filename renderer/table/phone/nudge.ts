import { watch } from 'vue'
import { usePages } from './pages'

const BUZZ_MS = 120

/** For a game's part: tells a player who may be looking elsewhere that it has become their move. */
export function useNudge(isMyMove: () => boolean): void {
  const pages = usePages()
  watch(isMyMove, (mine) => {
    if (!mine) return
    pages.turnTo('game')
    // An iPhone cannot vibrate from a page.
    if ('vibrate' in navigator) navigator.vibrate(BUZZ_MS)
  })
}
