import type { Clip } from './clip'
import { spectrumOf } from './spectrum'

interface Peak {
  hertz: number
  weight: number
}

/** Long enough to part the harmonics of two voices, and short enough to follow one that glides. */
const WINDOW = 1024
const LOWEST_HZ = 95
const HIGHEST_HZ = 600
const TOP_HARMONIC_HZ = 2400
/** Peaks 30 dB under the tallest are the window's own ripples, or the room. */
const FAINTEST = 0.001
/** A gliding voice smears its higher harmonics most. */
const LEEWAY_HZ = 10
const LEEWAY_SHARE = 0.008
const FEWEST_HARMONICS = 4

/**
 * Gives a function for the pitches at a moment, in hertz: none, one or two, the clearest first.
 * In a loud room, the voice that was clearest a moment ago may now be the second.
 */
export function pitchesOf(
  clip: Clip,
  isTone: (hertz: number, at: number) => boolean,
): (at: number) => number[] {
  const spectrumAt = spectrumOf(clip, WINDOW)
  return (at) => {
    const peaks = peaksOf(spectrumAt(at), clip.rate / WINDOW).filter(
      ({ hertz }) => !isTone(hertz, at),
    )
    const first = likeliest(peaks)
    if (!first) return []
    const second = likeliest(peaks.filter((peak) => fit(peak, first) === 0))
    return second ? [first, second] : [first]
  }
}

function peaksOf(power: Float32Array, binHz: number): Peak[] {
  const band = power.subarray(0, Math.round(TOP_HARMONIC_HZ / binHz))
  const lowest = Math.floor(LOWEST_HZ / binHz)
  const faintest = Math.max(...band.subarray(lowest)) * FAINTEST
  const peaks: Peak[] = []
  for (let bin = lowest; bin < band.length - 1; bin++) {
    const here = band[bin]!
    if (here <= faintest || here <= band[bin - 1]! || here < band[bin + 1]!) continue
    const [below, top, above] = [Math.log(band[bin - 1]!), Math.log(here), Math.log(band[bin + 1]!)]
    const offset = (below - above) / (2 * (below - 2 * top + above))
    // A root, so that one loud harmonic does not outvote the rest.
    peaks.push({ hertz: (bin + offset) * binHz, weight: here ** 0.25 })
  }
  return peaks
}

/** From 1 for a peak that is exactly a harmonic of this pitch, to 0 for one that is none. */
function fit({ hertz }: Peak, pitch: number): number {
  const miss = Math.abs(hertz - Math.max(1, Math.round(hertz / pitch)) * pitch)
  return Math.max(0, 1 - (miss / (LEEWAY_HZ + hertz * LEEWAY_SHARE)) ** 2)
}

/** The pitch with the best run of harmonics. Neighbours count together, since half a pitch has none. */
function likeliest(peaks: Peak[]): number | undefined {
  let best: { hertz: number; strength: number } | undefined
  const weights = new Float32Array(Math.ceil(TOP_HARMONIC_HZ / LOWEST_HZ) + 2)
  for (let hertz = LOWEST_HZ; hertz < HIGHEST_HZ; hertz *= 1.005) {
    weights.fill(0)
    for (const peak of peaks) {
      const harmonic = Math.round(peak.hertz / hertz)
      weights[harmonic] = Math.max(weights[harmonic]!, peak.weight * fit(peak, hertz))
    }
    let strength = 0
    let harmonics = 0
    for (let harmonic = 1; harmonic < weights.length - 1; harmonic++) {
      strength += Math.sqrt(weights[harmonic]! * weights[harmonic + 1]!) / Math.sqrt(harmonic)
      if (weights[harmonic]! > 0) harmonics += 1
    }
    if (harmonics >= FEWEST_HARMONICS && strength > (best?.strength ?? 0))
      best = { hertz, strength }
  }
  return best?.hertz
}
