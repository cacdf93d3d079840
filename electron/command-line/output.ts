import { fstatSync } from 'node:fs'

const BYTE_ORDER_MARK = Buffer.from('\ufeff')

/** Excel needs the byte-order mark in a file, but a script would take it for part of a heading. */
export function print(bytes: Uint8Array): void {
  const hasMark = BYTE_ORDER_MARK.equals(bytes.subarray(0, BYTE_ORDER_MARK.length))
  const isUnwanted = hasMark && !fstatSync(process.stdout.fd).isFile()
  process.stdout.write(isUnwanted ? bytes.subarray(BYTE_ORDER_MARK.length) : bytes)
}
