import { unzipSync, zipSync } from 'fflate'
import { afterEach, expect, test, vi } from 'vitest'
import { read, remarks, told, workbook } from '../readers/reading'

const WIDE = ['Date', 'Game', 'Ada', 'Ben']

/** The workbook with some of its XML replaced, as another program would have written it. */
function rewritten(book, from, to) {
  const parts = Object.entries(unzipSync(book)).map(([path, bytes]) => [
    path,
    Buffer.from(Buffer.from(bytes).toString().replace(from, to)),
  ])
  return Buffer.from(zipSync(Object.fromEntries(parts)))
}

afterEach(() => vi.unstubAllEnvs())

test.each(['Pacific/Kiritimati', 'America/Los_Angeles'])(
  'a date cell is the day that it shows, in %s too',
  async (zone) => {
    const book = await workbook({
      League: [
        WIDE,
        [new Date('2026-03-06T23:59:00Z'), 'Hive', 1, 2],
        [new Date('2026-03-06T00:00:00Z'), 'Azul', 1.234, 987],
        [111, 'Go', 1, 2],
      ],
    })
    const iso = rewritten(book, /<c r="A4"[^>]*><v>111/, '<c r="A4" t="d"><v>2026-03-06T23:00:00')
    vi.stubEnv('TZ', zone)
    expect(told(await read('results', iso))).toEqual([
      '2026-03-06 Azul: Ada 2 (1.234), Ben 1 (987)',
      '2026-03-06 Go: Ada 2 (1), Ben 1 (2)',
      '2026-03-06 Hive: Ada 2 (1), Ben 1 (2)',
    ])
  },
)

test('a formula that failed is a problem on its row, and not an absent player', async () => {
  const book = await workbook({ League: [['Spring'], [], WIDE, ['2026-03-06', 'Azul', 111, 2]] })
  const failed = rewritten(book, /<c r="C4"[^>]*><v>111/, '<c r="C4" t="e"><v>#REF!')
  expect(remarks((await read('results', failed)).problems)).toEqual(['4: “#REF!” is not a number.'])
})

test('a stray cell in a far corner is refused before it fills the memory', async () => {
  const book = await workbook({ League: [WIDE, [111]] })
  const far = rewritten(book, /<row r="2"[^>]*><c r="A2"/, '<row r="1000000"><c r="ZZ1000000"')
  await expect(read('results', far)).rejects.toThrow('far outside its table')
})

test('formulas that give nothing, filled down to Excel’s last row, are not rows', async () => {
  const book = await workbook({ League: [WIDE, ['2026-03-06', 'Azul', 1, 2]] })
  const last = '<row r="1048576"><c r="ZZ1048576" t="str"><f>""</f><v></v></c></row></sheetData>'
  const reading = await read('results', rewritten(book, '</sheetData>', last))
  expect(told(reading)).toEqual(['2026-03-06 Azul: Ada 2 (1), Ben 1 (2)'])
})

test('one long text that thousands of cells share is refused', async () => {
  const rows = Array.from({ length: 4000 }, () => ['Ada'])
  const book = rewritten(await workbook({ Players: rows }), '>Ada<', `>${'a'.repeat(30_000)}<`)
  await expect(read('players', book)).rejects.toThrow('too much data')
})

test('the first sheet with results is read, unless the host chooses another', async () => {
  const book = await workbook({
    Table: [
      ['Name', 'Played', 'Wins'],
      ['Ada', 2, 1],
    ],
    Spring: [WIDE, ['2026-03-06', 'Azul', 1, 2]],
    Autumn: [WIDE, ['2026-10-02', 'Hive', 2, 1]],
  })
  const { layout } = await read('results', book)
  expect(layout).toMatchObject({ sheets: ['Table', 'Spring', 'Autumn'], sheet: 'Spring' })
  expect((await read('results', book, { sheet: 'Autumn' })).results[0].game).toBe('Hive')
  await expect(read('results', book, { sheet: 'Winter' })).rejects.toThrow('“Winter”')
})

test('an apostrophe in a workbook is part of the name', async () => {
  const book = await workbook({ Players: [['name'], ["'=1+1"], ['=2+2']] })
  expect((await read('players', book)).names).toEqual(["'=1+1", '=2+2'])
})
