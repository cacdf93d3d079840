import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { useRoom } from './room'

/** For when the host has refused something for want of the PIN. */
export const usePinQuestion = defineStore('pin-question', () => {
  const room = useRoom()
  const waiting = shallowRef<((unlocked: boolean) => void)[]>([])

  /** Says whether it was given. */
  function ask(): Promise<boolean> {
    return new Promise((resolve) => (waiting.value = [...waiting.value, resolve]))
  }

  function answer(unlocked: boolean): void {
    for (const resolve of waiting.value) resolve(unlocked)
    waiting.value = []
  }

  watch(
    () => room.pin,
    ({ state }) => state !== 'locked' && answer(true),
  )

  return { asking: computed(() => waiting.value.length > 0), ask, answer }
})

export function pinRemovalWarning(at: number): string {
  const when = new Date(at).toLocaleString('en-GB', {
    weekday: 'long',
    hour: '2-digit',
    minute: '2-digit',
  })
  return `Somebody has said that the PIN is forgotten. It will be removed on ${when}, unless it is typed in Settings first.`
}
