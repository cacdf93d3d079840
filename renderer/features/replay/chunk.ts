export const TAP = 'tap'

/** What the audio thread hands to the page. */
export interface Chunk {
  /** Counts samples from the start of the audio clock. */
  first: number
  samples: Float32Array
}
