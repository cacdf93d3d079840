import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { Refusal } from '@shared/base/refusal'
import type { Fields } from '@shared/protocol/commands'
import type { PrivateEvent } from '@shared/protocol/private-events'
import { request } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'
import { useNotices } from '@renderer/link/notices'

type Switch = 'event.start' | 'event.end' | 'event.reopen' | 'event.erase'

type Dialog =
  | { kind: 'start' }
  | { kind: 'end' }
  | { kind: 'erase'; event: PrivateEvent }
  | { kind: 'recover'; event: PrivateEvent; offer: string }

/** A switch that succeeds reloads the page, so its answer never comes. */
export const usePrivateEvents = defineStore('private-events', () => {
  const room = useRoom()
  const notices = useNotices()
  const on = computed(() => room.privateEvents?.on ?? null)
  const dialog = shallowRef<Dialog | null>(null)
  const working = ref(false)

  async function act<Type extends Switch>(
    type: Type,
    fields: Fields<Type>,
    refused: (error: unknown) => void = notices.report,
  ): Promise<void> {
    if (working.value) return
    working.value = true
    try {
      await request(type, fields)
      dialog.value = null
    } catch (error) {
      refused(error)
    } finally {
      working.value = false
    }
  }

  function reopen(event: PrivateEvent): Promise<void> {
    return act('event.reopen', { eventId: event.id }, (error) => {
      const isOffer = error instanceof Refusal && error.code === 'backup-offered'
      if (isOffer) dialog.value = { kind: 'recover', event, offer: error.message }
      else notices.report(error)
    })
  }

  function closeDialog(): void {
    dialog.value = null
  }

  return { on, dialog, working, act, reopen, closeDialog }
})
