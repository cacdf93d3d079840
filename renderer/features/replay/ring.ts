import type { Clip } from './clip'

/** The last seconds of sound. Times are those of the audio clock. */
export class Ring {
  private readonly samples: Float32Array
  private written = 0

  constructor(
    private readonly rate: number,
    seconds: number,
  ) {
    this.samples = new Float32Array(Math.round(rate * seconds))
  }

  /** The time of the latest sound. */
  get end(): number {
    return this.written / this.rate
  }

  /** The time of the earliest sound that has not been written over. */
  get start(): number {
    return Math.max(0, this.written - this.samples.length) / this.rate
  }

  /** `first` counts samples from the clock's start. Any that were skipped become silence. */
  write(first: number, chunk: Float32Array): void {
    const { samples } = this
    const end = first + chunk.length
    for (let i = Math.max(this.written, end - samples.length); i < end; i++) {
      samples[i % samples.length] = chunk[i - first] ?? 0
    }
    this.written = end
  }

  /** A copy, with silence for whatever the ring does not hold. */
  cut(from: number, to: number): Clip {
    const { samples, rate, written } = this
    const first = Math.round(from * rate)
    const oldest = Math.max(0, written - samples.length)
    const copy = new Float32Array(Math.round(to * rate) - first).map((_, i) =>
      first + i >= oldest && first + i < written ? samples[(first + i) % samples.length]! : 0,
    )
    return { samples: copy, rate }
  }
}
