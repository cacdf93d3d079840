import { attempt, Refusal } from '@shared/base/refusal'
import type { SheetEdit } from '@shared/score-sheets/edits'
import { cellOf, linesOf, PLACE, playersOn, type LiveSheet } from '@shared/score-sheets/live-sheet'
import { readPlace } from '@shared/score-sheets/typed-numbers'

/** First to last. `tied` is with the one before. */
export type Order = { line: string; tied: boolean }[]

/** Of those that have a place. `tapped` says who comes first in a tie, which the sheet does not keep. */
export function orderOf(sheet: LiveSheet, tapped: string[] = []): Order {
  const placed = linesOf(sheet)
    .flatMap(({ key }) => {
      const place = attempt(() => readPlace(cellOf(sheet, key, PLACE)))
      return place === null || place instanceof Refusal ? [] : { line: key, place }
    })
    .sort((a, b) => a.place - b.place || tapped.indexOf(a.line) - tapped.indexOf(b.line))
  return placed.map(({ line, place }, at) => ({ line, tied: place === placed[at - 1]?.place }))
}

export function placeIn(order: Order, line: string): number | null {
  const at = order.findIndex((each) => each.line === line)
  return at < 0 ? null : order.slice(0, at + 1).findLastIndex(({ tied }) => !tied) + 1
}

/**
 * Tapping somebody who has a place takes back theirs and all later ones. The last is placed without
 * a tap, so one on them only agrees.
 */
export function afterTap(sheet: LiveSheet, order: Order, line: string): Order {
  const lines = linesOf(sheet).map(({ key }) => key)
  const at = order.findIndex((each) => each.line === line)
  if (at === lines.length - 1) return order
  if (at >= 0) return order.slice(0, at)
  const left = lines.filter((key) => key !== line && placeIn(order, key) === null)
  const placed = left.length === 1 ? [line, ...left] : [line]
  return [...order, ...placed.map((key) => ({ line: key, tied: false }))]
}

export function orderEdits(sheet: LiveSheet, order: Order): SheetEdit[] {
  return placeEdits(sheet, (line) => placeIn(order, line))
}

/** The lines that are first. */
export function winnersOf(sheet: LiveSheet): string[] {
  const order = orderOf(sheet)
  return order.flatMap(({ line }) => (placeIn(order, line) === 1 ? line : []))
}

/** The rest share the next place. With no winners, nobody has a place. */
export function winnersEdits(sheet: LiveSheet, winners: string[]): SheetEdit[] {
  const rest = winners.length === 0 ? null : winners.length + 1
  return placeEdits(sheet, (line) => (winners.includes(line) ? 1 : rest))
}

/** The players on the lines that are first. */
export function winningPlayers(sheet: LiveSheet): string[] {
  const winners = winnersOf(sheet)
  return linesOf(sheet).flatMap(({ key, members }) =>
    winners.includes(key) ? members.map((player) => player.key) : [],
  )
}

/** Has these players win, each alone or as one team against the rest. All of them cannot be a team. */
export function regroupEdits(sheet: LiveSheet, winners: string[], asTeams: boolean): SheetEdit[] {
  const players = playersOn(sheet)
  const sides = asTeams && winners.length < players.length ? 'teams' : 'ranked'
  const isAlready = (sheet.sides === 'ranked') === (sides === 'ranked')
  const regrouped = isAlready ? sheet : ({ ...sheet, sides } as const)
  const first: SheetEdit[] = isAlready ? [] : [{ type: 'sides', sides }]
  if (sides === 'ranked' || winners.length === 0) {
    return [...first, ...winnersEdits(regrouped, winners)]
  }
  const [won = '', lost = ''] = linesOf(regrouped).map(({ key }) => key)
  const moves = players.flatMap(({ key, team: before }): SheetEdit | [] => {
    const team = winners.includes(key) ? won : lost
    // A change of sides moves players too.
    return isAlready && team === before ? [] : { type: 'player', key, team }
  })
  return [...first, ...moves, ...winnersEdits(regrouped, [won])]
}

function placeEdits(sheet: LiveSheet, placeOf: (line: string) => number | null): SheetEdit[] {
  const cells = linesOf(sheet).flatMap(({ key: line }): SheetEdit | [] => {
    const text = String(placeOf(line) ?? '')
    return text === cellOf(sheet, line, PLACE) ? [] : { type: 'cell', line, slot: PLACE, text }
  })
  const decides = sheet.winner !== 'places' && cells.length > 0
  return decides ? [{ type: 'winner', winner: 'places' }, ...cells] : cells
}
