import { expect, onTestFinished, vi } from 'vitest'
import { luckFrom } from '../../shared/games/people/random-match'

const FIRST_SEED = Number(process.env.FUZZ_SEED ?? 1)
const TIMES = Number(process.env.FUZZ_TIMES ?? 1)

/** The seeds of a test's runs. A failure names its seed, which `FUZZ_SEED` makes the first. */
export const seeds = (count) => Array.from({ length: count * TIMES }, (_, at) => FIRST_SEED + at)

export const briefly = (value) =>
  String(typeof value === 'string' ? value : JSON.stringify(value)).slice(0, 600)

/** One seeded run. It goes on after a finding, and takes all that the host logs for one. */
export function beginRun(seed) {
  const findings = new Map()
  const run = {
    luck: luckFrom(seed),
    /** The input that a finding is laid to. */
    doing: 'setting up',
    found(what) {
      if (!findings.has(what)) findings.set(what, `${what}\n    after ${briefly(run.doing)}`)
    },
    end: () => expect([...findings.values()].join('\n')).toBe(''),
  }
  const log = vi.spyOn(console, 'error').mockImplementation((...parts) => {
    const lines = parts
      .map((part) => part?.stack ?? part)
      .join(' ')
      .split('\n')
    run.found(`Logged ${lines.slice(0, 4).join('\n')}`)
  })
  onTestFinished(() => log.mockRestore())
  return run
}

/** Counts inputs by kind, so that a fuzzer which is only ever refused cannot pass. */
export class Tally {
  kinds = new Map()

  note(kind, { type, code }) {
    const counts = this.kinds.get(kind) ?? { tried: 0, accepted: 0, codes: new Set() }
    this.kinds.set(kind, counts)
    counts.tried += 1
    if (type === 'ack') counts.accepted += 1
    else counts.codes.add(code)
  }

  total(count) {
    return [...this.kinds.values()].reduce((sum, counts) => sum + counts[count], 0)
  }

  get share() {
    return this.total('accepted') / this.total('tried')
  }

  neverAccepted(kinds = [...this.kinds.keys()]) {
    return kinds.filter((kind) => !this.kinds.get(kind)?.accepted)
  }

  print(what) {
    if (!process.env.FUZZ_TIMES) return
    const never = this.neverAccepted().map(
      (kind) => `\n  ${kind}: ${[...this.kinds.get(kind).codes]}`,
    )
    const counts = `${this.total('tried')} ${what}, ${this.total('accepted')} accepted`
    process.stdout.write(
      `${counts}. Of ${this.kinds.size} kinds, ${never.length} never were.${never.join('')}\n`,
    )
  }
}
