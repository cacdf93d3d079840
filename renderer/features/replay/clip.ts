/** Sound in one channel. */
export interface Clip {
  samples: Float32Array
  /** Samples a second. */
  rate: number
}

export function between({ samples, rate }: Clip, from: number, to: number): Clip {
  return { samples: samples.subarray(Math.round(from * rate), Math.round(to * rate)), rate }
}

export function peakOf(samples: Float32Array): number {
  return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0)
}

/** About 16,000 samples a second, which is all that speech needs, whatever the microphone gave. */
export function thinned({ samples, rate }: Clip): Clip {
  const step = Math.max(1, Math.round(rate / 16_000))
  const thin = new Float32Array(Math.floor(samples.length / step))
  for (let i = 0; i < thin.length * step; i++) thin[Math.floor(i / step)]! += samples[i]! / step
  return { samples: thin, rate: rate / step }
}
