import type Database from 'better-sqlite3'
import type { Refusal } from '@shared/base/refusal'
import { Source } from '../platform/changes'
import { stopped } from '../platform/faults'
import type { Db } from './database'
import { tablesUsedBy } from './tables-used'

interface Prepared {
  statement: Database.Statement
  /** The tables that a query reads, or that any other statement writes. */
  tables: Source[]
}

/** Runs SQL with bound values, preparing each statement once. It notes each table's reads and changes. */
export class Queries {
  /** While it is set, it is the answer to every write. */
  bar: Refusal | null = null
  private readonly prepared = new Map<string, Prepared>()
  private readonly tables = new Map<string, Source>()
  /** What the open transaction has changed, which a rollback changes again. */
  private readonly uncommitted = new Set<Source>()
  private isQuiet = false
  private inTransaction?: Database.Transaction<(work: () => unknown) => unknown>

  constructor(private readonly db: Db) {}

  all<Row>(sql: string, ...values: unknown[]): Row[] {
    return this.use(sql, values, (statement) => statement.all(...values) as Row[])
  }

  /** Rows as lists, which are made far faster than objects, for where there are very many. */
  lists<Row extends unknown[]>(sql: string, ...values: unknown[]): Row[] {
    return this.use(sql, values, (statement) => statement.raw().all(...values) as Row[])
  }

  get<Row>(sql: string, ...values: unknown[]): Row | undefined {
    return this.use(sql, values, (statement) => statement.get(...values) as Row | undefined)
  }

  run(sql: string, ...values: unknown[]): Database.RunResult {
    const run = (statement: Database.Statement): Database.RunResult => statement.run(...values)
    return this.use(sql, values, run, ({ changes }) => changes > 0)
  }

  transaction<Value>(work: () => Value): Value {
    if (this.bar) throw this.bar
    this.checkOpen()
    try {
      this.inTransaction ??= this.db.transaction((inside: () => unknown) => inside())
      return this.inTransaction.immediate(work) as Value
    } catch (error) {
      for (const table of this.uncommitted) table.change()
      throw error
    } finally {
      if (!this.db.inTransaction) this.uncommitted.clear()
    }
  }

  /** Counts as reading these tables. Gives a number that goes up after any of them has changed. */
  edition(...names: string[]): number {
    return names.reduce((sum, name) => sum + this.table(name).read(), 0)
  }

  /** For writes that nobody can see yet. `changeAll` has to follow once they can. */
  quietly(work: () => void): void {
    this.isQuiet = true
    try {
      work()
    } finally {
      this.isQuiet = false
    }
  }

  /** For when the data has changed behind these statements' back. */
  changeAll(): void {
    this.change(this.tables.values())
  }

  /** Work that was waiting its turn can outlast the database. */
  checkOpen(): void {
    if (!this.db.open) throw stopped()
  }

  private use<Value>(
    sql: string,
    values: unknown[],
    work: (statement: Database.Statement) => Value,
    hasWritten: (value: Value) => boolean = () => true,
  ): Value {
    this.checkOpen()
    const { statement, tables } = this.prepared.get(sql) ?? this.prepare(sql, values)
    if (statement.readonly) for (const table of tables) table.read()
    else if (this.bar) throw this.bar
    const value = work(statement)
    if (!statement.readonly && !this.isQuiet && hasWritten(value)) this.change(tables)
    return value
  }

  private prepare(sql: string, values: unknown[]): Prepared {
    const statement = this.db.prepare(sql)
    const names = tablesUsedBy(this.db, sql, values, statement.readonly ? 'read' : 'written')
    const prepared = { statement, tables: names.map((name) => this.table(name)) }
    this.prepared.set(sql, prepared)
    return prepared
  }

  private change(tables: Iterable<Source>): void {
    for (const table of tables) {
      if (this.db.inTransaction) this.uncommitted.add(table)
      table.change()
    }
  }

  private table(name: string): Source {
    const table = this.tables.get(name) ?? new Source()
    this.tables.set(name, table)
    return table
  }
}
