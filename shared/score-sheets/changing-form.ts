import { refuse } from '../base/refusal'
import { sumOf } from '../base/sums'
import { nameKey } from '../base/text'
import { figureUnder, type SheetForm } from './form'
import {
  AWARDED,
  cellKey,
  PLACE,
  pointsCells,
  pointsSlot,
  tieBreakSlot,
  TOTAL,
  type LiveSheet,
} from './live-sheet'
import { readScore, written } from './typed-numbers'

interface Part {
  text: string
  times: number
}

/**
 * The sheet under another form, with no figure lost. Cells follow their category, and rounds or
 * categories that are turned off are added up. A total is put in no category. May `refuse`.
 */
export function withForm(sheet: LiveSheet, form: SheetForm): LiveSheet {
  const before = sheet.form
  const isSummed = form.categories.length === 0
  const gathered = new Map<string, Part[]>()
  for (const { line, round, category, text } of pointsCells(sheet)) {
    const key = cellKey(line, slotUnder(form, before, round, category))
    const times = isSummed ? (before.categories[category]?.times ?? 1) : 1
    gathered.set(key, [...(gathered.get(key) ?? []), { text, times }])
  }

  const cells: LiveSheet['cells'] = {}
  const scored = new Set(pointsCells(sheet).map(({ line }) => line))
  for (const [key, text] of Object.entries(sheet.cells)) {
    const [line = '', slot = ''] = key.split(' ')
    const step = before.tieBreaks.findIndex((_, each) => tieBreakSlot(each) === slot)
    const now = step < 0 ? -1 : whereTo(before.tieBreaks, form.tieBreaks, step)
    if (now >= 0) cells[cellKey(line, tieBreakSlot(now))] = text
    if (slot === PLACE || slot === AWARDED || slot.startsWith('game.')) cells[key] = text
    if (slot === TOTAL && !scored.has(line))
      cells[isSummed ? cellKey(line, pointsSlot()) : key] = text
  }
  for (const [key, parts] of gathered) {
    const [only] = parts
    // Nobody can type over a total, so it has to be a number by now.
    const staysAsTyped = parts.length === 1 && only?.times === 1 && !key.endsWith(` ${TOTAL}`)
    cells[key] = staysAsTyped ? only.text : written(sumOf(parts.map(pointsIn)))
  }
  return { ...sheet, form, cells }
}

function pointsIn(part: Part): number {
  return part.times * figureUnder(part, readScore(part.text) ?? 0)
}

/** Where a figure goes that was typed under the form `before`. May `refuse`. */
function slotUnder(form: SheetForm, before: SheetForm, round: number, category: number): string {
  const row = form.byRounds ? round : 0
  const [first] = form.categories
  if (!first) return pointsSlot(row)
  const was = before.categories[category]
  if (was) {
    const column = whereTo(before.categories, form.categories, category)
    if (column < 0) refuse('sheet', `${was.name} has figures in it. Clear them first.`)
    return pointsSlot(row, column)
  }
  if (!before.byRounds || !form.byRounds) return TOTAL
  // The rounds so far must go on counting beside those to come.
  if (first.times !== 1) {
    refuse(
      'sheet',
      'The rounds so far go in the first category, so start with one that counts once.',
    )
  }
  return pointsSlot(row)
}

/** The one of the same name, or else the one that has been renamed in its place. -1 with neither. */
function whereTo(before: { name: string }[], after: { name: string }[], index: number): number {
  const [olds, news] = [before, after].map((all) => all.map(({ name }) => nameKey(name)))
  const same = news?.indexOf(olds?.[index] ?? '') ?? -1
  const inItsPlace = news?.[index]
  return same < 0 && inItsPlace !== undefined && !olds?.includes(inItsPlace) ? index : same
}
