import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import type { PanelPage, SectionOf } from '@shared/protocol/pages'
import { allowed } from '@renderer/link/allowed'
import { send } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'

/** Whether the panel is at a table or on one of its pages. The host knows which table. */
export const useNavigation = defineStore('navigation', () => {
  const room = useRoom()
  const page = ref<PanelPage>('tonight')
  /** Without one, a page shows its first. */
  const section = ref<SectionOf<PanelPage>>()
  /** So that leaving waits for no answer, and works with the link down. */
  const hasLeft = ref(false)
  const lastTableId = ref<number | null>(null)

  const atTable = computed(() => room.match !== null && !hasLeft.value)

  const inUse = computed(() => room.tables.tables.filter(({ sitting }) => sitting))
  const dealt = computed(() => inUse.value.filter(({ sitting }) => sitting?.matchId))
  /** The table of a match that is all that the room is playing. */
  const onlyTable = computed(() => (inUse.value.length === 1 ? dealt.value[0] : undefined))
  /** The one that the panel was last at, while it has a match. */
  const lastTable = computed(() => dealt.value.find(({ id }) => id === lastTableId.value))

  function open<Page extends PanelPage>(next: Page, part?: SectionOf<Page>): void {
    page.value = next
    section.value = part
    hasLeft.value = true
    tellOfLeaving()
  }

  async function goToTable(tableId: number): Promise<void> {
    if ((await send('table.look', { tableId })) !== undefined) hasLeft.value = false
  }

  /** For a table's tablet, which the host keeps at its table. */
  function comeBack(): void {
    hasLeft.value = false
  }

  /** For a match that was set aside, or is at any table. */
  async function resume(matchId: string): Promise<void> {
    if ((await send('match.resume', { matchId })) !== undefined) hasLeft.value = false
  }

  /** Frees the table that the panel is at, which sets an unfinished match aside. */
  function freeTable(next: PanelPage = 'tonight'): void {
    const sittingId = room.table?.sitting?.id
    page.value = next
    section.value = undefined
    if (sittingId) void send('sitting.end', { sittingId })
  }

  function tellOfLeaving(): void {
    if (room.table && hasLeft.value && allowed('table.look'))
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

  return {
    page,
    section,
    atTable,
    onlyTable,
    lastTable,
    open,
    goToTable,
    comeBack,
    resume,
    freeTable,
  }
})
