import type { Cover, TableSettings } from '@shared/protocol/tables'
import { send } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'

/* Each names its table, since the panel may be at another by the time that it arrives. */

export function coverTable(cover: Cover): void {
  void send('table.cover', { tableId: useRoom().table?.id, cover })
}

export function freezeTable(frozen: boolean, tableId = useRoom().table?.id): void {
  void send('table.freeze', { tableId, frozen })
}

export function changeTableSettings(settings: Partial<TableSettings>): void {
  void send('table.settings', { tableId: useRoom().table?.id, settings })
}
