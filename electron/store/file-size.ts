import { statSync } from 'node:fs'

const LARGE_BYTES = 4e6

/** -1 if there is no such file. */
export function sizeOf(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.size ?? -1
}

/** Whether going through the whole of a database would keep anybody waiting. */
export function isLarge(file: string): boolean {
  return sizeOf(file) > LARGE_BYTES
}
