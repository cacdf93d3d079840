import { STEP } from './loudness'
import type { Pitch } from './pitches'

/** One pitch followed from step to step. */
interface Line {
  first: number
  pitches: Pitch[]
}

/** The most that one voice's pitch changes in a step, as a share of itself. */
const GLIDE = 0.025
const SHORTEST_LINE = 0.04 / STEP
const SHORTEST_DUET = 0.05 / STEP
const LONGEST_DROPOUT = 0.015 / STEP
/** An echo of the first voice is weaker than this share of it. */
const WEAKEST = 0.2
/** Voices that are nearer than this ratio cannot be told from one voice and its echo. */
const NEAREST = 1.2

/**
 * The step by which a second voice has joined a shout, if that can be told. A rise in loudness may be
 * only the next syllable, so two unrelated pitches must be heard at once.
 */
export function secondVoice(steps: Pitch[][]): number | null {
  const lines = linesOf(steps).filter(({ pitches }) => pitches.length >= SHORTEST_LINE)
  const joining = lines.find((line, index) =>
    lines.slice(0, index).some((earlier) => isDuet(earlier, line)),
  )
  return joining?.first ?? null
}

function linesOf(steps: Pitch[][]): Line[] {
  const lines: Line[] = []
  for (const [step, pitches] of steps.entries()) {
    for (const pitch of pitches) {
      const line = lines.findLast(({ first, pitches: sung }) => {
        const missed = step - first - sung.length
        return (
          missed >= 0 &&
          missed <= LONGEST_DROPOUT &&
          ratio(sung.at(-1)!.hertz, pitch.hertz) < 1 + GLIDE
        )
      })
      if (!line) lines.push({ first: step, pitches: [pitch] })
      while (line && line.first + line.pitches.length <= step) line.pitches.push(pitch)
    }
  }
  return lines
}

function isDuet(earlier: Line, later: Line): boolean {
  const together = later.pitches.filter((one, index) => {
    const other = earlier.pitches[later.first + index - earlier.first]
    if (!other) return false
    const apart = ratio(one.hertz, other.hertz)
    const octave = Math.abs(apart - Math.round(apart)) < 0.06
    return apart > NEAREST && !octave && ratio(one.strength, other.strength) < 1 / WEAKEST
  })
  return together.length >= SHORTEST_DUET
}

function ratio(a: number, b: number): number {
  return Math.max(a / b, b / a)
}
