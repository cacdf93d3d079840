import { expect, test } from 'vitest'
import { PRESETS } from '@shared/ranking/presets'
import { lengthOf } from '@shared/tournament/planning/pace'
import { previewOf } from '@shared/tournament/planning/preview'
import { bestOfIn, seriesLengths } from '@shared/tournament/series'

const SINGLE = { kind: 'single', thirdPlace: false }
const swiss = (tableSize) => ({
  kind: 'swiss',
  tableSize,
  rounds: 3,
  cut: { size: 4, format: SINGLE },
})
const USUAL = { game: 'Netrunner', format: swiss(2), rules: PRESETS['close-call'] }
const CARDS = { rules: PRESETS['card-game'] }

test.each([
  ['single games are the default', {}, [null, null, null]],
  ['a card game is best of three throughout', CARDS, [3, 3, 3]],
  ['a stage is as long as the one before', { series: { knockout: 5 } }, [null, 5, 5]],
  [
    'a card game of one game still counts games',
    { ...CARDS, series: { rounds: 1, final: 3 } },
    [1, 1, 3],
  ],
  ['larger tables play no series', { ...CARDS, format: swiss(4) }, [null, 3, 3]],
  [
    'a knockout takes nothing from rounds',
    { format: SINGLE, series: { rounds: 7 } },
    [null, null, null],
  ],
  ['a game that is dealt plays none', { ...CARDS, game: 'call-me' }, [null, null, null]],
])('%s', (_, changes, lengths) => {
  const setup = { ...USUAL, ...changes }
  expect(['rounds', 'winners', 'final'].map((bracket) => bestOfIn(setup, bracket))).toEqual(lengths)
})

test('the estimate allows for every game of each stage', () => {
  const setup = { ...USUAL, series: { knockout: 3, final: 5 } }
  const preview = previewOf(setup.format, { entrants: 8, range: { min: 2, max: 2 }, atOnce: 4 })
  const minutes = lengthOf(preview, { minutesAt: () => 10 }, seriesLengths(setup))
  expect(minutes).toBe(3 * 10 + 30 + 50 + 4 * 3)
})
