import { refuse } from '@shared/base/refusal'
import { titleOf } from '@shared/games/titles'
import { withPlayers, type Named } from '@shared/league/ledger'
import { scoreSheet, sheetOf } from '@shared/league/score-sheet'
import { MOST_OPEN_SHEETS, type SheetSubject } from '@shared/protocol/score-sheets'
import type { HeatRef, HeatView } from '@shared/protocol/tournaments'
import { presetFor } from '@shared/score-sheets/edits'
import { seriesForm } from '@shared/score-sheets/form'
import { newSheet, playerKey, teamKey, type LiveSheet } from '@shared/score-sheets/live-sheet'
import { asTyped } from '@shared/score-sheets/reopening'
import { takesResult } from '@shared/tournament/progress'
import type { Purpose } from '../../store/score-sheets'
import { tonightsDate } from '../league'
import { named } from '../players'
import type { Report } from '../reports'
import { resultAsSeen } from '../results'
import { sittingView } from '../sittings'
import { writeSheet } from './editing'
import type { SheetNeeds } from './needs'

/** The id of the sheet that the subject has open. If it has none, one is started under `newId`. */
export function openSheet(needs: SheetNeeds, subject: SheetSubject, newId: string): string {
  const { store } = needs
  switch (subject.kind) {
    case 'blank':
      return store.scoreSheets.byId(newId)?.id ?? startSheet(needs, newId, {}, newSheet())
    case 'sitting':
      return ofSitting(needs, subject.sittingId, newId)
    case 'heat':
      return ofHeat(needs, subject, newId)
    case 'result': {
      const result = store.results.asTyped(resultAsSeen(needs, subject))
      const open = store.scoreSheets.open().find(({ corrects }) => corrects === result.version)
      const sheet = sheetOf(withPlayers(result, (id: string) => named(store, id).name))
      const live = { ...asTyped(sheet, result.kind), date: result.date }
      return open?.id ?? startSheet(needs, newId, { corrects: result.version }, live)
    }
    case 'report': {
      const report = needs.room().waitingReport(subject.reportId)
      return ofReport(needs, report, { submissionId: subject.submissionId, guestId: null }, newId)
    }
  }
}

export function startSheet(
  needs: SheetNeeds,
  id: string,
  purpose: Partial<Purpose>,
  sheet: LiveSheet,
  sitters: Named[] = [],
): string {
  const { scoreSheets } = needs.store
  const tonight = tonightsDate(needs)
  return needs.store.transaction(() => {
    scoreSheets.deleteLeftOvers(tonight)
    if (scoreSheets.open().length >= MOST_OPEN_SHEETS) {
      const way = 'The host can save or discard some under History.'
      refuse('too-many-sheets', `${MOST_OPEN_SHEETS} score sheets are open already. ${way}`)
    }
    scoreSheets.add(id, tonight, purpose)
    writeSheet(needs, id, null, sheet)
    for (const [index, sitter] of sitters.entries()) {
      scoreSheets.setSitter(id, playerKey(index), sitter.id)
    }
    return id
  })
}

/** A copy of one account, to put right. It takes the place of any that the same people began before. */
export function ofReport(
  needs: SheetNeeds,
  report: Report,
  { submissionId, guestId }: { submissionId?: string; guestId: string | null },
  newId: string,
): string {
  const { scoreSheets } = needs.store
  const reportId = report.row.id
  const sheet = report.sheetOf(report.submission(submissionId))
  const heat = report.table.heat && { ...report.table.heat, entrants: '' }
  const purpose = { reportId, guestId, heat, sittingId: report.sittingId }
  return needs.store.transaction(() => {
    for (const old of scoreSheets.open()) {
      if (old.reportId === reportId && old.guestId === guestId) scoreSheets.delete(old.id)
    }
    return startSheet(needs, newId, purpose, asTyped(sheet, scoreSheet(sheet).kind))
  })
}

/** Who is drawn into a heat, in turn order, with a minus for whoever has withdrawn. */
export function entrantsIn({ seats }: HeatView): string {
  return seats.map(({ entrant, gone }) => `${gone ? '-' : ''}${entrant}`).join()
}

function ofSitting(needs: SheetNeeds, sittingId: string, newId: string): string {
  const { store } = needs
  const sitting = store.sittings.byId(sittingId)
  if (!sitting) refuse('stale', 'That table has been drawn again. Look at it again.')
  if (sitting.heat) return ofHeat(needs, sitting.heat, newId)
  const open = store.scoreSheets.ofSitting(sittingId)
  if (open) return open.id
  const { onSheet, game } = sittingView(store, { ...sitting, tableId: sitting.tableId ?? 0 })
  const blank = { ...newSheet(onSheet.map(({ name }) => name)), game: titleOf(game ?? '') }
  const sheet = presetFor(blank, store.games.library().scoringOf(blank.game))
  return startSheet(needs, newId, { sittingId }, sheet, onSheet)
}

function ofHeat(needs: SheetNeeds, { tournamentId, heat: number }: HeatRef, newId: string): string {
  const { store } = needs
  const view = needs.room().tournament(tournamentId)
  const heat = view?.heats.find(({ id }) => id === number)
  if (!view || !heat || !takesResult(heat)) {
    refuse('stale', 'That heat is not waiting for a result. Look at it again.')
  }
  const open = store.scoreSheets.ofHeat({ tournamentId, heat: number })
  if (open) return open.id

  const entrants = heat.seats.flatMap(({ entrant, gone }) =>
    gone ? [] : (view.entrants[entrant ?? -1] ?? []),
  )
  const { winner, form: gameForm } = store.games.library().scoringOf(view.setup.game)
  const form = heat.bestOf ? seriesForm(heat.bestOf) : gameForm
  const sheet: LiveSheet = { ...newSheet(), game: titleOf(view.setup.game), winner, form }
  const inTeams = entrants.some(({ players }) => players.length > 1)
  if (inTeams) sheet.sides = 'teams'
  for (const [index, { name, players }] of entrants.entries()) {
    const team = teamKey(inTeams ? index : 0)
    if (inTeams)
      sheet.teams[index] = { key: team, name: players.length > 1 ? name : '', off: false }
    for (const player of players) {
      sheet.players.push({
        key: playerKey(sheet.players.length),
        name: player.name,
        team,
        off: false,
      })
    }
  }
  const purpose = { heat: { tournamentId, heat: number, entrants: entrantsIn(heat) } }
  return startSheet(needs, newId, purpose, sheet)
}
