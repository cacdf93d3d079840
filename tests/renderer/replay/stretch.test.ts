import { expect, test } from 'vitest'
import { thinned } from '../../../renderer/features/replay/clip'
import { pitchesOf } from '../../../renderer/features/replay/pitches'
import { stretched } from '../../../renderer/features/replay/stretch'
import { cafe, RATE } from './cafe'

const quiet = (sounds) => cafe(sounds, { seconds: 1.2, noise: -80, echo: false })
const pitchAt = (clip, at) => pitchesOf(thinned(clip), () => false)(at)[0].hertz
const firstSound = ({ samples }, from) =>
  samples.findIndex((x, i) => i > from * RATE && Math.abs(x) > 0.01) / RATE

test.each([0.5, 0.25])('at a speed of %s a voice keeps its pitch', (speed) => {
  for (const name of ['mango', 'olive']) {
    const clip = quiet([[name, 0.2]])
    const slow = stretched(clip, speed)
    expect(slow.samples).toHaveLength(clip.samples.length / speed)
    expect(pitchAt(slow, 0.3 / speed) / pitchAt(clip, 0.3)).toBeCloseTo(1, 1)
  }
})

test.each([0.5, 0.25])('at a speed of %s each voice begins under the playhead', (speed) => {
  const clip = quiet([
    ['apple', 0.1],
    ['olive', 0.7],
  ])
  const slow = stretched(clip, speed)
  for (const from of [0, 0.6]) {
    const drift = firstSound(slow, from / speed) * speed - firstSound(clip, from)
    expect(Math.abs(drift)).toBeLessThan(0.02)
  }
})
