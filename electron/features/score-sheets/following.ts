import { attempt, Refusal } from '@shared/base/refusal'
import { withForm } from '@shared/score-sheets/changing-form'
import { edited } from '@shared/score-sheets/edits'
import { seriesForm } from '@shared/score-sheets/form'
import { linesOf } from '@shared/score-sheets/live-sheet'
import { saveIfPossible } from '../../platform/faults'
import type { SheetHeading } from '../../store/score-sheets'
import { playersAt, type SeatedSitting } from '../../store/tables/sittings'
import { leave, sittingView } from '../sittings'
import { writeSheet } from './editing'
import { seriesSetFor } from './heat-series'
import type { SheetNeeds } from './needs'
import { entrantsIn } from './opening'

type Step = () => void

/** A reaction. It keeps each open sheet in step with what it is for, and never drops a figure that could still count. */
export function followSheets(needs: SheetNeeds): void {
  const { store } = needs
  const steps = store.scoreSheets.open().flatMap((sheet) => stepsFor(needs, sheet))
  if (steps.length > 0)
    saveIfPossible(() => store.transaction(() => steps.forEach((take) => take())))
}

function stepsFor(needs: SheetNeeds, sheet: SheetHeading): Step[] {
  const { scoreSheets, reports, results, sittings } = needs.store
  const discard = (): void => scoreSheets.delete(sheet.id)
  if (sheet.reportId) return reports.isSettled(sheet.reportId) ? [discard] : []
  if (sheet.corrects !== null) {
    const resultId = results.version(sheet.corrects)?.id ?? ''
    return results.current(resultId)?.version === sheet.corrects ? [] : [discard]
  }
  if (sheet.heat) {
    const { tournamentId, heat: number, entrants } = sheet.heat
    const view = needs.room().tournament(tournamentId)
    if (!view) return []
    const heat = view.heats.find(({ id }) => id === number)
    const now = heat ? entrantsIn(heat) : ''
    if (now !== entrants && !sheet.begun) return [discard]
    if (inAnyOrder(now) === inAnyOrder(entrants)) return followSeries(needs, sheet)
    // Its figures outlast a withdrawal, but are not for other entrants.
    const isSameDraw =
      inAnyOrder(now.replaceAll('-', '')) === inAnyOrder(entrants.replaceAll('-', ''))
    return isSameDraw ? [] : [() => scoreSheets.setPurpose(sheet.id, {})]
  }
  const sitting = sittings.seated().find(({ id }) => id === sheet.sittingId)
  if (!sitting || scoreSheets.ofSitting(sitting.id) !== sheet) return []
  return [...followPlayers(needs, sheet, sitting), ...followGame(needs, sheet, sitting)]
}

function inAnyOrder(entrants: string): string {
  return entrants.split(',').sort().join()
}

/** A stage's length can change until it has a result. What is typed by then is its first game. */
function followSeries(needs: SheetNeeds, sheet: SheetHeading): Step[] {
  const { store } = needs
  const { form, chosen, game } = sheet.setup
  const bestOf = seriesSetFor(store, sheet.heat)
  if (bestOf === (form.bestOf ?? null) || (!bestOf && (sheet.begun || chosen.includes('form'))))
    return []
  const wanted = bestOf ? seriesForm(bestOf) : store.games.library().scoringOf(game).form
  const before = store.scoreSheets.read(sheet)
  const after = wanted.bestOf === form.bestOf ? before : attempt(() => withForm(before, wanted))
  if (after === before || after instanceof Refusal) return []
  return [() => writeSheet(needs, sheet.id, before, after)]
}

/** Whoever sits down joins the sheet. Whoever never sat there after all leaves it, unless they have figures. */
function followPlayers(needs: SheetNeeds, sheet: SheetHeading, sitting: SeatedSitting): Step[] {
  const { store, world } = needs
  const { scoreSheets } = store
  const { onSheet } = sittingView(store, sitting)
  const joining = onSheet.filter(
    ({ id }) => !sheet.players.some(({ sitterId, playerId }) => id === sitterId || id === playerId),
  )
  const leaving = sheet.players.filter(({ sitterId, playerId, key }) => {
    if (sitterId !== playerId || !sitterId || onSheet.some(({ id }) => id === sitterId))
      return false
    const live = scoreSheets.read(sheet)
    const line = linesOf(live).find(({ members }) => members.some((one) => one.key === key))
    return !Object.keys(live.cells).some((cell) => cell.startsWith(`${line?.key ?? key} `))
  })
  return [
    ...leaving.map(
      ({ key }) =>
        () =>
          scoreSheets.removePlayer(sheet.id, key),
    ),
    ...joining.map(({ id, name }) => () => {
      const key = world.newId()
      const before = scoreSheets.read(scoreSheets.byId(sheet.id) ?? sheet)
      writeSheet(needs, sheet.id, before, edited(before, { type: 'player', key, name }))
      scoreSheets.setSitter(sheet.id, key, id)
    }),
  ]
}

/** Figures at a table that has finished, or has handed a game in, are its next game. */
function followGame(needs: SheetNeeds, sheet: SheetHeading, sitting: SeatedSitting): Step[] {
  const { store, world } = needs
  const { id, sessionId, firstId, round, tableId, finished, matchId } = sitting
  if (matchId !== null && !finished) return []
  const game = sheet.setup.game ? store.games.library().gameNamed(sheet.setup.game) : null
  if (!finished && !store.reports.isWaitingFrom(id)) {
    return game && game !== sitting.game ? [() => store.sittings.setGame(id, game)] : []
  }
  if (!sheet.begun) return []
  function playOn(): void {
    const next = { id: world.newId(), sessionId, firstId, round, game, startedAt: world.now() }
    leave(store, sitting)
    store.sittings.add(next, { hasStart: false })
    store.sittings.seat(
      next.id,
      tableId,
      playersAt(sitting).map((player) => player.id),
    )
    store.scoreSheets.setPurpose(sheet.id, { sittingId: next.id })
  }
  return [playOn]
}
