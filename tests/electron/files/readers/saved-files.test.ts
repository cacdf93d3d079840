import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { HEADER, read, remarks, results, told, workbook } from './reading'

const ROWS = [
  '2026-03-06,Azul,2,Zoë,40.5,1',
  '2026-03-06,Azul,2,O’Neil,-3,2',
  '2026-03-06,Azul,10,Ada,20,2',
  '2026-03-06,Azul,10,Ben,31,1',
  '2026-03-20,Hive,1,Ada,7,1',
  '2026-03-20,Hive,1,Zoë,7,1',
]
const CLEAN = [HEADER, ...ROWS].join('\n')
const EXPECTED = [
  '2026-03-06 Azul: Zoë 1 (40.5), O’Neil 2 (-3)',
  '2026-03-06 Azul: Ada 2 (20), Ben 1 (31)',
  '2026-03-20 Hive: Ada 1 (7), Zoë 1 (7)',
]
const eachRow = (change) => CLEAN.replace(/.+/g, (line) => change(line.split(',')))
const dated = (spell) => CLEAN.replace(/2026-03-(\d\d)/g, (_, day) => spell(day))

test.each([
  ['nothing odd', CLEAN],
  ['a byte-order mark', `\ufeff${CLEAN}`],
  ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['UTF-16, big end first', Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(CLEAN.replace('’', '\x92'), 'latin1')],
  ['mixed line ends', CLEAN.replace('\n', '\r\n').replace('1\n', '1\r')],
  ['semicolons and decimal commas', CLEAN.replaceAll(',', ';').replace('.', ',')],
  ['a sep= line', `sep=;\n${CLEAN.replaceAll(',', ';')}`],
  ['a chat’s code fence', `\`\`\`csv\n${CLEAN}\n\`\`\``],
  ['a stray full stop', CLEAN.replace('Azul,10,Ben', 'AZUL.,10,Ben')],
  ['tabs', CLEAN.replaceAll(',', '\t')],
  ['quotes after spaces', eachRow((cells) => `"${cells.join('", "')}"`)],
  [
    'a Markdown table',
    eachRow((cells) => `| ${cells.join(' | ')} |`).replace('\n', '\n|---|---|\n'),
  ],
  ['columns in reverse', eachRow((cells) => cells.reverse().join())],
  ['empty columns at each side', eachRow((cells) => `,${cells.join()},,`)],
  ['non-breaking spaces', eachRow((cells) => cells.join('\u00a0,'))],
  ['other headings', CLEAN.replace(HEADER, 'Played on,Game Title,Table #,Player_Name,Pts,Rank')],
  ['a board game’s headings', CLEAN.replace(HEADER, 'Date,Board game,Board,Player,Score,Place')],
  ['a title and details', `Spring league, 2026\nDate:,6 April 2026\n\n${CLEAN}`],
  ['blank rows', CLEAN.replaceAll('\n', '\n,,,\n \n')],
  ['a repeated header', CLEAN.replace('\n2026-03-20', `\n${HEADER}\n2026-03-20`)],
  ['a total under the dates', `${CLEAN}\nTotal,,,,102.5,8`],
  ['a total under the names', `${CLEAN}\n,,,Total,102.5,`],
  ['a total with no label', `${CLEAN}\n,,,,102.5,`],
  ['a subtotal', CLEAN.replace('-3,2', '-3,2\n2026-03-06,Azul,2,Total,37.5,')],
  [
    'merged cells',
    CLEAN.replace(/^(.*,)(.*,.*,.*)\n\1/gm, '$1$2\n,,,').replace('2026-03-06,Azul,10', ',,10'),
  ],
  ['ordinal places and a real minus', CLEAN.replace(/,1$/gm, ',1st').replace('-3,2', '−3,T2')],
  ['days first', dated((day) => `${day}/03/2026`)],
  ['months first', dated((day) => `3/${day}/26 7:00 PM`)],
  ['month names', dated((day) => `"Friday, March ${day}, 2026"`)],
  ['serial numbers', dated((day) => 46081 + Number(day))],
])('a file with %s gives the same results', async (_, content) => {
  const reading = await read('results', content)
  expect(told(reading)).toEqual(EXPECTED)
  expect(reading).toMatchObject({ names: ['Zoë', 'O’Neil', 'Ada', 'Ben'], skipped: [] })
})

test('a format is told by the content, whatever the file is called', async () => {
  const book = await workbook({ League: CLEAN.split('\n').map((line) => line.split(',')) })
  expect(told(await read('results', book, {}, 'league.csv'))).toEqual(EXPECTED)
  expect(told(await read('results', CLEAN, {}, 'league.xlsx'))).toEqual(EXPECTED)
})

test('with a table column, the order of the rows changes nothing', async () => {
  const sorted = (lines) => lines.map((line) => line.split(/[:,] /).sort())
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(ROWS, { minLength: ROWS.length }), async (rows) => {
      expect(sorted(told(await results(HEADER, ...rows)))).toEqual(sorted(EXPECTED))
    }),
    { seed: 4, numRuns: 50 },
  )
})

test('lines are counted as an editor counts them', async () => {
  const { problems } = await results(
    'Spring\r\n',
    `${HEADER},notes`,
    '2026-03-06,Azul,1,Ada,1,,"two\r\nlines"',
    '2026-03-06,Azul,1,Ben,abc',
    '31/02/2026,Azul,1,Cy,3',
    '2026-03-06,Azul,2,,3',
    '2026-03-06,Azul,3,Dee,3,0',
  )
  expect(remarks(problems)).toEqual([
    '6: “abc” is not a number.',
    expect.stringContaining('7: “31/02/2026” is not a day in the calendar.'),
    '8: A name cannot be empty.',
    expect.stringContaining('9: “0” is not a place.'),
  ])
})

describe('days and months', () => {
  const file = (...dates) =>
    ['date,game,Ada,Ben', ...dates.map((date) => `${date},Go,1,2`)].join('\n')
  const datesOf = (reading) => reading.results.map(({ date }) => date)

  test('if every date reads both ways, nothing is read until the host says which', async () => {
    const text = file('03/03/2026', '03/04/2026')
    const asking = await read('results', text)
    expect(asking.results).toEqual([])
    expect(asking.layout.unclearDate).toEqual({
      line: 3,
      text: '03/04/2026',
      dmy: '2026-04-03',
      mdy: '2026-03-04',
    })
    expect(datesOf(await read('results', text, { dates: 'mdy' }))).toEqual([
      '2026-03-03',
      '2026-03-04',
    ])
  })

  test('one date that reads only one way settles the rest', async () => {
    expect(datesOf(await results(file('03/04/2026', '04/13/2026')))).toEqual([
      '2026-03-04',
      '2026-04-13',
    ])
  })

  test('a date that is the same both ways needs no question', async () => {
    expect(datesOf(await results(file('03/03/2026')))).toEqual(['2026-03-03'])
  })

  test('a file that mixes the two orders has a problem', async () => {
    const { problems } = await results(file('13/04/2026', '04/20/2026', '27/04/2026'))
    expect(remarks(problems)).toEqual([expect.stringMatching(/^3: .*day first.*on line 2/)])
  })
})
