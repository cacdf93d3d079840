import type { GuestSheet } from '@shared/protocol/score-sheets'
import type { SheetEdit } from '@shared/score-sheets/edits'
import { PLAIN_FORM, type SheetForm } from '@shared/score-sheets/form'
import { hasFigures, linesOf, pointsCells, type LiveSheet } from '@shared/score-sheets/live-sheet'
import { orderOf, winnersEdits, winnersOf } from './places'

/** How a guest says who won. The sheet does not tell an order from winners: both are places. */
export type Way = 'scores' | 'order' | 'winners' | 'together'

/** Whether there is more to type than one score each. */
export function isDetailed({ categories, byRounds }: SheetForm): boolean {
  return categories.length > 0 || byRounds
}

/** `picked` is the way that this phone last used, which stands as long as it suits the sheet. */
export function wayOf({ sheet, expectsScores }: GuestSheet, picked: Way | null): Way {
  if (sheet.sides === 'co-operative') return 'together'
  if (sheet.form.bestOf) return 'scores'
  const count = linesOf(sheet).length
  if (sheet.winner !== 'places') {
    const isOnlyAssumed = !expectsScores && !sheet.chosen.includes('winner')
    const isBlank = !hasFigures(sheet) && !isDetailed(sheet.form)
    return count === 2 && isOnlyAssumed && isBlank && picked !== 'scores' ? 'winners' : 'scores'
  }
  if (picked === 'order' || picked === 'winners') return picked
  const order = orderOf(sheet)
  const hasTwoLevels = order.length === count && order.filter(({ tied }) => !tied).length <= 2
  return count === 2 || hasTwoLevels ? 'winners' : 'order'
}

/** Whether a guest may part the table into two teams or undo that. More teams, or named ones, are the host's. */
export function canRegroup({ sheet, fixed }: GuestSheet): boolean {
  const teams = sheet.teams.filter(({ off }) => !off)
  const isPlainPair = teams.length === 2 && teams.every(({ name }) => name === '')
  return !fixed && sheet.players.length > 2 && isPlainPair && sheet.sides !== 'co-operative'
}

/** Whether whoever is tapped as a winner makes up one team. Not once the teams have scores. */
export function winnersMakeTeams(view: GuestSheet): boolean {
  const { sheet } = view
  const hasScores = pointsCells(sheet).some(({ line }) =>
    sheet.teams.some(({ key }) => key === line),
  )
  return canRegroup(view) && sheet.sides !== 'ranked' && !hasScores
}

/** Scores and places have cells of their own, so trying another way loses nothing. */
export function wayEdits(view: GuestSheet, way: Way): SheetEdit[] {
  const { sheet, gameWinner } = view
  if (way === 'together') return [{ type: 'sides', sides: 'co-operative' }]
  const parts = sheet.sides === 'co-operative' || (way === 'order' && winnersMakeTeams(view))
  const sides: SheetEdit[] = parts ? [{ type: 'sides', sides: 'ranked' }] : []
  if (way === 'scores') {
    const usual = gameWinner === 'lowest' ? 'lowest' : 'highest'
    return [...sides, { type: 'winner', winner: sheet.winner === 'places' ? usual : sheet.winner }]
  }
  // Of half an order, the winners are all that this way shows.
  const isHalfAnOrder = way === 'winners' && !parts && orderOf(sheet).length < linesOf(sheet).length
  const rest = isHalfAnOrder ? winnersEdits(sheet, winnersOf(sheet)) : []
  return [...sides, { type: 'winner', winner: 'places' }, ...rest]
}

export function totalsOnly({ form }: LiveSheet): SheetEdit {
  return { type: 'form', form: { ...PLAIN_FORM, tieBreaks: form.tieBreaks } }
}
