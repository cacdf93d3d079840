import type { HeatView } from '@shared/protocol/tournaments'
import { bestOfIn, type SeriesSetup } from '@shared/tournament/series'

/** "Semi-final 2 · Best of 3". */
export function withLength(title: string | undefined, { bestOf }: HeatView): string | undefined {
  return [title, bestOf && `Best of ${bestOf}`].filter(Boolean).join(' · ') || undefined
}

/** "Best of 3, and of 5 in the final". Undefined for a knockout of single games. */
export function knockoutLengths(setup: SeriesSetup): string | undefined {
  const [before, final] = [bestOfIn(setup, 'winners'), bestOfIn(setup, 'final')]
  if (!before) return final ? `Best of ${final} in the final` : undefined
  return before === final
    ? `Best of ${before}`
    : `Best of ${before}, and of ${final ?? 1} in the final`
}
