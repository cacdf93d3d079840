import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import { allowed } from '@renderer/link/allowed'
import type { QueueItem } from './item'
import { awaitedResults } from './items/awaited'
import { refereeCalls } from './items/calls'
import { askingDevices } from './items/devices'
import { guestCards } from './items/guest-cards'
import { knocks } from './items/knocks'
import { overdueTables } from './items/overdue'
import { planStep } from './items/plan'
import { reports } from './items/reports'
import { idleRulings } from './items/rulings'
import { finishedMatches, unshownMatches } from './items/tables'
import { finishedHeats, heldUpHeats, tournamentStep, unconfirmedHeats } from './items/tournament'

/** The most urgent first. Each gives its oldest first, so that nothing new gets ahead of its like. */
const SOURCES: (() => QueueItem[])[] = [
  refereeCalls,
  askingDevices,
  knocks,
  reports,
  idleRulings,
  guestCards,
  unconfirmedHeats,
  finishedHeats,
  tournamentStep,
  heldUpHeats,
  finishedMatches,
  unshownMatches,
  awaitedResults,
  overdueTables,
  planStep,
]

/** Whatever needs the host. */
export const useQueue = defineStore('queue', () => {
  /** Ids, in the order in which they were sent to the back. */
  const putOff = ref<string[]>([])

  const due = computed(() =>
    SOURCES.flatMap((source) => source()).filter(({ needs }) => allowed(needs)),
  )
  const items = computed(() =>
    [...due.value].sort((a, b) => putOff.value.indexOf(a.id) - putOff.value.indexOf(b.id)),
  )

  function later({ id }: QueueItem): void {
    putOff.value = [...putOff.value.filter((other) => other !== id), id]
  }

  watch(due, (now) => {
    const kept = putOff.value.filter((id) => now.some((item) => item.id === id))
    if (kept.length < putOff.value.length) putOff.value = kept
  })

  return { items, later }
})
