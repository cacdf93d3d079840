import type { Db } from './database'

type Operand = 'p1' | 'p2' | 'p3'
type Instruction = { opcode: string } & Record<Operand, number>

const MAIN_DATABASE = 0

/** The instructions that open a table or an index, with where they name its database and its first page. */
const OPENINGS: Record<'read' | 'written', Record<string, [database: Operand, page: Operand]>> = {
  read: { OpenRead: ['p3', 'p2'], ReopenIdx: ['p3', 'p2'] },
  written: { OpenWrite: ['p3', 'p2'], Clear: ['p2', 'p1'] },
}

type Use = keyof typeof OPENINGS

/** By statement. It holds for every database, since each is migrated before it is queried. */
const known = new Map<string, string[]>()

/** The tables that a statement may read or write. */
export function tablesUsedBy(db: Db, sql: string, values: unknown[], use: Use): string[] {
  const tables = known.get(sql) ?? explained(db, sql, values, use)
  known.set(sql, tables)
  return tables
}

/** Unlike a statement's text, its program shows what is behind a view, and what a key cascades to. */
function explained(db: Db, sql: string, values: unknown[], use: Use): string[] {
  const program = db.prepare<unknown[], Instruction>(`EXPLAIN ${sql}`).all(...values)
  const pages = program.flatMap((instruction) => {
    const [database, page] = OPENINGS[use][instruction.opcode] ?? []
    return database && page && instruction[database] === MAIN_DATABASE ? instruction[page] : []
  })
  return db
    .prepare<[], string>(
      `SELECT DISTINCT tbl_name FROM sqlite_schema WHERE rootpage IN (${pages.join()})`,
    )
    .pluck()
    .all()
}
