import { onScopeDispose, shallowRef } from 'vue'
import type { MatchView } from '@shared/protocol/matches'

const shown = shallowRef<(() => MatchView) | null>(null)

/** The made-up match that this page's scenes are drawing in place of the table's own, if any. */
export function exampleMatch(): MatchView | undefined {
  return shown.value?.()
}

/** While the calling component lives, `useTable` and `onHappening` tell of this match. */
export function showExample(match: () => MatchView): void {
  shown.value = match
  onScopeDispose(() => {
    if (shown.value === match) shown.value = null
  })
}
