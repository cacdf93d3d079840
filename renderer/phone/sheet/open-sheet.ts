import { computed, ref, watch, type ComputedRef, type Ref } from 'vue'
import { refuse } from '@shared/base/refusal'
import { listed } from '@shared/base/text'
import type { Blank, PhoneTable } from '@shared/protocol/phone-table'
import type { GuestSheet } from '@shared/protocol/score-sheets'
import { useDraft } from '@renderer/link/draft'
import { usePhone } from '@renderer/link/phone/phone'
import { isolated } from '@renderer/ui/wording'
import { useTyping } from './typing'

type TablesGame = Pick<Blank, 'tableId' | 'turn'>

interface Opened {
  sheetId: string
  /** Null unless it is the table's sheet. */
  game: TablesGame | null
}

interface OpenSheet {
  /** With what this phone has yet to get through. */
  view: ComputedRef<GuestSheet | null>
  /** What became of the last one, if somebody else closed it. */
  news: Ref<string>
  /** Null is for a game at no table. */
  begin: (blank: Blank | null) => Promise<boolean>
  show: (sheetId: string) => void
  leave: () => void
  handIn: () => Promise<boolean>
  discard: () => Promise<boolean>
}

/** The sheet that this phone is on, which it comes back to after a reload. */
export function useOpenSheet(): OpenSheet {
  const phone = usePhone()
  const typing = useTyping()
  const { views } = phone
  const opened = useDraft<Opened | null>(
    () => 'open-sheet',
    () => null,
    { of: () => phone.token ?? '' },
  )
  const news = ref('')
  const stored = computed(() => views.sheets.find(({ id }) => id === opened.value?.sheetId))
  const view = computed(() =>
    stored.value ? { ...stored.value, sheet: typing.shown(stored.value) } : null,
  )

  function show(sheetId: string): void {
    news.value = ''
    opened.value = { sheetId, game: null }
  }

  async function begin(blank: Blank | null): Promise<boolean> {
    const ask = async (): Promise<void> =>
      show((await phone.request('open-sheet', { blank })).sheetId)
    if (!blank?.sheetId) return phone.act(ask)
    show(blank.sheetId)
    return true
  }

  function leave(): void {
    opened.value = null
  }

  function close(how: 'hand-in' | 'discard-sheet'): Promise<boolean> {
    const sheetId = opened.value?.sheetId ?? ''
    return phone.act(async () => {
      if (!(await typing.sent())) {
        refuse('unsent', phone.notice || 'Not sent: the host has yet to store your entries.')
      }
      await phone.request(how, { sheetId })
      leave()
    })
  }

  // A table is known by who sits there, which can change while its sheet is open.
  watch(
    () => views.table?.blanks.find(({ sheetId }) => sheetId === opened.value?.sheetId),
    (blank) => {
      if (blank && opened.value) opened.value.game = { tableId: blank.tableId, turn: blank.turn }
    },
  )

  // While it is busy, it may be this phone that is closing it.
  watch(
    () => opened.value !== null && !stored.value && !phone.busy,
    (isGone) => {
      if (!isGone) return
      news.value = fateOf(opened.value?.game ?? null, views.table)
      leave()
    },
    { immediate: true },
  )

  const [handIn, discard] = [() => close('hand-in'), () => close('discard-sheet')]
  return { view, news, begin, show, leave, handIn, discard }
}

function fateOf(game: TablesGame | null, table: PhoneTable | null): string {
  if (!game) return 'The host has dealt with that game, so your sheet is closed.'
  const isOfTable = (blank: Blank | null): boolean => blank?.tableId === game.tableId
  const report = table?.reports.find(({ blank }) => isOfTable(blank) && blank?.turn === game.turn)
  const by = report?.accounts.flatMap((account) => account.by.map(isolated))
  if (by) return `The score sheet was handed in by ${listed(by)}.`
  const next = table?.blanks.find(isOfTable)
  if (!next) return 'The host has entered that result, or changed your table.'
  return next.turn > game.turn
    ? 'The host has saved that game’s result.'
    : 'The host has discarded that score sheet.'
}
