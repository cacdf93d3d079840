import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { CONFIRMATIONS, type Confirmation } from '@shared/protocol/confirmations'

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
