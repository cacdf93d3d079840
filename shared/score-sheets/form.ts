import { nameKey } from '../base/text'

export interface Category {
  name: string
  /** What its figure is multiplied by. Below zero it is taken off. */
  times: number
}

/** One with a category's name goes by that category. Any other is a figure that is asked for on a tie. */
export interface TieBreak {
  name: string
  fewest: boolean
}

/** Only a rule set that counts games has a use for a series of one. */
export const SERIES_LENGTHS = [1, 3, 5, 7] as const

export type BestOf = (typeof SERIES_LENGTHS)[number]

/** A game's blank score sheet. With no categories there is one score, or one a round. */
export interface SheetForm {
  categories: Category[]
  byRounds: boolean
  /** The game ends after this many rounds, or once somebody has reached the target. */
  rounds: number | null
  target: number | null
  /** In the order in which they are applied. */
  tieBreaks: TieBreak[]
  /** Makes it a series: its rounds are games between two sides, who score the games that they win. */
  bestOf?: BestOf
}

export const PLAIN_FORM: SheetForm = {
  categories: [],
  byRounds: false,
  rounds: null,
  target: null,
  tieBreaks: [],
}

export function seriesForm(bestOf: BestOf): SheetForm {
  return { ...PLAIN_FORM, byRounds: true, bestOf }
}

/** People write a penalty as 7 or as −7, and neither means a gain. */
export function figureUnder({ times }: Pick<Category, 'times'>, typed: number): number {
  return times < 0 ? Math.abs(typed) : typed
}

/** Whether it says no more than a result's own scores do. */
export function isPlain({ categories, rounds, target, tieBreaks, bestOf }: SheetForm): boolean {
  return categories.length + tieBreaks.length === 0 && (rounds ?? target ?? bestOf ?? null) === null
}

/** -1 if the form has none of that name. */
export function categoryCalled({ categories }: SheetForm, name: string): number {
  return categories.findIndex((category) => nameKey(category.name) === nameKey(name))
}
