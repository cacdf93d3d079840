import { PRESETS } from '@shared/ranking/presets'

export const setupOf = (format, { range, atOnce }) => ({
  name: 'Cup',
  game: 'Azul',
  options: {},
  range,
  format,
  venue: { tables: atOnce, screens: 0, decks: atOnce },
  rules: PRESETS['close-call'],
  minutes: 20,
})

export const steady = (minutes) => ({ options: {}, minutesAt: () => minutes })

export const occasion = (fields) => ({
  entrants: 16,
  range: { min: 2, max: 4 },
  atOnce: 4,
  evening: 150,
  paces: [steady(20)],
  ranks: true,
  ...fields,
})
