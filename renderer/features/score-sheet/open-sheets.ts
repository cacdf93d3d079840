import { defineStore } from 'pinia'
import { computed, watch } from 'vue'
import { counted, listed } from '@shared/base/text'
import type { OpenSheet } from '@shared/protocol/score-sheets'
import { hasFigures, linesOf, playersOn, roundsBegun } from '@shared/score-sheets/live-sheet'
import { send } from '@renderer/link/commands'
import { useNotices } from '@renderer/link/notices'
import { useRoom } from '@renderer/link/room'
import { sheetTyping } from '@renderer/link/sheet-typing'
import { isolated } from '@renderer/ui/wording'
import { handOverPads } from './released-pads'

const MOST_NAMED = 8

/** The host's open score sheets, and this page's typing on them. */
export const useSheets = defineStore('score-sheets', () => {
  const room = useRoom()
  const notices = useNotices()
  const typing = sheetTyping({
    isOnline: () => room.status === 'online',
    send: (sheetId, edit) => room.request('sheet.edit', { sheetId, edits: [edit] }),
    onRefusal: notices.report,
  })

  const all = computed(() =>
    room.scoreSheets.map((view): OpenSheet => ({ ...view, sheet: typing.shown(view) })),
  )
  /** Games that are not saved yet. A correction waits with what it corrects. */
  const unfinished = computed(() =>
    all.value.filter((view) => !view.corrects && !view.reportId && holdsWork(view)),
  )

  /** Gives whether that worked. */
  async function discard(sheetId: string): Promise<boolean> {
    await typing.sent()
    return (await send('sheet.discard', { sheetId })) !== undefined
  }

  watch(() => room.everOnline, handOverPads, { once: true })

  return { ...typing, all, unfinished, discard }
})

/** Whether a game's sheet has more on it than opening it again would give. */
export function holdsWork({ sheet, sittingId, heat }: OpenSheet): boolean {
  const hasNames = playersOn(sheet).length > 0 || sheet.teams.some(({ name }) => name)
  return hasFigures(sheet) || (hasNames && !sittingId && !heat)
}

/** Whether it is at a table, or has left one with its result to come. */
export function isSittingOpen(sittingId: string | null): boolean {
  const { tables, awaited } = useRoom().tables
  return [...awaited, ...tables.flatMap(({ sitting }) => sitting ?? [])].some(
    ({ id }) => id === sittingId,
  )
}

/** "Amara and Ben", or "12 teams". */
export function whoIsOn({ sheet }: OpenSheet): string {
  const lines = linesOf(sheet)
  const names = lines
    .flatMap(({ name, members }) => (name ? name : members.map((member) => member.name)))
    .filter(Boolean)
  if (names.length <= MOST_NAMED) return listed(names.map(isolated))
  return sheet.sides === 'teams' ? counted(lines.length, 'team') : counted(names.length, 'player')
}

/** "3 rounds", or nothing for a sheet without them. */
export function roundsOn({ sheet }: OpenSheet): string {
  return sheet.form.byRounds ? counted(roundsBegun(sheet), 'round') : ''
}
