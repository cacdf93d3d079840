import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { Refusal } from '@shared/base/refusal'
import type { CommandType, Fields } from '@shared/protocol/commands'
import { CONFIRMATIONS, isConfirmation, type Confirmation } from '@shared/protocol/confirmations'
import type { Reply } from '@shared/protocol/messages'
import { useRoom } from './room'
import { guardUntil } from '@renderer/ui/input-guard'

type Asking = (typeof CONFIRMATIONS)[Confirmation] & {
  warning: string
  answer: (yes: boolean) => void
}

export const useConfirmations = defineStore('confirmations', () => {
  const asking = shallowRef<Asking | null>(null)

  function ask(question: Confirmation, warning: string): Promise<boolean> {
    asking.value?.answer(false)
    return new Promise((resolve) => {
      const answer = (yes: boolean): void => {
        asking.value = null
        resolve(yes)
      }
      asking.value = { ...CONFIRMATIONS[question], warning, answer }
    })
  }

  return { asking, ask }
})

/** Sends a command. If the host wants its consequences confirmed, the referee is asked first. */
export async function request<Type extends CommandType>(
  type: Type,
  fields: Fields<Type>,
  confirmed: Confirmation[] = [],
): Promise<Reply<Type>> {
  try {
    const answer = useRoom().request(type, confirmed.length ? { ...fields, confirmed } : fields)
    return await guardUntil(answer)
  } catch (error) {
    if (!(error instanceof Refusal) || !isConfirmation(error.code)) throw error
    if (!(await useConfirmations().ask(error.code, error.message))) {
      throw new Refusal('not-confirmed', 'Nothing was changed.')
    }
    return request(type, fields, [...confirmed, error.code])
  }
}
