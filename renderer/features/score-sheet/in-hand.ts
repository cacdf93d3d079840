import { computed, inject, provide, ref, shallowRef, watch } from 'vue'
import type { ComputedRef, InjectionKey, Ref } from 'vue'
import { attempt, parseOrRefuse, Refusal } from '@shared/base/refusal'
import type { Named } from '@shared/league/ledger'
import { isGameId } from '@shared/games/registry'
import { gameNamed } from '@shared/games/titles'
import { isPanel } from '@shared/protocol/roles'
import type { OpenSheet } from '@shared/protocol/score-sheets'
import { edited, presetFor, type SheetEdit } from '@shared/score-sheets/edits'
import type { SheetForm } from '@shared/score-sheets/form'
import { PLAIN_SCORING, type LiveSheet } from '@shared/score-sheets/live-sheet'
import { standingOf, type SheetStanding } from '@shared/score-sheets/reading'
import { editSchema } from '@shared/score-sheets/schemas'
import type { Shelf } from '@renderer/features/library/shelf'
import { useRoom } from '@renderer/link/room'
import { isSame, restoring } from './changes'
import { keepsTo, type LineUp } from './line-up'
import { useSheets } from './open-sheets'

interface Given {
  view: () => OpenSheet
  shelf: Shelf
  lineUp?: LineUp
  /** Those in a result that is being corrected, who may have been erased since. */
  played?: Named[]
}

/** The sheet that a panel or a tablet has open, as its parts share it. */
export interface SheetInHand {
  view: ComputedRef<OpenSheet>
  /** With all that has been typed here, whether or not the host has it yet. */
  sheet: ComputedRef<LiveSheet>
  standing: ComputedRef<SheetStanding>
  shelf: Shelf
  /** All of them or none, and gives whether they could be made. */
  edit: (...edits: SheetEdit[]) => boolean
  changeForm: (form: SheetForm) => boolean
  /** Why the last thing that was tried could not be done. */
  problem: Ref<string>
  /** A tablet cannot say who is playing, or when. */
  isStaff: boolean
  lineUp: LineUp | undefined
  /** Whether the sides are a heat's, and have not been opened up for a stand-in or for partners. */
  locked: Ref<boolean>
  /** Whoever a name can mean. */
  known: ComputedRef<Named[]>
  /** What was last taken off, since a stray click must not cost its scores. */
  removed: Ref<{ what: string; putBack: SheetEdit[] } | null>
  /** Whether tie-breaks are wanted now, though the game may not have reached its end. */
  settlingTies: Ref<boolean>
}

const IN_HAND: InjectionKey<SheetInHand> = Symbol('the sheet in hand')

export function useSheet(): SheetInHand {
  const inHand = inject(IN_HAND)
  if (!inHand) throw new Error('No score sheet is open')
  return inHand
}

export function provideSheet({ lineUp, shelf, played = [], ...given }: Given): SheetInHand {
  const room = useRoom()
  const sheets = useSheets()
  const view = computed(given.view)
  const isStaff = room.role !== null && isPanel(room.role)
  const problem = ref('')
  const removed: SheetInHand['removed'] = shallowRef(null)
  /** The sheet before and after its figures were last added up by a change of form. */
  let addedUp: { before: LiveSheet; after: LiveSheet } | null = null

  const sheet = computed(() => {
    const typed = sheets.shown(view.value)
    const isKnown = shelf.games.value !== null && !isGameId(gameNamed(typed.game))
    if (typed.game === view.value.sheet.game || !isKnown) return typed
    // The host is about to do the same, and the next keys must find the right cells.
    const preset = presetFor(view.value.sheet, shelf.find(typed.game) ?? PLAIN_SCORING)
    return sheets.shown({ ...view.value, sheet: preset })
  })
  const locked = ref(lineUp ? keepsTo(lineUp, sheet.value) : view.value.heat !== null && !isStaff)

  function edit(...edits: SheetEdit[]): boolean {
    const checked = attempt(() => {
      const parsed = edits.map((each) => parseOrRefuse(editSchema, each, 'That entry'))
      parsed.reduce(edited, sheet.value)
      return parsed
    })
    problem.value = checked instanceof Refusal ? checked.message : ''
    if (checked instanceof Refusal) return false
    sheets.edit(view.value.id, ...checked)
    return true
  }

  /** Going straight back to the form before brings back the figures that were added up. */
  function changeForm(form: SheetForm): boolean {
    const before = sheet.value
    const isBack = isSame(addedUp?.before.form, form) && isSame(addedUp?.after.cells, before.cells)
    if (addedUp && isBack) {
      removed.value = null
      return edit(...restoring(before, addedUp.before))
    }
    if (!edit({ type: 'form', form })) return false
    const after = sheet.value
    if (Object.keys(after.cells).length < Object.keys(before.cells).length) {
      addedUp = { before, after }
      removed.value = { what: 'the separate figures', putBack: restoring(after, before) }
    }
    return true
  }

  watch(sheet, (now) => {
    if (lineUp && !keepsTo(lineUp, now)) locked.value = false
    // Putting them back now would write over something newer.
    if (addedUp && !isSame(addedUp.after.cells, now.cells)) [addedUp, removed.value] = [null, null]
  })

  const inHand: SheetInHand = {
    view,
    sheet,
    standing: computed(() => standingOf(sheet.value)),
    shelf,
    edit,
    changeForm,
    problem,
    isStaff,
    lineUp,
    locked,
    known: computed(() => [...room.players, ...played]),
    removed,
    settlingTies: ref(false),
  }
  provide(IN_HAND, inHand)
  return inHand
}
