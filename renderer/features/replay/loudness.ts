import type { Clip } from './clip'
import { spectrumOf } from './spectrum'

/** The seconds from one measurement to the next. */
export const STEP = 0.005
const WINDOW = 512
/** The share of a tone's power that its sudden start spills into other frequencies. */
const SPILL = 0.06
/** Vowels are in the first two. A name may begin with a hiss that is only in the third. */
const BANDS_HZ = [
  [120, 1000],
  [1000, 3500],
  [3500, 7000],
] as const

/** How loud a clip is at each step, in decibels. */
export interface Loudness {
  /** Where vowels are. */
  voice: number[]
  bands: number[][]
}

export function loudnessOf(clip: Clip, isTone: (hertz: number, at: number) => boolean): Loudness {
  const spectrumAt = spectrumOf(clip, WINDOW)
  const binHz = clip.rate / WINDOW
  const steps = Math.floor(clip.samples.length / clip.rate / STEP)
  const heard = Array.from({ length: steps }, (_, step) => {
    const spectrum = spectrumAt(step * STEP)
    let tones = 0
    const bands = BANDS_HZ.map(([low, high]) => {
      let power = 0
      for (let bin = Math.ceil(low / binHz); bin < high / binHz; bin++) {
        if (isTone(bin * binHz, step * STEP)) tones += spectrum[bin] ?? 0
        else power += spectrum[bin] ?? 0
      }
      return power
    })
    return { bands, tones }
  })
  const powers = heard.map(({ bands }, step) => {
    const coming = heard.slice(step, step + WINDOW / clip.rate / STEP).map(({ tones }) => tones)
    return bands.map((power) => Math.max(0, power - SPILL * Math.max(...coming)))
  })
  return {
    voice: powers.map(([low = 0, middle = 0]) => decibels(low + middle)),
    bands: BANDS_HZ.map((_, band) => powers.map((power) => decibels(power[band]!))),
  }
}

/** The value that this share of the others are under. */
export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? 0
}

function decibels(power: number): number {
  return 10 * Math.log10(power + 1e-10)
}
