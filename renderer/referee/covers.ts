import type { Step } from '@renderer/games/demonstration'
import { optionsOf } from '@renderer/games/options'
import { SCREEN_PARTS } from '@renderer/games/screens'
import { useRoom } from '@renderer/link/room'
import { coverTable } from '@renderer/table/table-commands'

export function toggleBlank(): void {
  coverTable(useRoom().cover?.kind === 'blank' ? null : { kind: 'blank' })
}

/** Those of the game at the table that this page has open. */
export function demonstrationSteps(): Step[] {
  const { match } = useRoom()
  return SCREEN_PARTS[match?.game ?? '']?.demonstration(optionsOf(match)).steps ?? []
}

export function playDemonstration(from = 0): void {
  const waitsMs = demonstrationSteps().map(({ seconds }) => seconds * 1000)
  coverTable({ kind: 'demonstration', step: from, waitsMs: waitsMs.slice(from) })
}

export function holdDemonstration(step: number): void {
  coverTable({ kind: 'demonstration', step, waitsMs: [] })
}
