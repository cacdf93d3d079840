import { attempt, Refusal, refuse } from '@shared/base/refusal'
import { lineOfText } from '@shared/base/fields'
import { nameKey } from '@shared/base/text'
import { playersIn } from '@shared/league/ledger'
import type { Layout, Reading, Remark } from '@shared/league/readings'
import { quoted } from '../sheets/grid'
import { remembered } from '../sheets/remembered'

/** The code of a refusal that leaves a row out, and does not stop the import. */
const SKIPPED = 'skipped'

export function skip(message: string): never {
  refuse(SKIPPED, message)
}

/** Checks short texts, such as names, and gives each back as it was first spelt. */
export class Spellings {
  private readonly byKey = new Map<string, string>()
  private readonly lookUp: (text: string) => string | Refusal

  /** `what`: "A name". */
  constructor(what: string, keyOf: (text: string) => string = nameKey) {
    const schema = lineOfText(what)
    this.lookUp = remembered((typed) => {
      const { data: text, error } = schema.safeParse(typed.replace(/\s+/g, ' ').normalize('NFC'))
      if (error) {
        const shown = typed.trim() === '' ? '' : ` This is ${quoted(typed)}.`
        return new Refusal('text', `${error.issues[0]?.message}${shown}`)
      }
      const key = keyOf(text)
      const first = this.byKey.get(key) ?? text
      this.byKey.set(key, first)
      return first
    })
  }

  /** May `refuse`. */
  of(text: string): string {
    const spelling = this.lookUp(text)
    if (spelling instanceof Refusal) throw spelling
    return spelling
  }

  get count(): number {
    return this.byKey.size
  }

  all(): string[] {
    return [...this.byKey.values()]
  }
}

/** A reading while it is being made. */
export class Draft {
  readonly names = new Spellings('A name')
  readonly reading: Reading

  constructor(format: Layout['format']) {
    const layout = { format, sheets: [], sheet: null, columns: [], roles: [], questions: [] }
    const findings = { rankedByNumbers: false, lowestWins: [], doubts: [] }
    this.reading = {
      layout: { ...layout, ...findings, unclearDate: null, onlyGame: null, evenings: null },
      names: [],
      results: [],
      adjustments: [],
      visits: [],
      problems: [],
      skipped: [],
    }
  }

  /** Does work that may `refuse` or `skip`. If it does, notes why and gives undefined. */
  at<T>(line: number, work: () => T): T | undefined {
    const outcome = attempt(work)
    if (!(outcome instanceof Refusal)) return outcome
    const { problems, skipped } = this.reading
    const remarks = outcome.code === SKIPPED ? skipped : problems
    remarks.push({ line, message: outcome.message })
    return undefined
  }

  asPlayers(): Reading {
    return this.finished(this.names.all())
  }

  /** Someone who is only in a play that was left out is not named. */
  asResults(): Reading {
    const { results, adjustments, visits } = this.reading
    const named = new Set(results.flatMap(playersIn))
    for (const { player } of [...adjustments, ...visits]) named.add(player)
    return this.finished(this.names.all().filter((name) => named.has(name)))
  }

  private finished(names: string[]): Reading {
    const { problems, skipped } = this.reading
    return { ...this.reading, names, problems: byLine(problems), skipped: byLine(skipped) }
  }
}

function byLine(remarks: Remark[]): Remark[] {
  return [...remarks].sort((a, b) => a.line - b.line)
}
