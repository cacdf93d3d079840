import type { Day } from '@shared/base/calendar'
import { refuse } from '@shared/base/refusal'
import { nameKey } from '@shared/base/text'
import {
  playersIn,
  withPlayers,
  type Origin,
  type Scored,
  type StoredResult,
} from '@shared/league/ledger'
import { scoreSheet } from '@shared/league/score-sheet'
import type { Sheet } from '@shared/score-sheets/figures'
import type { Fields } from '@shared/protocol/commands'
import type { Context, HandlersOf } from '../../server/pages'
import type { NewChange } from '../../store/results/changes'
import { localDate, startOfDay } from '../../store/sessions/sessions'
import type { Basics } from '../basics'
import { tonightsDate } from '../league'
import { named, playerNamed } from '../players'
import { sittingForResult } from '../sittings'
import { isSameResult, logged } from './change-log'
import { askIfOvertaken } from './counted-once'
import { playOnSheet } from './heat-results'
import { resultRecord } from './records'

const PAGE_SIZE = 25

type Timing = Omit<Origin, 'matchId' | 'sittingId'>

export const resultCommands: HandlersOf<Basics, 'result'> = {
  'result.enter': (context, fields) => logged(context, (now) => enterResult(context, fields, now)),

  'result.correct': (context, { sheet, date, reason, ...target }) =>
    logged(context, (now) => {
      const before = context.store.results.asTyped(resultAsSeen(context, target))
      const version = {
        ...before,
        ...(sheet && keepingUnrated(scored(context, sheet, now, playersIn(before)), before)),
        ...(date && date !== before.date && movedTo(context, before, date)),
      }
      if (isSameResult(version, before)) refuse('unchanged', 'Nothing has been changed yet.')
      const after = context.store.results.write(before.id, version)
      return { action: 'corrected', reason, before: before.version, after }
    }),

  'result.void': (context, { reason, ...target }) =>
    logged(context, () => {
      const { id, version } = resultAsSeen(context, target)
      context.store.results.write(id, null)
      return { action: 'voided', reason, before: version }
    }),

  'result.page'({ store }, request) {
    const found = store.results.page(request, PAGE_SIZE + 1)
    const last = found.length > PAGE_SIZE ? found[PAGE_SIZE - 1] : undefined
    return {
      results: found.slice(0, PAGE_SIZE).map((result) => resultRecord(store, result)),
      next: last ? { date: last.date, playedAt: last.playedAt, version: last.version } : null,
    }
  },

  'result.find'({ store }, { resultId }) {
    const result = store.results.current(resultId)
    return { result: result && resultRecord(store, result) }
  },
}

/** Call it within `logged`. */
export function enterResult(
  context: Context<Basics>,
  { sheet, date, heat, sittingId, sheetId, reportId, since }: Fields<'result.enter'>,
  now: number,
): NewChange {
  const { store, world } = context
  if (reportId && store.reports.isSettled(reportId)) {
    refuse('settled', 'That game has been given a result meanwhile. Correct that one instead.')
  }
  if (sheetId && !store.scoreSheets.byId(sheetId)) {
    refuse('no-such-sheet', 'Somebody else has just saved this sheet, or handed it in.')
  }
  const played = { ...scored(context, sheet, now), ...timingOn(context, date), matchId: null }
  const id = world.newId()
  if (heat) playOnSheet(context, heat, id, played)
  else if (played.timed) askIfOvertaken(context, played, since, reportId ? undefined : sittingId)
  const version = {
    ...played,
    sittingId: played.timed ? sittingForResult(context, played, { sittingId, heat }) : null,
  }
  // The copy of a report goes once that is settled, and an undo brings back the report alone.
  if (reportId) store.reports.settle(reportId, id)
  else if (sheetId) store.scoreSheets.close(sheetId, id)
  return { action: 'entered', after: store.results.write(id, version) }
}

export function checkNotAhead({ world }: Basics, date: Day): void {
  if (date > localDate(world.now())) refuse('future-date', `${date} has not come yet.`)
}

/** `already` are in the result that is being corrected, which brings nobody out of the archive. */
function scored(
  context: Context<Basics>,
  sheet: Sheet,
  now: number,
  already: string[] = [],
): Scored {
  const idsByName = new Map(already.map((id) => [nameKey(named(context.store, id).name), id]))
  const idOf = (name: string): string =>
    idsByName.get(nameKey(name)) ?? playerNamed(context, name, now)
  const game = context.store.games.library().gameNamed(sheet.game)
  const result = withPlayers(scoreSheet({ ...sheet, game }), idOf)
  // A name with and without its nickname passes the sheet's own check.
  const twice = playersIn(result).find((id, index, all) => all.indexOf(id) !== index)
  if (twice) refuse('repeated-name', `${named(context.store, twice).name} is in this result twice.`)
  return result
}

/** A result that is given another date goes after that evening's others. */
function timingOn(context: Context<Basics>, date?: Day): Timing {
  const { store, world } = context
  const newId = (): string => world.newId()
  if (date === undefined || date === tonightsDate(context)) {
    const sessionId = store.sessions.tonight(world.now(), newId)
    return { sessionId, playedAt: store.sessions.nextMoment(sessionId, world.now()), timed: true }
  }
  checkNotAhead(context, date)
  const [last] = store.results.page({ date }, 1)
  const playedAt = (last?.playedAt ?? startOfDay(date)) + 1
  return { sessionId: store.sessions.on(date, newId), playedAt, timed: false }
}

/** A result has a sitting only on the evening that is going on. */
function movedTo(context: Context<Basics>, result: StoredResult, date: Day): Partial<Origin> {
  const timing = timingOn(context, date)
  if (!timing.timed) return { ...timing, sittingId: null }
  const dealt = result.matchId ? context.store.sittings.ofMatch(result.matchId) : undefined
  const sittingId = dealt?.id ?? sittingForResult(context, { ...result, ...timing }, {})
  return { ...timing, sittingId }
}

export function resultAsSeen(
  { store }: Basics,
  { resultId, version }: { resultId: string; version: number },
): StoredResult {
  const result = store.results.current(resultId)
  if (!result) refuse('no-such-result', 'That result is void. Reverse that under Changes first.')
  if (result.version !== version) {
    refuse('stale', 'That result has been changed since you opened it. Look at it again.')
  }
  return result
}

/** Somebody who missed rounds is still not rated once a score is put right. */
function keepingUnrated(result: Scored, before: Scored): Scored {
  if (before.kind === 'unranked') return result
  const unrated = before.sides.flatMap((side) => side.players.filter(({ rated }) => !rated))
  const sides = result.sides.map((side) => ({
    ...side,
    players: side.players.map((player) => unrated.find(({ who }) => who === player.who) ?? player),
  }))
  return { ...result, sides }
}
