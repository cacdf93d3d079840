import { computed, inject, provide, ref, watch } from 'vue'
import type { ComputedRef, InjectionKey, Ref } from 'vue'
import { playersIn, type Named } from '@shared/league/ledger'
import { scoreSheet } from '@shared/league/score-sheet'
import type { Sheet } from '@shared/score-sheets/figures'
import type { ResultRecord } from '@shared/protocol/results'
import type { SittingView } from '@shared/protocol/tables'
import { takesResult } from '@shared/tournament/progress'
import { useRoom } from '@renderer/link/room'
import { idOf, padIn, useDrafts, type Draft, type DraftHeading } from './drafts'
import { heatOf, isDraftOf, keepsTo, lineUpOf, padFor, type LineUp } from './line-up'
import { hasFigures, newPad, padOf, padSchema, padWith, type Pad } from './pad'

/** What a table's phones have sent. */
export interface Reported {
  reportId: string
  sittingId: string | null
  sheet: Sheet
}

export interface Opening {
  reported?: Reported
  /** The table that it is opened from. */
  sitting?: SittingView
  correcting?: ResultRecord
  /** An unsaved pad to carry on with. */
  draftId?: string
  lineUp?: LineUp
}

export interface OpenPad {
  pad: Ref<Pad>
  reportId: string | undefined
  /** The sitting that saving it would end now, if any. */
  sittingId: () => string | undefined
  /** When tonight's latest result was played, as the pad opened. */
  since: number
  /** If the result is for a tournament's heat. */
  lineUp: LineUp | undefined
  /** Whether a heat's players can be changed, as for a stand-in or a game of partners. */
  unlocked: Ref<boolean>
  /** Whoever a name can mean: the list of players, and the erased in a result being corrected. */
  known: ComputedRef<Named[]>
  /** Whether how the game is decided has been settled, so that no preset may change it. */
  setUp: Ref<boolean>
  /** Whether there is anything on it that closing should keep. */
  worthKeeping: ComputedRef<boolean>
  /** Whether it opened on what was left unsaved. */
  carriedOn: boolean
  /** The row that was last taken off, since a stray click must not cost its scores. */
  removed: Ref<{ what: string; putBack: () => void } | null>
  /** Other unsaved pads that this one may be meant to be. */
  offers: ComputedRef<Draft[]>
  resume: (draft: Draft) => void
  keep: () => void
  forget: () => void
}

const OPEN_PAD: InjectionKey<OpenPad> = Symbol('the open pad')

/** The pad of the dialog that the calling component is in. */
export function usePad(): OpenPad {
  const open = inject(OPEN_PAD)
  if (!open) throw new Error('No score pad is open')
  return open
}

