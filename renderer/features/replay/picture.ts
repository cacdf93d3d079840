import type { Replay } from '@shared/protocol/microphone'
import { frequenciesOf } from '@renderer/ui/sounds'
import { LEAD_IN, type Held } from './hold'
import { between, peakOf } from './clip'
import { findVoices } from './voices'

const SLICES = 300
const AFTER_THE_LAST_MARK = 1.2

/** The waveform from the signal until the voices are done, and where each begins. */
export function pictureOf({ clip, signal }: Held): Replay {
  const marks = findVoices(clip, LEAD_IN, frequenciesOf(signal.sound))
  const recorded = clip.samples.length / clip.rate - LEAD_IN
  const seconds = Math.min(recorded, (marks.at(-1) ?? recorded) + AFTER_THE_LAST_MARK)
  const edge = (slice: number): number => LEAD_IN + (seconds * slice) / SLICES
  const peaks = Array.from({ length: SLICES }, (_, i) =>
    peakOf(between(clip, edge(i), edge(i + 1)).samples),
  )
  const tallest = Math.max(...peaks, 0.01)
  const outline = peaks.map((peak) => Math.round((100 * peak) / tallest))
  return { since: signal.since, seconds, outline, marks, playing: null }
}
