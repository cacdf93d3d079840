import { criteria, PRESETS } from '@shared/ranking/presets'
import { rankRounds } from '@shared/ranking/rounds'

/** "Ada 2, Ben 1", "Cy" for a bye, or "Di forfeit". Options go after a bar: "| drawn 1", "| lowest". */
export function tableOf(text) {
  const [people, options = ''] = text.split('|')
  const seats = people.split(',').map((seat) => {
    const [who, figure] = seat.trim().split(' ')
    const isScore = figure !== undefined && !Number.isNaN(Number(figure))
    const status = isScore ? null : (figure ?? null)
    return {
      who,
      score: isScore ? Number(figure) : null,
      place: null,
      status,
      penalty: 0,
      points: null,
    }
  })
  const drawn = Number(/drawn (\d)/.exec(options)?.[1] ?? 0)
  return { seats, drawn, lowestWins: options.includes('lowest') }
}

export const ranked = (rules, tables, unseated = []) =>
  rankRounds({ tables: tables.map(tableOf), unseated }, PRESETS[rules] ?? rules)

export const order = (rows) => rows.map(({ who, place }) => `${place} ${who}`).join(', ')

/** Everybody's value under one criterion, by name. */
export function valuesOf(criterion, rules, tables) {
  const only = typeof criterion === 'string' ? criteria(criterion) : [criterion]
  const rows = ranked({ ...PRESETS[rules], criteria: only }, tables)
  return Object.fromEntries(rows.map(({ who, values }) => [who, values[0]]))
}
