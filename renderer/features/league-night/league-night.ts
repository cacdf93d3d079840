import { defineStore } from 'pinia'
import { computed, nextTick, ref, watch } from 'vue'
import type { PanelPage } from '@shared/protocol/pages'
import type { SeatedTable } from '@shared/protocol/evening'
import { slotNow } from '@shared/agenda/timetable'
import { useRoom } from '@renderer/link/room'
import { send } from '@renderer/link/commands'
import { useNavigation } from '@renderer/table/navigation'
import { useNewMatch } from '@renderer/features/matches/new-match'

export type LeagueNightDialog =
  | { kind: 'pad'; players?: string[]; game?: string; title?: string }
  | { kind: 'seat'; round: number }
  | { kind: 'end'; end: () => Promise<boolean> }
  | { kind: 'points' | 'roster' }

/** What the parts of the League night page share. */
export const useLeagueNight = defineStore('league-night', () => {
  const room = useRoom()
  const navigation = useNavigation()
  const newMatch = useNewMatch()
  const dialog = ref<LeagueNightDialog | null>(null)
  /** Whose name was pressed. Their menu can open over the roster. */
  const chosenId = ref<string | null>(null)

  const attendees = computed(() => room.evening?.attendees ?? [])
  const present = computed(() => attendees.value.filter(({ goneHome }) => !goneHome))
  const seating = computed(() => room.evening?.seating ?? null)
  const chosen = computed(() => attendees.value.find(({ id }) => id === chosenId.value))
  /** A match dealt from the Tonight page starts a session too, and that alone does not start League night. */
  const underWay = computed(
    () =>
      newMatch.forLeagueNight ||
      seating.value !== null ||
      attendees.value.some(({ played }) => !played),
  )

  function enterResult(table?: SeatedTable): void {
    dialog.value = {
      kind: 'pad',
      players: table?.onPad.map(({ name }) => name),
      game: table?.game ?? undefined,
      title: table && `Table ${table.number}, round ${table.round}`,
    }
  }

  function deal(table?: SeatedTable): void {
    newMatch.seatTable(table?.players.map(({ name }) => name) ?? [], table?.game ?? null)
    const step = room.order.planning?.details[slotNow(room.order.slots)?.id ?? '']?.step
    if (step?.kind === 'game' && step.game === table?.game) newMatch.options = step.options
    navigation.open('tonight')
  }

  /** Runs `end`, but asks first, on `page`, if the podium would leave anything out. */
  async function endEvening(page: PanelPage, end: () => Promise<boolean>): Promise<void> {
    const missing = await send('session.missing-results', {})
    if (!missing) return
    const unsettled = [...missing.tables, ...(room.evening?.openMatchIds ?? []), ...room.reports]
    if (unsettled.length === 0) return void (await end())
    navigation.open(page)
    // The page that is left closes its dialogs.
    await nextTick()
    dialog.value = { kind: 'end', end }
  }

  function leadBackHere(): void {
    newMatch.forLeagueNight = true
  }

  function closeDialog(): void {
    dialog.value = null
  }

  // A pad stays open, since what is typed into it can still be saved.
  watch(
    () => room.evening?.session?.id,
    () => {
      chosenId.value = null
      if (dialog.value?.kind !== 'pad' && dialog.value?.kind !== 'points') closeDialog()
    },
  )

  return {
    dialog,
    chosenId,
    attendees,
    present,
    seating,
    chosen,
    underWay,
    enterResult,
    deal,
    endEvening,
    leadBackHere,
    closeDialog,
  }
})
