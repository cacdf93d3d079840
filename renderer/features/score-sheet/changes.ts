import { attempt, Refusal } from '@shared/base/refusal'
import { listed, nameKey } from '@shared/base/text'
import { edited, type SheetEdit } from '@shared/score-sheets/edits'
import { linesOf, namesOn, playersOn } from '@shared/score-sheets/live-sheet'
import type { LiveLine, LiveSheet, SheetPlayer } from '@shared/score-sheets/live-sheet'
import { newId } from '@renderer/link/connection'

/* What the sheet's controls do, as edits. */

/** Somebody who was taken off gets their figures back. */
export function addingPlayer(sheet: LiveSheet, name: string, team?: string): SheetEdit {
  const before = sheet.players.find((one) => one.off && nameKey(one.name) === nameKey(name))
  return { type: 'player', key: before?.key ?? newId(), name, team, off: false }
}

/** The teams that have neither a name nor a player are used up first. */
export function addingTeams(sheet: LiveSheet, names: string[]): SheetEdit[] {
  const blanks = linesOf(sheet).filter(isBlank)
  return names.map((name, index) => ({ type: 'team', key: blanks[index]?.key ?? newId(), name }))
}

/** To the next team, or against all to be the one. */
export function movingPlayer(sheet: LiveSheet, { key }: SheetPlayer): SheetEdit[] {
  const lines = linesOf(sheet)
  if (sheet.sides === 'teams') {
    const from = lines.findIndex(({ members }) => members.some((one) => one.key === key))
    return [{ type: 'player', key, team: lines[(from + 1) % lines.length]?.key }]
  }
  return playersOn(sheet).map((one) => ({
    type: 'player',
    key: one.key,
    team: lines[one.key === key ? 0 : 1]?.key,
  }))
}

/** Back to the form and the figures that it had `before`. */
export function restoring(sheet: LiveSheet, before: LiveSheet): SheetEdit[] {
  const form: SheetEdit = { type: 'form', form: before.form }
  // Totals that no category can take have to make way first.
  const isInTheWay = attempt(() => edited(sheet, form)) instanceof Refusal
  const clearing = isInTheWay ? Object.keys(sheet.cells).map((cell) => cellEdit(cell, '')) : []
  const steps = [...clearing, form]
  const { cells } = steps.reduce(edited, sheet)
  const differing = Object.keys({ ...cells, ...before.cells }).filter(
    (cell) => cells[cell] !== before.cells[cell],
  )
  return [...steps, ...differing.map((cell) => cellEdit(cell, before.cells[cell] ?? ''))]
}

export function cellEdit(cell: string, text: string): Extract<SheetEdit, { type: 'cell' }> {
  const [line = '', slot = ''] = cell.split(' ')
  return { type: 'cell', line, slot, text }
}

export function isBlank({ name, members }: LiveLine): boolean {
  return name === '' && members.length === 0
}

/** Whether its teams go by their names, so that nobody is asked who is in them. */
export function isQuiz(sheet: LiveSheet): boolean {
  const goesByName = ({ name, members }: LiveLine): boolean => name !== '' && members.length === 0
  return (
    sheet.sides === 'teams' && (/quiz|trivia/i.test(sheet.game) || linesOf(sheet).some(goesByName))
  )
}

export function whoIs(line: LiveLine): string {
  return line.name || listed(namesOn(line))
}

/** For plain JSON, whatever the order of its keys. */
export function isSame(a: unknown, b: unknown): boolean {
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return a === b
  return Object.keys({ ...a, ...b }).every((key) =>
    isSame(Reflect.get(a, key), Reflect.get(b, key)),
  )
}
