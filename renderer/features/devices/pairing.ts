import { defineStore } from 'pinia'
import { computed, ref } from 'vue'
import type { DeviceRow } from '@shared/protocol/devices'
import { tableName } from '@shared/protocol/tables'
import { send } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'

export const usePairing = defineStore('pairing', () => {
  const room = useRoom()
  const shown = ref(false)

  /** Every table, and the next that would be made. */
  const tables = computed(() => {
    const ids = new Set([
      ...room.tables.tables.map(({ id }) => id),
      ...room.devices.paired.flatMap(({ tableId }) => tableId ?? []),
    ])
    let next = 1
    while (ids.has(next)) next += 1
    return [...ids, next]
      .sort((a, b) => a - b)
      .map((id) => ({ id, name: tableName(id, room.tableNames) }))
  })

  async function open(): Promise<void> {
    if ((await send('devices.invite', {})) !== undefined) shown.value = true
  }

  function dutyOf({ role, tableId }: DeviceRow): string {
    if (tableId !== null) return tableName(tableId, room.tableNames)
    return role === 'staff' ? 'Staff' : 'Screen'
  }

  return { shown, tables, open, dutyOf }
})
