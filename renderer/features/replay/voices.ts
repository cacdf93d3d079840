import { thinned, type Clip } from './clip'
import { loudnessOf, quantile, STEP, type Loudness } from './loudness'
import { pitchesOf } from './pitches'

/** Steps from `first` up to `end`. */
interface Stretch {
  first: number
  end: number
}

const MOST_MARKS = 4
const OVER_THE_ROOM_DB = 8
const UNDER_THE_LOUDEST_DB = 15
const CONSONANT_OVER_THE_ROOM_DB = 6
/** Under the vowel that follows it. */
const FAINTEST_CONSONANT_DB = 35
/** The app's own sound can come late through a television, and then it echoes. */
const TONES_LAST = 0.7
const TONE_WIDTH_HZ = 70
/** A pause inside one name is shorter than this. */
const PAUSE = 0.2 / STEP
/** A vowel's pitch changes by less than this share in a step. */
const STEADY = 0.03
const SHORTEST_VOWEL = 0.05 / STEP
const LONGEST_CONSONANT = 0.2 / STEP
const JUST_BEFORE = 0.8 / STEP
/** The silence between the s and the t of "strawberry". */
const LONGEST_CLOSURE = 0.03 / STEP

/**
 * Where voices begin, to a hundredth of a second after `signal`. Voices that overlap count as one.
 * `tones` are the frequencies of the app's own sound at the signal, which are not listened to.
 */
export function findVoices(recording: Clip, signal: number, tones: number[]): number[] {
  const clip = thinned(recording)
  const isTone = (hertz: number, at: number): boolean =>
    Math.abs(at - signal) < TONES_LAST &&
    tones.some((tone) => Math.abs(hertz - tone) < TONE_WIDTH_HZ)
  const loudness = loudnessOf(clip, isTone)
  const pitchesAt = pitchesOf(clip, isTone)

  const room = quantile(loudness.voice, 0.3)
  const spoken = (over: number): Stretch[] =>
    stretchesOver(loudness.voice, over).filter(
      (stretch) => stretch.end * STEP > signal && hasVowel(stretch, pitchesAt),
    )
  const loudest = Math.max(
    ...spoken(room + OVER_THE_ROOM_DB).map(({ first, end }) =>
      quantile(loudness.voice.slice(first, end), 0.9),
    ),
  )
  const shouts = joined(spoken(Math.max(room + OVER_THE_ROOM_DB, loudest - UNDER_THE_LOUDEST_DB)))

  return shouts
    .slice(0, MOST_MARKS)
    .map(({ first }) => beginning(loudness, first, room + OVER_THE_ROOM_DB) * STEP - signal)
    .map((at) => Math.max(0, Math.round(at * 100) / 100))
}

function stretchesOver(levels: number[], over: number): Stretch[] {
  const stretches: Stretch[] = []
  for (const [step, level] of levels.entries()) {
    if (level <= over) continue
    const last = stretches.at(-1)
    if (last?.end === step) last.end += 1
    else stretches.push({ first: step, end: step + 1 })
  }
  return stretches
}

function joined(syllables: Stretch[]): Stretch[] {
  const shouts: Stretch[] = []
  for (const syllable of syllables) {
    const last = shouts.at(-1)
    if (last && syllable.first - last.end < PAUSE) last.end = syllable.end
    else shouts.push({ ...syllable })
  }
  return shouts
}

/** A cup or a chair is loud too, but holds no pitch. */
function hasVowel({ first, end }: Stretch, pitchesAt: (at: number) => number[]): boolean {
  let held = 0
  let before: number[] = []
  for (let step = first; step < end && held < SHORTEST_VOWEL; step++) {
    const pitches = pitchesAt(step * STEP)
    const [now] = pitches
    held = now && before.some((hertz) => Math.abs(hertz / now - 1) < STEADY) ? held + 1 : 0
    before = pitches
  }
  return held >= SHORTEST_VOWEL
}

/** Follows a shout back from its vowel, through any softer consonant, to where it left the room's noise. */
function beginning({ voice, bands }: Loudness, vowel: number, loud: number): number {
  const faintest = Math.max(...voice.slice(vowel, vowel + SHORTEST_VOWEL)) - FAINTEST_CONSONANT_DB
  const thresholds = bands.map((levels) => {
    const before = levels.filter(
      (_, step) => step < vowel && step >= vowel - JUST_BEFORE && voice[step]! < loud,
    )
    return Math.max(faintest, quantile(before, 0.8) + CONSONANT_OVER_THE_ROOM_DB)
  })
  let first = vowel
  for (
    let step = vowel;
    step >= Math.max(vowel - LONGEST_CONSONANT, first - LONGEST_CLOSURE);
    step--
  ) {
    if (bands.some((levels, band) => levels[step]! > thresholds[band]!)) first = step
  }
  return first
}
