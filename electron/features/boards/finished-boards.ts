import { KeptItems } from '@shared/base/kept-items'
import type { StoredResult } from '@shared/league/ledger'
import { resultBoard } from '@shared/league/result-board'
import { scoreSheet } from '@shared/league/score-sheet'
import type { RoomBoard } from '@shared/protocol/boards'
import type { Sitting } from '../../store/tables/sittings'
import type { Basics } from '../basics'
import { named } from '../players'
import type { Report } from '../reports'

const kept = new KeptItems<StoredResult, RoomBoard>()

/** What the tables have handed in. Where a table's accounts differ, the first stands until the host decides. */
export function waitingBoards({ store, world }: Basics, reports: Report[]): RoomBoard[] {
  if (reports.length === 0) return []
  const sessionId = store.sessions.current(world.now())?.id
  return store.sittings.seated().flatMap((sitting) => {
    const report = reports.findLast((each) => isFrom(each, sitting))
    if (!report || sitting.sessionId !== sessionId) return []
    const board = resultBoard(scoreSheet(report.sheetOf(report.submission())), 'waiting', String)
    const heat = sitting.heat && report.table.title
    return { ...board, sheetId: null, tableId: sitting.tableId, heat }
  })
}

/** Tonight's results that came from a sheet, or whose table has not been given to others since. */
export function finalBoards({ store, world }: Basics): RoomBoard[] {
  const session = store.sessions.current(world.now())
  if (!session) return []
  const sheets = store.scoreSheets.savedOn(session.date)
  // A heat's result frees its table at once, while its players are still looking up.
  const sittings = [...store.sittings.seated(), ...store.sittings.lastHeats(session.id)]
  const tables = new Map(sittings.map(({ resultId, tableId }) => [resultId, tableId]))
  const players = store.editions.players()
  return store.results.ofSession(session.id).flatMap((result) => {
    const [sheetId = null, tableId = null] = [sheets.get(result.id), tables.get(result.id)]
    if (result.matchId || result.kind === 'unranked' || (!sheetId && !tableId)) return []
    return kept.of(result, [players, sheetId, tableId], () => {
      const board = resultBoard(result, 'final', (who) => named(store, who).name)
      const heat = store.tournaments.heatPlayedAs(result.id)?.title ?? null
      return Object.freeze({
        ...board,
        sheetId,
        tableId,
        heat,
        ...(heat && { resultId: result.id }),
      })
    })
  })
}

function isFrom({ table, sittingId }: Report, { id, heat }: Sitting): boolean {
  if (!heat) return sittingId === id
  return table.heat?.tournamentId === heat.tournamentId && table.heat.heat === heat.heat
}
