import { defineStore } from 'pinia'
import { computed, ref, watchEffect } from 'vue'
import type { SittingView } from '@shared/protocol/tables'
import type { RoundTimer } from '@shared/protocol/tournaments'
import { useRoom } from '@renderer/link/room'

export interface OverdueTable {
  name: string
  sitting: SittingView
  /** Whether it has extra time that has yet to run out. */
  inExtraTime: boolean
}

/** The tables that are still playing when their round's time, or their own, is up. */
export const useOverdue = defineStore('overdue', () => {
  const room = useRoom()
  /** How long after the timers arrived they were last looked at. It moves on only as one ends. */
  const sinceTold = ref(0)

  watchEffect((onCleanup) => {
    const elapsed = performance.now() - room.timersAt
    const timeouts = room.timers
      .flatMap((timer) => [timer, timer.round ?? timer])
      .filter(({ running, leftMs }) => running && leftMs > elapsed)
      .map(({ leftMs }) => setTimeout(() => (sinceTold.value = leftMs), leftMs - elapsed))
    sinceTold.value = elapsed
    onCleanup(() => timeouts.forEach(clearTimeout))
  })

  const isUp = ({ running, leftMs }: RoundTimer): boolean =>
    leftMs <= (running ? sinceTold.value : 0)

  /** A table that has handed in its result is waiting for the host, and not playing. */
  const hasReported = ({ id, heat }: SittingView): boolean =>
    room.reports.some((report) =>
      heat
        ? report.heat?.tournamentId === heat.tournamentId && report.heat.heat === heat.heat
        : report.sittingId === id,
    )

  const tables = computed(() =>
    room.timers.flatMap((timer): OverdueTable | [] => {
      if (!isUp(timer.round ?? timer)) return []
      const { name = '', sitting } = room.tables.tables.find(({ id }) => id === timer.tableId) ?? {}
      return sitting && !hasReported(sitting) ? { name, sitting, inExtraTime: !isUp(timer) } : []
    }),
  )

  return { tables }
})
