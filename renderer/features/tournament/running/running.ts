import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import type { ResultRecord } from '@shared/protocol/results'
import type { HeatView } from '@shared/protocol/tournaments'
import type { Entrant } from '@shared/tournament/tournament'
import { searchKey } from '@renderer/ui/suggestions'
import { useRoom } from '@renderer/link/room'
import { whereaboutsOf } from '@renderer/ui/bracket/whereabouts'
import { whereabouts } from './heat-wording'
import { entrantsCalled, entrantsIn, orderOfPlay } from './order-of-play'

export type Tab = 'heats' | 'standings' | 'bracket' | 'entrants'

export type RunningDialog =
  | { kind: 'sheet'; heat: HeatView; correcting?: ResultRecord }
  | { kind: 'tie' | 'heat' | 'excuse'; heatId: number }
  | { kind: 'cut' | 'swap' | 'latecomer' | 'take-back' | 'set-up' }

/** What the parts of a running tournament's page share. */
export const useRunning = defineStore('running-tournament', () => {
  const room = useRoom()
  const tab = ref<Tab>('heats')
  const dialog = shallowRef<RunningDialog | null>(null)
  const typed = ref('')

  const tournamentId = computed(() => room.tournament?.id ?? '')
  const order = computed(() => orderOfPlay(room.tournament?.heats ?? []))
  const whereByHeat = computed(() => whereaboutsOf(room.tournament?.heats ?? []))
  const places = computed(() => (room.tournament ? whereabouts(room.tournament) : []))

  /** Whom the search finds, or null while there is none. A table’s number or name finds those at it. */
  const found = computed((): Entrant[] | null => {
    if (typed.value.trim() === '') return null
    const heat = order.value.atTables.find(
      ({ table, tableName }) =>
        table === Number(typed.value) || searchKey(tableName ?? '') === searchKey(typed.value),
    )
    return heat ? entrantsIn(heat) : entrantsCalled(room.tournament?.entrants ?? [], typed.value)
  })

  const isFound = (entrant: Entrant): boolean => found.value?.includes(entrant) ?? true
  const nameOf = (entrant: Entrant): string => room.tournament?.entrants[entrant]?.name ?? ''
  const whereIs = (entrant: Entrant): string => places.value[entrant] ?? ''

  function closeDialog(): void {
    dialog.value = null
  }

  /** Once a heat has its result the search has done its job, and a tie is asked about at once. */
  function followResult(heatId: number): void {
    const isTied = order.value.tied.some(({ id }) => id === heatId)
    typed.value = ''
    dialog.value = isTied ? { kind: 'tie', heatId } : null
  }

  watch(tournamentId, () => ([tab.value, dialog.value, typed.value] = ['heats', null, '']), {
    flush: 'sync',
  })

  return {
    tab,
    dialog,
    typed,
    tournamentId,
    order,
    whereByHeat,
    found,
    isFound,
    nameOf,
    whereIs,
    closeDialog,
    followResult,
  }
})
