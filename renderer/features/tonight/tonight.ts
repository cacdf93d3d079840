import { defineStore } from 'pinia'
import { computed, nextTick, ref, shallowRef, watch } from 'vue'
import { GAMES } from '@shared/games/registry'
import type { SittingView } from '@shared/protocol/tables'
import { useNewMatch } from '@renderer/features/matches/new-match'
import { isSittingOpen, useSheets } from '@renderer/features/score-sheet/open-sheets'
import type { Opening } from '@renderer/features/score-sheet/opening'
import { useRoom } from '@renderer/link/room'
import { useNavigation } from '@renderer/table/navigation'
import { sittingTitle } from './tables/wording'

type TonightDialog =
  | { kind: 'sheet'; opening: Opening; title?: string }
  | { kind: 'table'; tableId: number }
  | { kind: 'seat'; round: number }
  | { kind: 'end'; end: () => Promise<boolean> }
  | { kind: 'paste'; text?: string }
  | { kind: 'open' | 'points' | 'roster' }

/** A quiz seats the whole room. */
export const ONE_TABLE = Math.max(
  ...GAMES.filter(({ quiz }) => !quiz).map(({ players }) => players.max),
)

/** What the parts of the Tonight page share. */
export const useTonight = defineStore('tonight', () => {
  const room = useRoom()
  const navigation = useNavigation()
  const newMatch = useNewMatch()
  const sheets = useSheets()
  const dialog = shallowRef<TonightDialog | null>(null)
  /** Whose name was pressed. Their menu can open over the roster. */
  const chosenId = ref<string | null>(null)
  /** The host has asked for the check-in, though nobody may have come yet. */
  const checkingIn = ref(false)

  const ended = computed(() => room.evening?.session?.ended === true)
  const attendees = computed(() => room.evening?.attendees ?? [])
  const present = computed(() => attendees.value.filter(({ goneHome }) => !goneHome))
  const chosen = computed(() => attendees.value.find(({ id }) => id === chosenId.value))
  const sittings = computed(() => room.tables.tables.flatMap(({ sitting }) => sitting ?? []))
  /** By the id of each player who is at a table. */
  const sittingOf = computed(
    () => new Map(sittings.value.flatMap((each) => each.players.map(({ id }) => [id, each]))),
  )
  const unseated = computed(() => present.value.filter(({ id }) => !sittingOf.value.has(id)))
  /** Games that are not dealt and have no result, whether or not they still have a table. */
  const owing = computed(() => [
    ...room.tables.awaited,
    ...sittings.value.filter(({ finished, matchId }) => !finished && !matchId),
  ])
  /** Tonight's sheets that no table, heat or result to come leads to, such as a quiz. */
  const underWay = computed(() =>
    sheets.unfinished.filter(
      ({ evening, heat, sittingId }) =>
        evening === room.evening?.date && !heat && !isSittingOpen(sittingId),
    ),
  )

  /** Whether there is more to the evening than one group playing one game after another. */
  const isCrowd = computed(
    () =>
      checkingIn.value ||
      room.tables.round !== null ||
      (room.order.tonight && room.order.slots.length > 0) ||
      present.value.length > ONE_TABLE ||
      present.value.some(({ played }) => !played),
  )
  /** With no more than this many tables in use, would the page be just names and a game? */
  function isQuietBut(tables: number): boolean {
    const inUse = sittings.value.length + room.tables.awaited.length
    return inUse <= tables && (ended.value || !isCrowd.value)
  }
  const quiet = computed(() => isQuietBut(0))

  function enterResult(sitting?: SittingView): void {
    const opening: Opening = sitting
      ? { kind: 'sitting', sittingId: sitting.id }
      : { kind: 'blank' }
    const title = sitting && sittingTitle(sitting, room.tableNames)
    dialog.value = { kind: 'sheet', opening, title }
  }

  /** For a group that is yet to be chosen. Names that were left in the form stay, if still free. */
  function openTable(tableId: number | null = null): void {
    const seated = sittings.value.flatMap(({ players }) => players.map(({ name }) => name))
    newMatch.players = newMatch.players.filter((name) => !seated.includes(name))
    chooseGameAt(tableId)
  }

  /** From another page, to where the names and the game are chosen. */
  function showSetUp(): void {
    navigation.open('tonight')
    if (!quiet.value) openTable()
  }

  /** For the players who are in the form already. */
  function chooseGameAt(tableId: number | null): void {
    newMatch.tableId = tableId
    dialog.value = { kind: 'open' }
  }

  /** Runs `end`, but asks first if the podium would leave anything out. */
  async function endEvening(end: () => Promise<boolean>): Promise<void> {
    const unsettled = [
      ...owing.value,
      ...underWay.value,
      ...(room.evening?.openMatchIds ?? []),
      ...room.reports,
    ]
    if (unsettled.length === 0) return void (await end())
    navigation.open('tonight')
    await nextTick()
    dialog.value = { kind: 'end', end }
  }

  function closeDialog(): void {
    dialog.value = null
  }

  // What is typed into a dialog can still be saved on another evening.
  watch(
    () => room.evening?.session?.id,
    (_, before) => {
      if (!before) return
      chosenId.value = null
      checkingIn.value = false
      if (!['sheet', 'points', 'open'].includes(dialog.value?.kind ?? '')) closeDialog()
    },
  )
  watch(dialog, (now) => now?.kind !== 'open' && (newMatch.tableId = null))

  return {
    dialog,
    chosenId,
    checkingIn,
    ended,
    attendees,
    present,
    chosen,
    sittings,
    sittingOf,
    unseated,
    owing,
    underWay,
    quiet,
    isQuietBut,
    enterResult,
    openTable,
    showSetUp,
    chooseGameAt,
    endEvening,
    closeDialog,
  }
})
