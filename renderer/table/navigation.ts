import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import type { PanelPage } from '@shared/protocol/bridge'
import { send } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'

/** Whether the panel is at a table or on one of its pages. The host knows which table. */
export const useNavigation = defineStore('navigation', () => {
  const room = useRoom()
  const page = ref<PanelPage>('tonight')
  /** So that leaving waits for no answer, and works with the link down. */
  const hasLeft = ref(false)
  /** The table that the panel was last at. */
  const lastTableId = ref<number | null>(null)

  const atTable = computed(() => room.match !== null && !hasLeft.value)

  function open(next: PanelPage): void {
    page.value = next
    hasLeft.value = true
    tellOfLeaving()
  }

  async function goToTable(tableId: number): Promise<void> {
    if ((await send('table.look', { tableId })) !== undefined) hasLeft.value = false
  }

  /** For a match that was set aside, or is at any table. */
  async function resume(matchId: string): Promise<void> {
    if ((await send('match.resume', { matchId })) !== undefined) hasLeft.value = false
  }

  /** Frees the table that the panel is at, which sets an unfinished match aside. */
  function freeTable(next: PanelPage = 'tonight'): void {
    const sittingId = room.table?.sitting?.id
    page.value = next
    if (sittingId) void send('sitting.end', { sittingId })
  }

  function tellOfLeaving(): void {
    if (room.table && hasLeft.value)
      room.request('table.look', { tableId: null }).catch(() => undefined)
  }

  watch(
    () => room.match?.id,
    (matchId) => {
      if (!matchId) return
      hasLeft.value = false
      lastTableId.value = room.table?.id ?? null
    },
    { immediate: true },
  )
  watch(() => room.status, tellOfLeaving)

  return { page, atTable, lastTableId, open, goToTable, resume, freeTable }
})
