import { titleOf } from '@shared/games/titles'
import { useRulings } from '@renderer/features/rulings/rulings'
import { useRoom } from '@renderer/link/room'
import { isolated } from '@renderer/ui/wording'
import type { QueueItem } from '../item'

/** The room may read the queue, so it names nobody. */
export function idleRulings(): QueueItem[] {
  const results = useRoom().evening?.results.filter(({ hasIdleRuling }) => hasIdleRuling) ?? []
  return results.reverse().map(({ id, game, heat }) => {
    const action = {
      label: 'See the ruling',
      act: () => useRulings().open({ kind: 'result', resultId: id }),
    }
    return {
      id: `ruling ${id}`,
      text: `A ruling has had no effect on ${isolated(heat?.title ?? titleOf(game))}.`,
      detail: 'The result has no score for it to change. Correct that, or undo it and rule again.',
      brief: 'a ruling that has had no effect',
      action,
      inPlace: action,
      needs: 'ruling.undo',
    }
  })
}
