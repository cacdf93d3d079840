import { expect, test } from 'vitest'
import { findVoices } from '../../../renderer/features/replay/voices'
import { frequenciesOf } from '../../../renderer/ui/sounds'
import { cafe, challengeSound, clatter, NAMES, RATE } from './cafe'

const CARD = 0.8
const CHALLENGE = challengeSound()

/** Times are from the card. */
function marksOf(sounds, room = {}) {
  const heard = sounds.map(([sound, at, level]) => [sound, CARD + at, level])
  return findVoices(cafe(heard, { seconds: 2.8, ...room }), CARD, frequenciesOf('challenge'))
}

function expectNear(marks, times, within = 0.03) {
  expect(marks).toHaveLength(times.length)
  for (const [i, time] of times.entries()) expect(Math.abs(marks[i] - time)).toBeLessThan(within)
}

test.each(NAMES)('"%s" is one voice, however many syllables it has', (name) => {
  // The soft start of "fig" is under the room's noise, so it is marked at its vowel.
  expectNear(marksOf([[name, 0.6]]), [0.6], name === 'fig' ? 0.08 : 0.03)
})

test('a voice after a pause has a mark of its own', () => {
  const marks = marksOf([
    ['mango', 0.5],
    ['kiwi', 1.3, -6],
  ])
  expectNear(marks, [0.5, 1.3])
})

test('voices that overlap are marked where the first begins', () => {
  const marks = marksOf([
    ['mango', 0.6],
    ['olive', 0.72],
  ])
  expectNear(marks, [0.6])
})

test.each([0, 0.15, 0.3])('the app’s own sound is no voice, even %s s late and loud', (late) => {
  expect(marksOf([[CHALLENGE, late, 6]])).toEqual([])
})

test('a voice that begins during the app’s own sound is still timed', () => {
  expectNear(
    marksOf([
      [CHALLENGE, 0.2],
      ['mango', 0.38],
    ]),
    [0.38],
  )
})

test('a cup put down is no voice, and does not hide one', () => {
  expectNear(
    marksOf([
      [clatter(), 0.3, 6],
      ['plum', 0.9],
    ]),
    [0.9],
  )
})

test('the other tables are no voice', () => {
  for (const seed of [1, 2, 3]) expect(marksOf([], { noise: -10, seed })).toEqual([])
})

test('talk before the card is left out, but a shout that jumps it is marked at once', () => {
  expectNear(
    marksOf([
      ['fig', -0.7],
      ['apple', 0.6],
    ]),
    [0.6],
  )
  expectNear(marksOf([['mango', -0.1]]), [0])
})

test('silence has no marks', () => {
  expect(findVoices({ samples: new Float32Array(3 * RATE), rate: RATE }, CARD, [])).toEqual([])
})

test('the microphone’s sample rate makes no difference', () => {
  const { samples } = cafe([['damson', CARD + 0.6]])
  for (const rate of [16_000, 44_100]) {
    const resampled = new Float32Array(3 * rate).map(
      (_, i) => samples[Math.round((i * RATE) / rate)],
    )
    expectNear(findVoices({ samples: resampled, rate }, CARD, []), [0.6])
  }
})
