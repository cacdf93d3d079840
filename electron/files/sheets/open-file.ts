import { Refusal } from '@shared/base/refusal'
import { at } from '@shared/base/seats'
import type { Grid } from './grid'
import { parseJson } from './json-text'
import { checkSize, refuseFile } from './limits'
import { textOf } from './text'
import { textGrid } from './text-grid'
import { workbookGrids } from './workbook-grids'
import { unzip, zipEntries } from './zip'

export interface GivenFile {
  name: string
  bytes: Uint8Array
}

export type Contents = { format: 'grids'; grids: Grid[] } | { format: 'json'; json: unknown }

const SAVE_AGAIN = 'Save the sheet as xlsx or CSV.'

/** By how the file starts, read as Latin-1. */
const OTHER_FORMATS: [RegExp, string][] = [
  [
    /^\xd0\xcf.\xe0\xa1\xb1/,
    'it is an old .xls file, or has a password. Save it as xlsx without one.',
  ],
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP)/s, `it is a picture. ${SAVE_AGAIN}`],
  [/^%PDF-/, `it is a PDF. ${SAVE_AGAIN}`],
  [/^\{\\rtf/, 'it is formatted text. Save it as plain text, or paste the names.'],
  [/^SQLite format 3/, 'it is a database. If it is a backup, restore it instead.'],
]
const CODE_FENCE = /^```\w*$/gm
const MARKUP = /^\s*<(?:\?xml|!doctype|html|table|svg)\b/i
const JSON_START = /^\s*(?:\{\s*["}]|\[\s*[{"]|\[\s*\]\s*$)/

/** Tells what a file is by what it holds, and reads it. May `refuse`. */
export async function openFile({ name, bytes }: GivenFile): Promise<Contents> {
  checkSize(name, bytes.length)
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  const start = buffer.toString('latin1', 0, 16)
  for (const [pattern, cause] of OTHER_FORMATS) if (pattern.test(start)) refuseFile(name, cause)
  const plain = start.startsWith('PK\x03\x04') ? zippedCsv(name, buffer) : buffer
  if (!plain) return filled(name, await workbookGrids(name, buffer))

  const text = textOf(plain)?.replace(CODE_FENCE, '')
  if (text === undefined) refuseFile(name, `it is neither text nor a workbook. ${SAVE_AGAIN}`)
  if (MARKUP.test(text)) refuseFile(name, `it is a web page or XML. ${SAVE_AGAIN}`)
  if (JSON_START.test(text) || (/\.json$/i.test(name) && /^\s*[[{/]/.test(text))) {
    return { format: 'json', json: parseJson(name, text) }
  }
  return filled(name, [textGrid(name, text)])
}

/** Google Forms hands over its responses as a zip that holds one CSV. */
function zippedCsv(name: string, zip: Buffer): Buffer | null {
  try {
    const [only, ...others] = zipEntries(zip).filter(({ path }) => !/^__MACOSX|\/$/.test(path))
    if (!only || others.length > 0 || !/\.[ct]sv$/i.test(only.path)) return null
    checkSize(name, only.size)
    return at(unzip(zip, [only]), 0)
  } catch (error) {
    if (error instanceof Refusal) throw error
    refuseFile(name, 'the workbook or zip is damaged. Save or download it again.')
  }
}

function filled(name: string, all: Grid[]): Contents {
  const grids = all.filter(({ rows }) => rows.length > 0)
  if (grids.length === 0) refuseFile(name, 'it is empty.')
  return { format: 'grids', grids }
}
