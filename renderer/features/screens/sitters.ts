import { byAlphabet } from '@shared/base/text'

export interface Sitter {
  name: string
  /** Its number or its name, or a word for somebody who has none. */
  table?: number | string
  /** Whether `table` is a table. */
  seated?: boolean
}

/** Under the heading "Table", "Table 3" is a 3. */
export function sitterAt(name: string, tableName: string): Sitter {
  const number = /^Table (\d{1,3})$/.exec(tableName)?.[1]
  return { name, table: number ? Number(number) : tableName, seated: true }
}

/** A name from its first letter or digit on, which is where people look for it. */
export function filedUnder({ name }: Sitter): string {
  return /[\p{L}\p{N}].*/u.exec(name)?.[0] ?? name
}

export function alphabetically(sitters: Sitter[]): Sitter[] {
  return sitters.toSorted((a, b) => byAlphabet(filedUnder(a), filedUnder(b)))
}
