import { refuse } from '../base/refusal'
import { sumOf } from '../base/sums'
import { nameKey } from '../base/text'
import type { SheetForm } from './form'
import { cellKey, pointsCells, pointsSlot, tieBreakSlot, type LiveSheet } from './live-sheet'
import { readScore, written } from './typed-numbers'

/**
 * The sheet under another form, with no figure lost. Cells follow their category, and rounds or
 * categories that are turned off are added up. May `refuse`.
 */
export function withForm(sheet: LiveSheet, form: SheetForm): LiveSheet {
  const before = sheet.form
  const isSummed = form.categories.length === 0
  const gathered = new Map<string, { text: string; times: number }[]>()
  for (const { line, round, category, text } of pointsCells(sheet)) {
    const { name = 'The score', times = 1 } = before.categories[category] ?? {}
    const column = isSummed ? 0 : whereTo(before.categories, form.categories, category)
    if (column < 0) refuse('sheet', `${name} has figures in it. Clear them first.`)
    const key = cellKey(line, pointsSlot(form.byRounds ? round : 0, column))
    gathered.set(key, [...(gathered.get(key) ?? []), { text, times: isSummed ? times : 1 }])
  }

  const cells: LiveSheet['cells'] = {}
  for (const [key, text] of Object.entries(sheet.cells)) {
    const [, line = '', step] = /^(\S+) (?:place|tie\.(\d+))$/.exec(key) ?? []
    const now = step ? whereTo(before.tieBreaks, form.tieBreaks, Number(step)) : -1
    if (now >= 0) cells[cellKey(line, tieBreakSlot(now))] = text
    else if (line && !step) cells[key] = text
  }
  for (const [key, parts] of gathered) {
    const [only] = parts
    cells[key] =
      parts.length === 1 && only?.times === 1
        ? only.text
        : written(sumOf(parts.map(({ text, times }) => times * (readScore(text) ?? 0))))
  }
  return { ...sheet, form, cells }
}

/** The one of the same name, or else the one that has been renamed in its place. -1 with neither. */
function whereTo(before: { name: string }[], after: { name: string }[], index: number): number {
  const [olds, news] = [before, after].map((all) => all.map(({ name }) => nameKey(name)))
  const same = news?.indexOf(olds?.[index] ?? '') ?? -1
  const inItsPlace = news?.[index]
  return same < 0 && inItsPlace !== undefined && !olds?.includes(inItsPlace) ? index : same
}
