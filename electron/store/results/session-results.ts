import type { Queries } from '../queries'

interface Dated {
  id: string
  sessionId: string
  playedAt: number
  version: number
}

/**
 * One session's current results, which are asked for after every change and may be thousands.
 * Each is read once and stays the same object, so that what is made from it can be kept too.
 */
export class SessionResults<Result extends Dated> {
  private kept: { sessionId: string; edition: number; results: Result[] } | null = null

  constructor(
    private readonly sql: Queries,
    private readonly readAll: (sessionId: string) => Result[],
    private readonly readOne: (id: string) => Result | null,
  ) {}

  /** Newest first. */
  of(sessionId: string): readonly Result[] {
    const { edition } = this
    if (this.kept?.sessionId !== sessionId || this.kept.edition !== edition) {
      this.kept = { sessionId, edition, results: this.readAll(sessionId) }
    }
    return this.kept.results
  }

  /** For a write of one result. After any other change, such as a merge or a rollback, all are read again. */
  following<Value>(id: string, write: () => Value): Value {
    const before = this.kept?.edition === this.edition ? this.kept : null
    const value = write()
    if (!before) return value
    const result = this.readOne(id)
    const results = before.results.filter((other) => other.id !== id)
    if (result?.sessionId === before.sessionId) results.unshift(result)
    results.sort((a, b) => b.playedAt - a.playedAt || b.version - a.version)
    this.kept = { ...before, edition: this.edition, results }
    return value
  }

  private get edition(): number {
    return this.sql.edition('results', 'result_sides', 'result_players', 'pending_imports')
  }
}
