import { z } from 'zod'
import { Refusal } from '@shared/base/refusal'
import { MAX_TEXT_LENGTH } from '@shared/base/text'
import type { Named } from '@shared/league/ledger'
import { isPanel } from '@shared/protocol/roles'
import type { SheetSubject } from '@shared/protocol/score-sheets'
import { heatRef } from '@shared/protocol/tournaments'
import type { SheetEdit } from '@shared/score-sheets/edits'
import { PLAIN_FORM } from '@shared/score-sheets/form'
import * as live from '@shared/score-sheets/live-sheet'
import { sidesSchema, winnerSchema } from '@shared/score-sheets/schemas'
import { kept } from '@renderer/link/kept'
import { useNotices } from '@renderer/link/notices'
import { useRoom } from '@renderer/link/room'
import { cellEdit } from './changes'

/* The release of schema 6 kept unsaved score pads in the page's storage. Each becomes a sheet on the host. */

const PREFIX = 'score-pad:'
const EDITS_AT_ONCE = 500

/** The pad took a name of any length, and refused it only on saving. */
const clipped = z.string().transform((text) => Array.from(text).slice(0, MAX_TEXT_LENGTH).join(''))
const figures = z.object({ rounds: z.array(z.string()), score: z.string(), place: z.string() })
const draftSchema = z.object({
  /** For a correction, the result's. */
  id: z.string(),
  corrects: z.int().nullable(),
  evening: z.string(),
  heat: heatRef.optional(),
  /** By player. One who is on the list has no name in the pad. */
  playerIds: z.array(z.string().nullable()),
  pad: z.object({
    game: clipped,
    sides: sidesSchema,
    winner: winnerSchema,
    groupOutcome: z.enum(['group-won', 'group-lost']).nullable(),
    byRounds: z.boolean(),
    players: z.array(z.object({ name: clipped, team: z.int().min(0), figures })),
    teams: z.array(figures),
    date: z.string(),
  }),
})

type Draft = z.infer<typeof draftSchema>

/** Call it once the page is online. A pad stays where it is until the host has all of it. */
export async function handOverPads(): Promise<void> {
  const { role } = useRoom()
  if (!role || !isPanel(role)) return
  for (const key of kept.forGood.keys().filter((each) => each.startsWith(PREFIX))) {
    try {
      const draft = draftSchema.safeParse(JSON.parse(kept.forGood.get(key) ?? 'null')).data
      if (draft) await handOver(draft)
    } catch (error) {
      if (!(error instanceof SyntaxError)) {
        useNotices().report(error, 'An unsaved score pad is still waiting on this device.')
        continue
      }
    }
    kept.forGood.set(key, null)
  }
}

async function handOver(draft: Draft): Promise<void> {
  const room = useRoom()
  const isTonights = draft.evening === room.evening?.date
  const sheetId = await (draft.corrects === null
    ? openForGame(draft)
    : // One of another evening, or of a result that has changed since, had been given up.
      isTonights && openIfItStands({ kind: 'result', resultId: draft.id, version: draft.corrects }))
  const view = room.scoreSheets.find(({ id }) => id === sheetId)
  if (!view) return
  const date = draft.pad.date || (isTonights && draft.corrects === null ? '' : draft.evening)
  const edits: SheetEdit[] = [
    ...editsFor(draft, view.sheet, room.players),
    ...(view.heat ? [] : [{ type: 'game' as const, game: draft.pad.game }]),
    { type: 'date', date },
  ]
  for (let from = 0; from < edits.length; from += EDITS_AT_ONCE) {
    const some = edits.slice(from, from + EDITS_AT_ONCE)
    await room.request('sheet.edit', { sheetId: view.id, edits: some })
  }
}

/** Its heat's sheet if nobody has begun that, and otherwise one of its own. */
async function openForGame({ heat }: Draft): Promise<string> {
  const room = useRoom()
  const ofHeat = heat && (await openIfItStands({ kind: 'heat', ...heat }))
  const view = room.scoreSheets.find(({ id }) => id === ofHeat)
  if (view && !live.hasFigures(view.sheet)) return view.id
  return (await room.request('sheet.open', { subject: { kind: 'blank' } })).sheetId
}

async function openIfItStands(subject: SheetSubject): Promise<string | null> {
  try {
    return (await useRoom().request('sheet.open', { subject })).sheetId
  } catch (error) {
    if (error instanceof Refusal && ['stale', 'no-such-result'].includes(error.code)) return null
    throw error
  }
}

/** What turns `sheet` into the pad. Somebody who has been erased comes as a blank, to be filled in. */
function editsFor({ pad, playerIds }: Draft, sheet: live.LiveSheet, known: Named[]): SheetEdit[] {
  const typed = (line: string, { rounds, score, place }: z.infer<typeof figures>): SheetEdit[] =>
    [
      ...(pad.byRounds ? rounds : [score]).map((text, round) => [live.pointsSlot(round), text]),
      [live.PLACE, place],
    ].flatMap(([slot = '', text]) => (text ? { type: 'cell', line, slot, text } : []))

  return [
    ...Object.keys(sheet.cells).map((cell) => cellEdit(cell, '')),
    { type: 'form', form: { ...PLAIN_FORM, byRounds: pad.byRounds } },
    { type: 'sides', sides: pad.sides },
    { type: 'winner', winner: pad.winner },
    {
      type: 'outcome',
      outcome: pad.groupOutcome && (pad.groupOutcome === 'group-won' ? 'won' : 'lost'),
    },
    ...pad.teams.flatMap((team, index): SheetEdit[] => [
      { type: 'team', key: live.teamKey(index), name: '' },
      ...typed(live.teamKey(index), team),
    ]),
    ...pad.players.flatMap((player, index): SheetEdit[] => {
      const key = live.playerKey(index)
      const name = player.name || (known.find(({ id }) => id === playerIds[index])?.name ?? '')
      const team = live.teamKey(player.team)
      return [{ type: 'player', key, name, team }, ...typed(key, player.figures)]
    }),
    ...sheet.teams
      .slice(pad.teams.length)
      .map(({ key }): SheetEdit => ({ type: 'team', key, off: true })),
    ...sheet.players
      .slice(pad.players.length)
      .map(({ key }): SheetEdit => ({ type: 'player', key, off: true })),
  ]
}
