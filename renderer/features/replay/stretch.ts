import type { Clip } from './clip'

/** Two cycles of the lowest voice, and short enough not to stutter at the start of a word. */
const GRAIN = 0.024
/** Either way, so that the search covers one cycle of the lowest voice. */
const SEARCH = 0.006
const COMPARISONS_A_SECOND = 12_000

/** Slows sound down at its own pitch, by overlapping grains where their waves line up (WSOLA). */
export function stretched(clip: Clip, speed: number): Clip {
  if (speed === 1) return clip
  const { samples, rate } = clip
  const hop = Math.round((GRAIN * rate) / 2)
  const search = Math.round(SEARCH * rate)
  const stride = Math.ceil(rate / COMPARISONS_A_SECOND)
  const fade = Float32Array.from(
    { length: 2 * hop },
    (_, i) => Math.sin((Math.PI * i) / (2 * hop)) ** 2,
  )
  const slow = new Float32Array(Math.round(samples.length / speed))

  function likeness(a: number, b: number): number {
    let product = 0
    let energy = 1e-12
    for (let i = 0; i < 2 * hop; i += stride) {
      const sample = samples[a + i] ?? 0
      product += sample * (samples[b + i] ?? 0)
      energy += sample * sample
    }
    return product / Math.sqrt(energy)
  }

  function bestNear(due: number, natural: number): number {
    let best = { start: due, likeness: likeness(due, natural) }
    for (let start = due - search; start <= due + search; start += 2) {
      const found = likeness(start, natural)
      if (found > best.likeness) best = { start, likeness: found }
    }
    return best.start
  }

  let last = -2 * hop
  for (let middle = 0; middle < slow.length + hop; middle += hop) {
    last = bestNear(Math.round(middle * speed) - hop, last + hop)
    for (
      let i = Math.max(0, hop - middle);
      i < Math.min(2 * hop, slow.length + hop - middle);
      i++
    ) {
      slow[middle - hop + i]! += (samples[last + i] ?? 0) * fade[i]!
    }
  }
  return { samples: slow, rate }
}
