import { refuse } from '@shared/base/refusal'
import { gameNamed } from '@shared/games/titles'
import type { Named } from '@shared/league/ledger'
import { scoreSheet, type Sheet } from '@shared/league/score-sheet'
import { readScore } from '@shared/league/typed-numbers'
import type { PhoneFields } from '@shared/protocol/phone-commands'
import type { reportingSchemas } from '@shared/protocol/reports'
import type { PhoneHandlers } from '../../server/phones'
import type { Basics } from '../basics'
import { checkInGuest } from '../sessions'
import type { Rankings } from './rankings'
import type { Room } from './room'
import type { ReportingTable } from './tables'

interface Needs extends Basics {
  room: () => Room
  rankings: Rankings
}

type Sent = PhoneFields<'report'>

export const reportingCommands: PhoneHandlers<Needs, keyof typeof reportingSchemas> = {
  report(context, sent) {
    const { store, world, room, phone, commandId } = context
    if (store.reports.wasReportedBy(commandId)) return null
    const table =
      room()
        .tablesOf(phone.playerId)
        .find((each) => room().tableId(each) === sent.tableId) ??
      refuse('stale', 'Your table has changed. Look at it again.')
    checkSides(table, sent)
    // By name first, so that a refusal says whose score is missing.
    scoreSheet(sheetOf(table, sent, 'name'))
    store.transaction(() => {
      const sheet = sheetOf(table, sent, 'id')
      const filed = { id: world.newId(), reporterId: phone.playerId, sheet }
      store.reports.submit(reportFor(context, table, sent.turn), commandId, filed)
    })
    return null
  },

  games: ({ rankings }) => ({ games: rankings.games() }),

  standings: ({ rankings, phone }, { page }) => ({
    rows: rankings.rankingFor(phone.playerId).page(page),
  }),

  'check-in'(context) {
    if (!checkInGuest(context, context.phone.playerId)) {
      refuse('no-session', 'There is no check-in just now. Ask the host.')
    }
    return null
  },
}

function checkSides({ sides, heat }: ReportingTable, { lines, decidedBy }: Sent): void {
  const named = lines.flatMap((line) => line.sides).sort((a, b) => a - b)
  if (named.length !== sides.length || named.some((side, index) => side !== index)) {
    refuse('sheet', 'A report has everybody at the table in it once.')
  }
  if (heat && (lines.length !== sides.length || decidedBy.startsWith('group'))) {
    refuse('sheet', 'In a tournament each entrant has a score or a place of their own.')
  }
}

function sheetOf(table: ReportingTable, sent: Sent, known: keyof Named): Sheet {
  const lines = sent.lines.map(({ sides, score = '', place = null }) => ({
    players: sides.flatMap((side) => table.sides[side]?.players ?? []).map((one) => one[known]),
    score: readScore(score),
    place,
  }))
  const game = gameNamed((table.heat && table.game) ?? sent.game)
  return { game, decidedBy: sent.decidedBy, lines }
}

/** The id of the report for that game. One that was rejected makes way for a fresh one. */
function reportFor(needs: Needs, table: ReportingTable, turn: number): string {
  const { store, world } = needs
  const room = needs.room()
  const report = room.reportsAt(table).find(({ row }) => row.turn === turn && !row.resultId)
  if (report?.waiting) return report.row.id
  if (!report && turn !== room.nextTurn(table)) {
    refuse('settled', 'The host has dealt with that game already. Tell them if it is wrong.')
  }
  if (report) store.reports.delete(report.row.id)
  const [sessionId, tournamentId] = [room.heading?.id ?? null, room.tournament?.id ?? null]
  store.reports.deleteOtherEvenings(sessionId)
  const id = world.newId()
  store.reports.add({
    id,
    ...(table.heat ? { sessionId: null, tournamentId } : { sessionId, tournamentId: null }),
    tableKey: table.key,
    turn,
    sittingId: report?.sittingId ?? table.sittingId,
    since: room.session?.results[0]?.playedAt ?? 0,
  })
  return id
}
