import * as fc from 'fast-check'
import { unzipSync, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { Refusal } from '@shared/base/refusal'
import { MAX_ROWS, rowChecker } from '../../../../electron/files/sheets/limits'
import { HEADER, read, workbook } from '../readers/reading'

const raw = (text) => Buffer.from(text, 'latin1')

/** An archive of one part that unpacks to `size` bytes, and says that it has `declared`. */
function packed(size, declared) {
  const zip = Buffer.from(zipSync({ 'xl/workbook.xml': Buffer.alloc(size) }, { level: 1 }))
  zip.writeUInt32LE(declared, zip.lastIndexOf('PK\x01\x02') + 24)
  return zip
}

test.each([
  ['an empty file', '', 'it is empty'],
  ['a file of blanks', '\ufeff \r\n,,,\n', 'it is empty'],
  ['a picture', raw('\x89PNG\r\n\x1a\n'), 'it is a picture'],
  ['a PDF', '%PDF-1.7', 'it is a PDF'],
  ['an old workbook', raw('\xd0\xcf\x11\xe0\xa1\xb1'), 'old .xls'],
  ['a web page', '<!DOCTYPE html><table>', 'a web page'],
  ['a program', raw('\x7fELF\x02\x01\x01\0\0\0\0\0'), 'neither text nor a workbook'],
  ['UTF-16 with no byte-order mark', Buffer.from('name\nAda', 'utf16le'), 'neither text nor'],
  ['another archive', zipSync({ 'content.xml': raw('x') }), 'not an xlsx'],
  ['a zip bomb', packed(30e6, 30e6), 'unpacks to too much'],
  ['a zip bomb that lies about its size', packed(30e6, 100), 'damaged'],
  ['broken JSON', '[{"name": "Ada"', 'JSON is broken'],
  ['JSON nested without end', `[{"name":${'['.repeat(2e4)}${']'.repeat(2e4)}}]`, 'too deeply'],
  ['JSON of another kind', '{"moves": []}', 'neither a list of rows nor'],
  ['an unclosed quote', 'name\n"A\nB"\n"Ben\nCy\n', 'line 4 is never closed'],
  ['a quote closed by a later one', 'name,x\n"Ben,1\nCy,"2"\n', 'line 2 is never closed'],
  ['a file over 50 MB', new Uint8Array(50_000_001), 'larger than 50 MB'],
  ['a row too many', `name\n${'A\n'.repeat(MAX_ROWS + 1)}`, 'more than 500,000 rows'],
  ['a line of more commas than a sheet has columns', ','.repeat(20_000), 'more than 2,000 columns'],
  ['millions of blank lines', `name${'\n'.repeat(3e6)}Ada`, 'more than 500,000 rows'],
  ['a cell as long as a book', `name\n${'a'.repeat(100_001)}`, 'line 2 has more than 100,000'],
  ['JSON nested without end, and cut short', `[{"name":${'['.repeat(200)}`, 'too deeply'],
  ['millions of JSON objects', `[${'{},'.repeat(4e6)}{}]`, 'too much data'],
  ['thousands of columns', 'a,'.repeat(2001), 'more than 2,000 columns'],
])('%s is refused, with its name and the cause', async (_, content, cause) => {
  const refusal = await read('players', content).catch((error) => error)
  expect(refusal).toBeInstanceOf(Refusal)
  expect(refusal.message).toContain('league.csv')
  expect(refusal.message).toContain(cause)
})

test('too many rows are refused before the file is parsed', async () => {
  const text = `name\n"open"and"shut,"\n${'A\n'.repeat(MAX_ROWS + 1)}"never closed`
  await expect(read('players', text)).rejects.toThrow('more than 500,000 rows')
})

test('brackets in a JSON text are not nesting', async () => {
  const rows = [{ name: 'Ada', note: `\\"${'['.repeat(200)}` }]
  expect((await read('players', rows)).names).toEqual(['Ada'])
})

test('blanks as far as a spreadsheet’s last column are passed over', async () => {
  const blanks = ','.repeat(16_383)
  expect((await read('players', `name${blanks}\nAda${blanks}\n${blanks}`)).names).toEqual(['Ada'])
})

test('rows that are each within the limits are refused once they add up to too many cells', () => {
  const [check, row] = [rowChecker('league.json'), { line: 1, cells: Array(2000).fill(0) }]
  for (let count = 0; count < 15_000; count++) check(row)
  expect(() => check(row)).toThrow('too much data')
})

test('a workbook that is cut short is refused', async () => {
  const whole = await workbook({ Players: [['name'], ['Ada']] })
  await expect(read('players', whole.subarray(0, -200))).rejects.toThrow('is damaged')
})

test.each([
  ['a letter has changed', (zip) => zip.write('E', zip.indexOf('Ada'))],
  ['the name of a part has changed', (zip) => zip.write('x', zip.lastIndexOf('sharedStrings'))],
  ['a part is not counted', (zip) => (zip[zip.lastIndexOf('PK\x05\x06') + 8] -= 1)],
  ['the list of parts ends early', (zip) => zip.write('x', zip.lastIndexOf('PK\x01\x02'))],
])('a workbook in which %s is refused', async (_, damage) => {
  const parts = unzipSync(await workbook({ Players: [['name'], ['Ada']] }))
  const zip = Buffer.from(zipSync(parts, { level: 0 }))
  expect((await read('players', zip)).names).toEqual(['Ada'])
  damage(zip)
  await expect(read('players', zip)).rejects.toThrow('is damaged')
})

test('a zipped sheet in which a letter has changed is refused', async () => {
  const zip = Buffer.from(zipSync({ 'form.csv': raw('name\nAda') }, { level: 0 }))
  zip.write('E', zip.indexOf('Ada'))
  await expect(read('players', zip)).rejects.toThrow('is damaged')
})

test('any text gives a reading or a refusal, and never a crash', async () => {
  const cell = fc.constantFrom(
    ...[
      '',
      '"',
      '1',
      '2',
      '1.234',
      'Ada',
      'Ben',
      'Total',
      '2026-03-06',
      '03/04/26',
      'won',
      'x@y.org',
    ],
    ...['points', 'teams', 'co-operative', '1e999', '__proto__', '\t', ';', '|'],
  )
  const header = fc.constantFrom('', HEADER, `${HEADER},kind,team,outcome`, 'date,game,Ada,Ben')
  const rows = fc.array(fc.array(cell, { maxLength: 9 }), { maxLength: 8 })
  const what = fc.constantFrom('players', 'results')
  await fc.assert(
    fc.asyncProperty(what, header, rows, async (what, header, rows) => {
      const outcome = await read(what, [header, ...rows].join('\n')).catch((error) => error)
      if (!(outcome instanceof Refusal)) expect(outcome).toHaveProperty('layout')
    }),
    { seed: 4, numRuns: 500 },
  )
})