/** Starts a pad, or carries on with its draft, and keeps the draft up to date. */
export function openPad(opening: Opening): OpenPad {
  const { sitting, correcting, draftId, reported } = opening
  const lineUp = opening.lineUp ?? heatBehind(opening)
  const sides = lineUp?.sides ?? reported?.sheet.lines
  const players =
    sides?.flatMap((side) => side.players) ?? sitting?.onPad.map(({ name }) => name) ?? []
  const room = useRoom()
  const drafts = useDrafts()
  const known = computed(() => [...room.players, ...(correcting ? playersIn(correcting) : [])])
  const seated = players.flatMap((name) => idOf(name, known.value) ?? []).sort()
  const tonight = room.evening?.date ?? ''

  function fresh(): Pad {
    if (correcting) return padOf(correcting)
    if (reported) return padWith(reported.sheet, scoreSheet(reported.sheet).kind)
    return lineUp ? padFor(lineUp) : newPad(players, sitting?.game ?? '')
  }

  const pad = ref(fresh())
  const setUp = ref(correcting !== undefined || reported !== undefined)
  const removed: OpenPad['removed'] = ref(null)
  const heading: DraftHeading = {
    id: correcting?.id ?? crypto.getRandomValues(new Uint32Array(2)).join('-'),
    sittingId: correcting ? undefined : (sitting?.id ?? sittingOfHeat(lineUp)),
    table: seated.join() || null,
    corrects: correcting?.version ?? null,
    evening: tonight,
    heat: correcting ? undefined : lineUp?.ref,
  }

  const worthKeeping = computed(() => {
    if (correcting) return !isSame(pad.value, fresh())
    // The report is still there to start from again.
    if (reported) return false
    return hasFigures(pad.value) || pad.value.players.some(({ name }) => !players.includes(name))
  })

  const offers = computed(() => {
    if (correcting || lineUp || reported || worthKeeping.value) return []
    const fits = ({ playerIds, sittingId }: Draft): boolean =>
      !sitting || (!isOpen(sittingId) && seated.some((id) => playerIds.includes(id)))
    return drafts.all.filter((draft) => draft.corrects === null && !draft.heat && fits(draft))
  })

  function belongsHere(draft: Draft): boolean {
    if (correcting) return draft.id === correcting.id && draft.corrects === correcting.version
    if (reported) return false
    if (draftId) return draft.id === draftId
    if (lineUp) return isDraftOf(lineUp, draft)
    return sitting !== undefined && draft.sittingId === sitting.id
  }

  function resume(draft: Draft): void {
    heading.id = draft.id
    heading.table ??= draft.table
    heading.sittingId ??= draft.sittingId
    setUp.value = true
    removed.value = null
    const resumed = padIn(draft, known.value)
    if (draft.evening !== tonight) resumed.date ||= draft.evening
    pad.value = resumed
  }

  const keep = (): void => drafts.keep(heading, pad.value, known.value)
  const forget = (): void => drafts.discard(heading.id)

  const left = drafts.all.find(belongsHere)
  if (left) resume(left)
  watch(pad, () => (worthKeeping.value ? keep() : forget()), { deep: true })

  const carriedOn = left !== undefined
  const unlocked = ref(lineUp !== undefined && !keepsTo(lineUp, pad.value))
  const open = {
    pad,
    reportId: reported?.reportId,
    // Scores must still be saved for a table that has been drawn again meanwhile.
    sittingId: () =>
      reported?.sittingId ?? (isOpen(heading.sittingId) ? heading.sittingId : undefined),
    since: room.evening?.results[0]?.playedAt ?? 0,
    lineUp,
    unlocked,
    known,
    setUp,
    worthKeeping,
    carriedOn,
    removed,
    offers,
    resume,
    keep,
    forget,
  }
  provide(OPEN_PAD, open)
  return open
}

/** The open tournament's heat, when its result or its draft is opened from another page. */
function heatBehind({ correcting, draftId, sitting }: Opening): LineUp | undefined {
  const { tournament } = useRoom()
  const atTable = sitting && heatOf(tournament, sitting)
  const drafted = useDrafts().all.find(({ id }) => id === draftId)?.heat
  const heat =
    atTable ??
    tournament?.heats.find((each) => {
      if (correcting) return each.resultId === correcting.id
      return (
        takesResult(each) && drafted?.tournamentId === tournament.id && drafted.heat === each.id
      )
    })
  return tournament && heat ? lineUpOf(tournament, heat) : undefined
}

/** Whether it is at a table, or has left one with its result to come. */
function isOpen(sittingId?: string): boolean {
  const { tables, awaited } = useRoom().tables
  return [...awaited, ...tables.flatMap(({ sitting }) => sitting ?? [])].some(
    ({ id }) => id === sittingId,
  )
}

function sittingOfHeat(lineUp?: LineUp): string | undefined {
  const isIt = ({ heat }: SittingView): boolean =>
    heat !== null && heat.tournamentId === lineUp?.ref.tournamentId && heat.heat === lineUp.ref.heat
  return useRoom()
    .tables.tables.flatMap(({ sitting }) => sitting ?? [])
    .find(isIt)?.id
}

function isSame(a: Pad, b: Pad): boolean {
  return JSON.stringify(padSchema.parse(a)) === JSON.stringify(padSchema.parse(b))
}
