import { categoryCalled, type SheetForm } from '@shared/score-sheets/form'

/** An empty number field gives an empty text. */
export type TypedNumber = number | ''

export interface CategoryRow {
  key: number
  name: string
  takenOff: boolean
  times: TypedNumber
}

/** It goes by the category with that key, however it is renamed, or else by a figure of its own. */
export interface TieBreakRow {
  fewest: boolean
  category: number | null
  name: string
}

/** A form as it is typed, which may have blanks in it. */
export interface FormRows {
  categories: CategoryRow[]
  byRounds: boolean
  rounds: TypedNumber
  target: TypedNumber
  tieBreaks: TieBreakRow[]
}

export function rowsOf(form: SheetForm): FormRows {
  return {
    categories: form.categories.map(({ name, times }, key) => ({
      key,
      name,
      takenOff: times < 0,
      times: Math.abs(times),
    })),
    byRounds: form.byRounds,
    rounds: form.rounds ?? '',
    target: form.target ?? '',
    tieBreaks: form.tieBreaks.map(({ name, fewest }) => {
      const category = categoryCalled(form, name)
      return category < 0 ? { fewest, category: null, name } : { fewest, category, name: '' }
    }),
  }
}

/** Rows with no name are left out. */
export function formOf({ categories, byRounds, rounds, target, tieBreaks }: FormRows): SheetForm {
  const isNamed = ({ name }: { name: string }): boolean => name !== ''
  return {
    categories: categories
      .map((row) => ({ name: row.name.trim(), times: timesOf(row) }))
      .filter(isNamed),
    byRounds,
    rounds: byRounds && rounds !== '' ? rounds : null,
    target: byRounds && target !== '' ? target : null,
    tieBreaks: tieBreaks
      .map(({ fewest, category, name }) => ({
        name: (categories.find(({ key }) => key === category)?.name ?? name).trim(),
        fewest,
      }))
      .filter(isNamed),
  }
}

function timesOf({ takenOff, times }: CategoryRow): number {
  const typed = times === '' ? 1 : times
  return takenOff && typed > 0 ? -typed : typed
}
