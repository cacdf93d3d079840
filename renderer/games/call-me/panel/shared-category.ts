import { watch, type Ref } from 'vue'
import type { SpotlightQuestion } from '@shared/games/call-me/lookups'
import { categoryFields } from '@shared/games/call-me/moves'
import { useTable } from '@renderer/table/table'
import type { CallMeMatch } from '../match'
import type { Category, RoundDraft } from './round-draft'

const UNCHOSEN = '…'

/**
 * Keeps the category that is being typed on show, since nobody can choose a name without it. A table
 * may have a tablet and a panel at once, so each also takes up what the other has put there.
 */
export function shareCategory(draft: Ref<RoundDraft>): void {
  const table = useTable()
  const matchId = table.match?.id
  let unanswered = 0

  /** From the store, which has a view before the form's props do. Null once the panel has left. */
  const match = (): CallMeMatch | null =>
    table.match?.id === matchId ? (table.match as CallMeMatch) : null

  function onShow(): Category | null {
    const spotlight = match()?.spotlight
    return spotlight?.show === 'category' ? spotlight : null
  }

  function asked(): Category | null {
    const phase = match()?.view.phase
    return phase?.kind === 'naming' ? phase.asked : null
  }

  function takeUp(theirs: Category | null): void {
    if (!theirs || theirs.category === UNCHOSEN || unanswered > 0) return
    if (theirs.category !== draft.value.category.trim()) draft.value.category = theirs.category
    draft.value.words = theirs.words
  }

  async function show(): Promise<void> {
    const { category: typed, words } = draft.value
    const category = categoryFields.category.safeParse(typed).data ?? UNCHOSEN
    const [now, shown] = [match(), onShow()]
    if (!now) return
    if (unanswered === 0 && shown?.category === category && shown.words === words) return
    const round = now.view.roundsPlayed + 1
    const question: SpotlightQuestion = { show: 'category', round, category, words }
    unanswered += 1
    const wasShown = await table.spotlightQuietly(question)
    unanswered -= 1
    if (wasShown) takeUp(onShow())
  }

  takeUp(onShow() ?? asked())
  // Every view brings the spotlight anew, changed or not.
  watch([() => onShow()?.category, () => onShow()?.words], () => takeUp(onShow()))
  watch([() => draft.value.category, () => draft.value.words, () => asked() === null], show, {
    immediate: true,
  })
}
