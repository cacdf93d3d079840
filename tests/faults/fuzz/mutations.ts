import { unzipSync, zipSync } from 'fflate'
import { anyEdge, EDGE_NUMBERS, EDGE_TEXTS, jsonText } from './edges'

const times = (luck, change, start) =>
  Array.from({ length: luck.pick([1, 1, 1, 2, 4]) }).reduce((value) => change(value), start)

function changedList(list, luck) {
  const [at, other] = [luck.below(list.length), luck.pick(list)]
  return luck.pick([
    () => list.toSpliced(at, 1),
    () => list.toSpliced(at, 0, other),
    () => list.with(at, other),
    () => list.slice(0, at),
    () => luck.shuffle(list),
  ])()
}

/** A copy in which something, at any depth, is lost, repeated, moved or replaced. */
export function mutatedValue(value, luck) {
  function change(part) {
    if (typeof part === 'number' && !luck.oneIn(4)) {
      return luck.pick([part + 1, part - 1, luck.below(8), luck.pick(EDGE_NUMBERS)])
    }
    if (typeof part === 'boolean' && !luck.oneIn(4)) return !part
    const keys = typeof part === 'object' && part !== null ? Object.keys(part) : []
    if (keys.length === 0 || luck.oneIn(20)) return anyEdge(luck)
    const key = luck.pick(keys)
    if (Array.isArray(part)) {
      return luck.oneIn(4) ? changedList(part, luck) : part.with(Number(key), change(part[key]))
    }
    if (luck.oneIn(20)) return { ...part, [luck.pick(EDGE_TEXTS)]: anyEdge(luck) }
    return { ...part, [key]: luck.oneIn(8) ? undefined : change(part[key]) }
  }
  return times(luck, change, value)
}

export const mutatedJson = (bytes, luck) =>
  Buffer.from(jsonText(mutatedValue(JSON.parse(bytes), luck)))

/** As a bad disk or a broken download leaves a file, or with a size field made enormous. */
export function mutatedBytes(original, luck) {
  function change(bytes) {
    if (bytes.length === 0) return bytes
    const at = luck.below(bytes.length)
    const end = Math.min(bytes.length, at + luck.pick([1, 2, 4, 64]))
    const flip = () => Buffer.from(bytes).fill(bytes[at] ^ (1 << luck.below(8)), at, at + 1)
    return luck.pick([
      flip,
      flip,
      flip,
      () => Buffer.from(bytes).fill(luck.pick([0, 0x7f, 0xff]), at, end),
      () => Buffer.concat([bytes.subarray(0, at), bytes.subarray(end)]),
      () => Buffer.concat([bytes.subarray(0, end), bytes.subarray(at)]),
      () => bytes.subarray(0, at),
    ])()
  }
  return times(luck, change, Buffer.from(original))
}

/** Changes the rows or cells of comma-separated text, and may save it with another separator. */
export function mutatedSheet(bytes, luck) {
  function change(rows) {
    if (rows.length === 0) return rows
    if (luck.oneIn(4)) return changedList(rows, luck)
    const at = luck.below(rows.length)
    const row = rows[at].length > 0 ? rows[at] : ['']
    if (luck.oneIn(6)) return rows.with(at, changedList(row, luck))
    const column = luck.below(row.length)
    const cell = luck.pick(
      luck.pick([EDGE_TEXTS, EDGE_NUMBERS, rows.map((each) => each[column] ?? '')]),
    )
    return rows.with(at, row.with(column, cell))
  }
  const lines = String(bytes).split(/\r?\n/)
  const rows = lines.map((line) => line.split(','))
  const separator = luck.pick([',', ',', '\t', ';'])
  const text = times(luck, change, rows).map((row) => row.join(separator))
  return Buffer.from(text.join('\n'), luck.pick(['utf8', 'utf8', 'utf8', 'latin1', 'utf16le']))
}

function mutatedXml(bytes, luck) {
  function change(xml) {
    const pattern = luck.pick([/(?<==")[^"]*/g, /(?<=>)[^<]+/g, /\d+/g, /<[^>]*>/g])
    const matches = [...xml.matchAll(pattern)]
    if (matches.length === 0) return xml
    const { index, 0: text } = luck.pick(matches)
    const others = [luck.pick(matches)[0], '', text + text, 'XFD1048576', '<a>'.repeat(20_000)]
    const replacement = luck.pick(luck.pick([EDGE_NUMBERS, EDGE_TEXTS, others]))
    return xml.slice(0, index) + replacement + xml.slice(index + text.length)
  }
  return Buffer.from(times(luck, change, String(bytes)))
}

/** A sound archive, with one of its files changed, lost, or grown to a thousand times its room. */
export function mutatedArchive(bytes, luck) {
  const files = unzipSync(bytes)
  const paths = Object.keys(files)
  const main = paths.filter((path) => /sheet\d\.xml$|Strings|\.json$|\.csv$/.test(path))
  const path = luck.pick(luck.oneIn(3) ? paths : main)
  const mutate = { json: mutatedJson, csv: mutatedSheet, jpg: mutatedBytes }[path.split('.').pop()]
  if (luck.oneIn(20)) delete files[path]
  else if (luck.oneIn(60)) files[path] = Buffer.alloc(16e6, ' ')
  else files[path] = (mutate ?? mutatedXml)(Buffer.from(files[path]), luck)
  return Buffer.from(zipSync(files, { level: 1, mtime: '2026-03-06' }))
}
