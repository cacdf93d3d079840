import { onWatcherCleanup, shallowRef, watch, type ShallowRef } from 'vue'
import { Refusal } from '@shared/base/refusal'
import type { CommandType, Fields } from '@shared/protocol/commands'
import type { Reply } from '@shared/protocol/messages'
import type { Editions } from '@shared/protocol/topics'
import { useRoom } from './room'
import { useNotices } from './notices'

/**
 * The host's answer to a command that only reads, asked again whenever the fields change, or
 * what it is `madeFrom`. It is null until the first answer, and while `fields` gives null.
 */
export function useAnswer<Type extends CommandType>(
  type: Type,
  fields: () => Fields<Type> | null,
  madeFrom: (keyof Editions)[] = ['league', 'decks'],
): Readonly<ShallowRef<Reply<Type> | null>> {
  const room = useRoom()
  const answer = shallowRef(null) as ShallowRef<Reply<Type> | null>

  async function ask(): Promise<void> {
    let wanted = true
    onWatcherCleanup(() => (wanted = false))
    const asked = fields()
    if (room.status !== 'online') return
    try {
      const reply = asked && (await room.request(type, asked))
      if (wanted) answer.value = reply
    } catch (error) {
      if (!wanted) return
      answer.value = null
      // What was asked about has just been merged or deleted, and the page is about to move on.
      if (!(error instanceof Refusal && error.code.startsWith('no-such-')))
        useNotices().report(error)
    }
  }

  watch(
    [
      () => JSON.stringify(fields()),
      () => room.evening?.date,
      ...madeFrom.map((data) => () => room.editions[data]),
      () => room.status,
    ],
    ask,
    {
      immediate: true,
    },
  )
  return answer
}
