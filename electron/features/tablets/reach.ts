import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import { seatSchema } from '@shared/base/fields'
import { refuse } from '@shared/base/refusal'
import type { Seat } from '@shared/base/seats'
import { findGame, isGameId } from '@shared/games/registry'
import type { Envelope } from '@shared/protocol/commands'
import type { Page } from '../../server/clients'
import type { SeatedSitting } from '../../store/tables/sittings'
import type { LiveMatch } from '../matches'
import { privateSeats, type TabletNeeds } from './phones'

export interface ReachNeeds extends TabletNeeds {
  /** The id of the report that the staff have sent back to a table. */
  rejectedAt: (tableId: number) => string | undefined
}

const STARTS = ['match.start', 'groups.again', 'heat.deal']
const ENTRIES = ['match.move', 'match.undo', 'match.redo']

const reportSubject = z.object({ kind: z.literal('report'), reportId: z.string() })
const seatQuestion = z.strictObject({ seat: seatSchema })

/** Refuses what a tablet may not do with the commands that its role has. Fields are not yet checked. */
export function checkReach(needs: ReachNeeds, sender: Page, command: Envelope): void {
  const { store, tables } = needs
  // A command that has been obeyed is only answered again.
  if (sender.role !== 'table' || wasObeyed(needs, command)) return
  const tableId = sender.tableId.value ?? refuseOtherTable()
  const sitting = store.sittings.at(tableId)
  checkOwnTable(tableId, sitting, command)
  if (command.type.startsWith('sheet.')) return checkOwnSheet(needs, sitting, command)
  if (command.type === 'sitting.open') return checkNoHeat(sitting)
  if (command.type === 'match.start') return checkNewMatch(sitting, command.game, command)
  const { match } = tables.at(tableId)
  if (!match) return
  if (command.type === 'groups.again') checkNewMatch(sitting, match.game.id, command)
  if (command.type === 'match.secret') checkSecret(needs, match, command.question)
  if (command.type === 'match.move') checkMove(needs, match, command.move)
  if (ENTRIES.includes(command.type)) checkOpen(needs, match)
}

/** Only where the handler will know the id too. Under any other command it would be obeyed unchecked. */
function wasObeyed({ store }: TabletNeeds, { id, type }: Envelope): boolean {
  if (STARTS.includes(type)) return store.matches.startedBy(id) !== undefined
  return ENTRIES.includes(type) && store.moves.madeBy(id) !== undefined
}

/** Whatever the command names has to be at the tablet's table. A heat is named only to deal it. */
function checkOwnTable(
  tableId: number,
  sitting: SeatedSitting | undefined,
  command: Envelope,
): void {
  const due = sitting?.matchId === null ? sitting.heat : null
  const own = {
    tableId,
    matchId: sitting?.matchId ?? undefined,
    deckOf: sitting?.matchId ?? undefined,
    tournamentId: due?.tournamentId,
    heat: due?.heat,
  }
  for (const [field, value] of Object.entries(own)) {
    if (command[field] !== undefined && command[field] !== value) refuseOtherTable()
  }
}

/** Its own are its table's sheet, and the copy of a report that has been sent back to it. */
function checkOwnSheet(
  { store, rejectedAt }: ReachNeeds,
  sitting: SeatedSitting | undefined,
  { type, subject, sheetId }: Envelope,
): void {
  const isSentBack = (id: unknown): boolean =>
    Boolean(id) && sitting !== undefined && id === rejectedAt(sitting.tableId)
  if (type !== 'sheet.open') {
    // One that is closed is refused as such, and a hand-in that comes again is only answered.
    const sheet = store.scoreSheets.open().find(({ id }) => id === sheetId)
    if (!sheet || sheet === store.scoreSheets.at(sitting?.tableId ?? 0)) return
    if (sheet.guestId || !isSentBack(sheet.reportId)) refuseOtherTable()
  } else if (subject !== undefined) {
    const own = sitting && { kind: 'sitting', sittingId: sitting.id }
    const reportId = reportSubject.safeParse(subject).data?.reportId
    if (!isDeepStrictEqual(subject, own) && !isSentBack(reportId)) refuseOtherTable()
  }
}

function checkNoHeat(sitting: SeatedSitting | undefined): void {
  if (sitting?.heat && !sitting.finished) {
    refuse('not-allowed', 'This table has a tournament’s heat. Ask the staff.')
  }
}

function checkNewMatch(
  sitting: SeatedSitting | undefined,
  id: unknown,
  { options, deckId }: Envelope,
): void {
  checkNoHeat(sitting)
  if (deckId !== undefined) refuse('not-allowed', 'The staff choose the deck.')
  const game = typeof id === 'string' && isGameId(id) ? findGame(id) : null
  const parsed = game?.options.safeParse(options)
  if (parsed?.success && game?.fixesDeal(parsed.data)) {
    refuse('not-allowed', 'A table’s tablet cannot fix the order of the cards.')
  }
}

/** Only a seat's secret goes behind the cover. Any other question is a referee's, such as a Game Name. */
function checkSecret(needs: TabletNeeds, match: LiveMatch, question: unknown): void {
  const { seat } =
    seatQuestion.safeParse(question).data ??
    refuse('not-allowed', 'A table’s tablet cannot look that up. Ask the staff.')
  checkNotPrivate(needs, match, [seat])
}

function checkMove(needs: TabletNeeds, match: LiveMatch, input: unknown): void {
  const { game, state } = match
  const move = game.move.safeParse(input)
  if (move.success) checkNotPrivate(needs, match, game.secretHolders?.(state, move.data) ?? [])
}

/** A secret that several share is the tablet's to handle if any of them has no phone. */
function checkNotPrivate(needs: TabletNeeds, match: LiveMatch, holders: Seat[]): void {
  const [first] = holders
  const withPhones = privateSeats(needs, match)
  if (first === undefined || !holders.every((seat) => withPhones.includes(seat))) return
  refuse('on-their-phone', `${match.names[first]} does that on their phone, or asks the staff.`)
}

function checkOpen({ store }: TabletNeeds, { id, game, state, amendment }: LiveMatch): void {
  if (game.result(state) && store.tournaments.heatOf(id)) {
    refuse('not-allowed', 'This heat has ended, so only the staff can change it.')
  }
  if (amendment) refuse('not-allowed', 'The staff have changed this result. Ask them.')
}

function refuseOtherTable(): never {
  refuse('not-allowed', 'This tablet is for its own table. Ask the staff.')
}
