import { expect, test } from 'vitest'
import { findVoices } from '../../../renderer/features/replay/voices'
import { frequenciesOf } from '../../../renderer/ui/sounds'
import { cafe, challengeSound, NAMES } from './cafe'

/** With FIGURES=1 it tries everything, and prints the figures behind docs/speed.md. */
const FULL = Boolean(process.env.FIGURES)
const NOISES = FULL ? [-30, -20, -12, -6] : [-20]
const GAPS = FULL ? [0.03, 0.06, 0.12, 0.25, 0.8] : [0.12]
const CARD = 0.8
const FIRST = 0.6
const CHALLENGE = challengeSound()

/** Each name goes first, against three others that are 6 dB softer, as loud and 6 dB louder. */
function races(noise, gap) {
  return NAMES.flatMap((name, i) =>
    [-6, 0, 6].map((level, j) => {
      const rival = [NAMES[(i + j + 1) % NAMES.length], CARD + FIRST + gap, level]
      const sounds = [[CHALLENGE, CARD + 0.05], [name, CARD + FIRST], ...(gap ? [rival] : [])]
      const heard = cafe(sounds, { noise, seconds: 3.3, seed: 3 * i + j })
      return { gap, marks: findVoices(heard, CARD, frequenciesOf('challenge')) }
    }),
  )
}

/** How late each mark is, in milliseconds and in order. */
function errors(trials, index) {
  return trials
    .filter(({ marks }) => index in marks)
    .map(({ marks, gap }) => Math.round(1000 * (marks[index] - FIRST - index * gap)))
    .sort((a, b) => a - b)
}

const spread = (all) => `${all[0]} to ${all.at(-1)}, median ${all[all.length >> 1]} ms`

test.each(NOISES)(
  'most shouts are marked with the room at %i dB',
  { timeout: 600_000 },
  (noise) => {
    const alone = races(noise, null)
    const byGap = GAPS.map((gap) => races(noise, gap))
    const all = [...alone, ...byGap.flat()]
    const first = errors(all, 0)
    const near = first.filter((error) => Math.abs(error) <= 25)
    const invented = alone.filter(({ marks }) => marks.length > 1)

    if (FULL) {
      const lines = [
        `Room at ${noise} dB`,
        `first voice: ${first.length} of ${all.length} marked, ${near.length} within 25 ms, ${spread(first)}`,
        `after a pause: ${errors(byGap.at(-1), 1).filter((error) => Math.abs(error) <= 25).length} of ${alone.length} within 25 ms`,
        `one voice taken for two: ${invented.length} of ${alone.length}`,
      ]
      process.stdout.write(`${lines.join('\n  ')}\n`)
    }
    if (noise > -20) return expect(first.length / all.length).toBeGreaterThan(0.9)
    expect(invented).toEqual([])
    expect(near.length / all.length).toBeGreaterThan(0.8)
  },
)
