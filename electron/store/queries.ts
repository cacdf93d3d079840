import type Database from 'better-sqlite3'
import type { Refusal } from '@shared/engine/refusal'
import type { Db } from './database'
import { isDamage, stopped } from './faults'
import type { Seal } from './seal'

/** Runs SQL with bound values, preparing each statement once. */
export class Queries {
  /** While it is set, it is the answer to every write. */
  bar: Refusal | null = null
  private readonly prepared = new Map<string, Database.Statement>()

  constructor(
    private readonly db: Db,
    private readonly seal?: Seal,
  ) {}

  all<Row>(sql: string, ...values: unknown[]): Row[] {
    return this.use(sql, (statement) => statement.all(...values) as Row[])
  }

  /** Rows as lists, which are made far faster than objects, for where there are very many. */
  lists<Row extends unknown[]>(sql: string, ...values: unknown[]): Row[] {
    return this.use(sql, (statement) => statement.raw().all(...values) as Row[])
  }

  get<Row>(sql: string, ...values: unknown[]): Row | undefined {
    return this.use(sql, (statement) => statement.get(...values) as Row | undefined)
  }

  run(sql: string, ...values: unknown[]): Database.RunResult {
    return this.use(sql, (statement) => statement.run(...values))
  }

  /** For all work on the database: damage that it meets has the next start check the file. */
  watch<Value>(work: () => Value): Value {
    if (!this.db.open) throw stopped()
    try {
      return work()
    } catch (error) {
      if (isDamage(error)) this.seal?.break()
      throw error
    }
  }

  private use<Value>(sql: string, work: (statement: Database.Statement) => Value): Value {
    return this.watch(() => {
      const statement = this.prepared.get(sql) ?? this.db.prepare(sql)
      this.prepared.set(sql, statement)
      if (this.bar && !statement.readonly) throw this.bar
      return work(statement)
    })
  }
}
