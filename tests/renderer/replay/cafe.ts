import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from '../../../build/paths.mjs'

export const RATE = 48_000
const FOLDER = join(root, 'tests', 'fixtures', 'shouts')
const WAV_HEADER = 44

export const NAMES = readdirSync(FOLDER).flatMap((file) => /^(.*)\.wav$/.exec(file)?.[1] ?? [])

const gain = (decibels) => 10 ** (decibels / 20)
const rms = (samples) => Math.sqrt(samples.reduce((sum, x) => sum + x * x, 0) / samples.length)
const scaled = (samples, by) => samples.map((x) => x * by)

/** Seeded noise from -1 to 1. */
function dice(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1)
  return () => (state = (Math.imul(state, 1664525) + 1013904223) | 0) / 2 ** 31
}

/** A generated shout, cut to begin at its first sample within 34 dB of its loudest. */
function shout(name) {
  const file = readFileSync(join(FOLDER, `${name}.wav`))
  const step = file.readUInt32LE(24) / RATE
  const at = (i) => file.readInt16LE(WAV_HEADER + 2 * i)
  const length = ((file.length - WAV_HEADER) / 2 - 1) / step
  const samples = Float32Array.from({ length }, (_, i) => {
    const [whole, part] = [Math.floor(i * step), (i * step) % 1]
    return at(whole) * (1 - part) + at(whole + 1) * part
  })
  const faint = samples.reduce((most, x) => Math.max(most, x), 0) * gain(-34)
  const heard = samples.slice(samples.findIndex((x) => Math.abs(x) > faint))
  return scaled(heard, 0.06 / rms(heard))
}

const SHOUTS = Object.fromEntries(NAMES.map((name) => [name, shout(name)]))

function add(samples, sound, at, by = 1) {
  const first = Math.round(at * RATE)
  const end = Math.min(sound.length, samples.length - first)
  for (let i = Math.max(0, -first); i < end; i++) samples[first + i] += sound[i] * by
}

/** A room with a reverberation time of half a second, and its echo 6 dB under the direct sound. */
function echoing(samples) {
  const echo = new Float32Array(samples.length)
  for (const ms of [11.3, 17.9, 23.3, 29.7, 37.1, 43.7]) {
    const delay = Math.round((ms / 1000) * RATE)
    const loop = new Float32Array(samples.length)
    const decay = gain((-60 * ms) / 500)
    for (let i = delay; i < loop.length; i++) {
      loop[i] = (samples[i - delay] - loop[i - delay]) * decay
      echo[i] += loop[i]
    }
  }
  const mixed = samples.slice()
  add(mixed, echo, 0, (gain(-6) * rms(samples)) / (rms(echo) || 1))
  return mixed
}

/** Other tables: twenty-four words a second at all pitches, over a hiss. */
function babble(length, seed) {
  const random = dice(seed)
  const samples = Float32Array.from({ length }, () => random() * 0.03)
  for (let at = -0.5; at < length / RATE; at += Math.abs(random()) / 12) {
    const word = SHOUTS[NAMES[Math.floor(Math.abs(random()) * NAMES.length)]]
    const pace = 0.9 + random() * 0.2
    const said = new Float32Array(word.length / pace).map((_, i) => word[Math.floor(i * pace)])
    add(samples, said, at, gain(random() * 4))
  }
  return scaled(samples, 0.06 / rms(samples))
}

/** The app's challenge sound, as `renderer/ui/sounds.ts` makes it. */
export function challengeSound() {
  const samples = new Float32Array(0.24 * RATE)
  for (const [index, hertz] of [784, 1047].entries()) {
    const note = new Float32Array(0.16 * RATE).map((_, i) => {
      let wave = 0
      for (let n = 1; n * hertz < RATE / 2; n += 2)
        wave += Math.sin((2 * Math.PI * n * hertz * i) / RATE) / n
      return wave * 0.3 * gain((-40 * i) / (0.16 * RATE))
    })
    add(samples, note, index * 0.08)
  }
  return samples
}

/** A cup put down hard. */
export function clatter() {
  const random = dice(7)
  return new Float32Array(0.2 * RATE).map((_, i) => {
    const ring = Math.sin(i * 0.19) + Math.sin(i * 0.307) + Math.sin(i * 0.53)
    return (random() * 0.4 + ring * 0.1) * Math.exp(-i / (0.03 * RATE))
  })
}

/**
 * What a microphone would hear. Each sound is `[name or samples, seconds, decibels]`,
 * and `noise` is the babble's level against a shout's.
 */
export function cafe(sounds, { seconds = 3.5, noise = -25, echo = true, seed = 1 } = {}) {
  const dry = new Float32Array(seconds * RATE)
  for (const [sound, at, level = 0] of sounds) add(dry, SHOUTS[sound] ?? sound, at, gain(level))
  const samples = echo ? echoing(dry) : dry
  add(samples, babble(samples.length, seed), 0, gain(noise))
  return { samples, rate: RATE }
}
