import { defineStore } from 'pinia'
import { computed, ref } from 'vue'
import { byName } from '@shared/base/text'
import type { PhoneRow } from '@shared/protocol/phones'
import { useRoom } from '@renderer/link/room'
import { send } from '@renderer/link/commands'
import { returningAmong } from './returning'

export const useGuests = defineStore('guests', () => {
  const room = useRoom()
  /** Whether the dialog with all about phones is open. */
  const shown = ref(false)
  const all = computed(() => room.phones?.phones ?? [])
  const waiting = computed(() => all.value.filter(({ admitted }) => !admitted))
  /** By name, so that a row keeps its place when its phone sleeps. */
  const admitted = computed(() => all.value.filter((phone) => phone.admitted).sort(byName))
  /** Whom the key lets in. Taking a name from another phone is never one slip of a finger. */
  const next = computed(() => waiting.value.find(({ replaces }) => !replaces))
  const returning = computed(() => returningAmong(all.value))

  function admit({ id }: PhoneRow): void {
    void send('phones.admit', { phoneId: id })
  }

  function remove({ id }: PhoneRow): void {
    void send('phones.remove', { phoneId: id })
  }

  return { shown, waiting, admitted, next, returning, admit, remove }
})
