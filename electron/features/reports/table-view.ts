import type { PhoneReport, PhoneTable } from '@shared/protocol/phone-table'
import type { TournamentView } from '@shared/protocol/tournaments'
import type { Report } from './report'
import type { Room } from './room'
import type { ReportingTable } from './tables'
import { ALONE, tournamentPost } from './whereabouts'

/** The player's own account and one other show a dispute, however large the table is. */
const ACCOUNTS_SHOWN = 2
const DONE_WITH = ['out', 'finished', 'withdrawn']

/** The tournament that matters to a player, unless a table of their own does. */
export function followedBy(room: Room, playerId: string): TournamentView | undefined {
  const latest = room.tournaments.at(-1)
  if (!latest || (room.isPlaying(playerId) && room.postOf(playerId))) return undefined
  const entry = room.entries.get(playerId)
  if (entry && !DONE_WITH.includes(entry.whereabouts.kind)) return entry.view
  if (room.postOf(playerId)) return undefined
  return entry?.view ?? (room.hasCheckIn ? undefined : latest)
}

/** Null when there is no check-in, no tournament and no table to tell of, until the evening is ended. */
export function phoneTable(room: Room, playerId: string): PhoneTable | null {
  const { session, hasCheckIn } = room
  const tournament = followedBy(room, playerId)
  const reporting = reportingOf(room, playerId)
  if (tournament) {
    const entry = room.entries.get(playerId)
    const post = entry
      ? tournamentPost(entry, playerId)
      : { ...ALONE, whereabouts: { kind: 'not-entered' } as const }
    return { tournament: tournament.setup.name, ...post, ...reporting }
  }
  if (room.heading?.ended) {
    return { tournament: null, ...ALONE, whereabouts: { kind: 'evening-over' }, ...reporting }
  }
  const post = room.postOf(playerId) ?? room.setAsidePostOf(playerId)
  if (post) return { tournament: null, ...post, ...reporting }
  if (!hasCheckIn && reporting.reports.length === 0) return null
  const isHere = session?.attendees.some(({ id, goneHome }) => id === playerId && !goneHome)
  const kind = !hasCheckIn ? 'no-check-in' : isHere ? 'unseated' : 'absent'
  return { tournament: null, ...ALONE, whereabouts: { kind }, ...reporting }
}

function reportingOf(room: Room, playerId: string): Pick<PhoneTable, 'reports' | 'blanks'> {
  const tables = room.tablesOf(playerId)
  const reports = tables.flatMap((table) => room.reportsAt(table))
  // A rejection is news until somebody answers it, even while another game's report is waiting.
  const shown = reports.filter(
    (report) => report.row.resultId === null || report === reports.at(-1),
  )
  return {
    reports: shown.map((report) => phoneReport(room, report, playerId)),
    blanks: tables.flatMap((table) => {
      if (isElsewhere(room, table, playerId)) return []
      const turn = room.nextTurn(table)
      const isAsked = shown.some((report) => report.table === table && report.row.turn === turn)
      return turn === null || isAsked ? [] : room.blank(table, turn, playerId)
    }),
  }
}

/** While they sit at one tournament's table, a report must not go to their heat in another. */
function isElsewhere(room: Room, { heat }: ReportingTable, playerId: string): boolean {
  const entry = room.entries.get(playerId)
  return heat !== null && entry?.whereabouts.kind === 'table' && entry.view.id !== heat.tournamentId
}

function phoneReport(room: Room, report: Report, playerId: string): PhoneReport {
  const { table, settlement, row } = report
  const isOwn = ({ submissions }: Report['accounts'][number]): number =>
    Number(submissions.some(({ reporterId }) => reporterId === playerId))
  const accounts = report.accounts.toSorted((a, b) => isOwn(b) - isOwn(a)).slice(0, ACCOUNTS_SHOWN)
  if (settlement) {
    const verdict = accounts[0]?.gist === settlement.gist ? 'confirmed' : 'corrected'
    return { title: table.title, verdict, accounts: [], result: settlement.result, blank: null }
  }
  return {
    title: table.title,
    verdict: row.rejected ? 'rejected' : 'waiting',
    accounts: accounts.map(({ by, result }) => ({ by, result })),
    result: null,
    blank: room.blank(table, row.turn, playerId),
  }
}
