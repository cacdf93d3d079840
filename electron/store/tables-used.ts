import type { Db } from './database'

type Operand = 'p1' | 'p2' | 'p3'
type Instruction = { opcode: string } & Record<Operand, number>

const MAIN_DATABASE = 0

/** The instructions that open a table or an index, with where they name its database and its first page. */
const OPENINGS: Record<'read' | 'written', Record<string, [database: Operand, page: Operand]>> = {
  read: { OpenRead: ['p3', 'p2'], ReopenIdx: ['p3', 'p2'] },
  written: { OpenWrite: ['p3', 'p2'], Clear: ['p2', 'p1'] },
}

/**
 * The tables that a statement may read or write, from the program that SQLite compiles it to.
 * Unlike its text, that shows what is behind a view, and what a foreign key cascades to.
 */
export function tablesUsedBy(
  db: Db,
  sql: string,
  values: unknown[],
  use: keyof typeof OPENINGS,
): string[] {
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
