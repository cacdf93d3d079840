const SLICE_BYTES = 1e6

const TAG = String.raw`(?:\w+:)?`
const EMPTY_CELL = String.raw`<${TAG}c(?:\s[^<>]*)?(?:/>|></${TAG}c>)`
/** A formula that gives "", as one does that was filled down ahead of the scores. */
const EMPTY_FORMULA =
  String.raw`<${TAG}c\s[^<>]*\bt="str"[^<>]*(?<!/)><${TAG}f\b[^<>]*>(?:[^<]*</${TAG}f>)?` +
  String.raw`<${TAG}v(?:\s*/>|></${TAG}v>)</${TAG}c>`
const BLANK_CELL = new RegExp(`${EMPTY_CELL}|${EMPTY_FORMULA}`, 'g')
const BLANK_ROW = new RegExp(String.raw`<${TAG}row(?:\s[^<>]*)?(?:/>|>\s*</${TAG}row>)`, 'g')

/**
 * A sheet's XML, read as Latin-1, without the cells and rows that only carry formatting. Those can
 * run to Excel's last row. Every other cell has its address, so none moves.
 */
export function withoutBlanks(sheet: Buffer): string {
  const kept: string[] = []
  for (let start = 0; start < sheet.length;) {
    const rowEnd = sheet.indexOf('row>', start + SLICE_BYTES)
    const end = rowEnd < 0 ? sheet.length : rowEnd + 'row>'.length
    kept.push(sheet.toString('latin1', start, end).replace(BLANK_CELL, '').replace(BLANK_ROW, ''))
    start = end
  }
  return kept.join('')
}
