import { useRoom } from '@renderer/link/room'
import { coverTable } from '@renderer/table/table-commands'

export function toggleBlank(): void {
  coverTable(useRoom().cover?.kind === 'blank' ? null : { kind: 'blank' })
}

export function showRules(): void {
  coverTable({ kind: 'rules', page: 0 })
}
