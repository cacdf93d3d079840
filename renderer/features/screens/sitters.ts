import { byAlphabet } from '@shared/base/text'

export interface Sitter {
  name: string
  /** Its number or its name, or a word for somebody who has none. */
  table?: number | string
  /** Whether `table` is a table's name. */
  seated?: boolean
}

/** A name from its first letter or digit on, which is where people look for it. */
export function filedUnder({ name }: Sitter): string {
  return /[\p{L}\p{N}].*/u.exec(name)?.[0] ?? name
}

export function alphabetically(sitters: Sitter[]): Sitter[] {
  return sitters.toSorted((a, b) => byAlphabet(filedUnder(a), filedUnder(b)))
}
