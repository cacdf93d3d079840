import { describe, expect, test } from 'vitest'
import { evening, read, remarks, results, told, workbook } from './reading'

/** Whatever order a layout names its players in. */
const sorted = (said) => said.map((line) => line.split(/[:,] /).sort().join('; '))
const faultsOf = ({ problems, layout }) => [...remarks(problems), ...layout.questions]

async function expectAsLongForm([headings, rows], long) {
  const [reading, expected] = [await evening(headings, rows), await evening(...long)]
  expect(faultsOf(reading)).toEqual([])
  expect(expected.said).not.toEqual([])
  expect(sorted(reading.said)).toEqual(sorted(expected.said))
}

describe('each layout gives the results of its long form', () => {
  test.each([
    ['1st,2nd,3rd', 'Ada,Ben,Cy'],
    ['Third,Second,First', 'Cy,Ben,Ada'],
    ['Winner,Runner-up,3rd place,4th place', 'Ada,Ben,Cy,'],
    ['🥇,🥈,🥉', 'Ada,Ben,Cy'],
    ['1. Platz,2. Platz,3. Platz', 'Ada,Ben,Cy'],
    ['1er,2e,3ème', 'Ada,Ben,Cy'],
    ['Erster,Zweiter,Letzter', 'Ada,Ben,Cy'],
    ['1st - 5 pts,2nd - 3 pts,Wooden spoon', 'Ada,Ben,Cy'],
    ['1st,2nd,3rd,4th,5th', 'Ada,DNF: Cy,Ben,x,DNF'],
    ['Place 1,Place 2,Place 3,DNF', 'Ada,Ben,,Cy'],
    ['1st,2nd,3rd', 'Ada,Cy (DNF),Ben'],
    ['Finishing order', '"Ada, Ben and Cy"'],
    ['Ranking', '1. Ada 2. Ben 3. Cy'],
    ['Result', 'Ada > Ben > Cy'],
    ['Players', '"Cy (3rd), Ada (1st), Ben (2nd)"'],
    ['Players,Places', '"Cy, Ada, Ben","3, 1, 2"'],
    ['Players,Winner,Loser', 'Cy; Ben; Ada,Ada,Cy'],
    ['Ada,Ben,Cy', '1st,2nd,DQ'],
    ['Player,Place', 'Cy,forfeit / ,Ada,1 / ,Ben,2'],
  ])('places, under %s: %s', (headings, row) =>
    expectAsLongForm(
      [`Game,${headings}`, `Go,${row}`],
      ['Game,Player,Place', 'Go,Ada,1 / Go,Ben,2 / Go,Cy,3'],
    ),
  )

  test.each([
    ['1st,2nd,3rd', 'Ada,Ben & Cy,'],
    ['1st,2nd,3rd', 'Ada,Ben,=Cy'],
    ['1st,2nd,3rd', 'Ada,Ben (tie),Cy (tie)'],
    ['Finishing order', '"Ada, Ben = Cy"'],
    ['Finishing order', '"1st Ada, 2nd Ben, 2nd Cy"'],
    ['Winner,Losers', 'Ada,"Ben, Cy"'],
    ['Who lost?,Who won?,Your name', 'Ben and Cy,Ada,Dee'],
    ['Players,Winner', '"Cy, Ada & Ben",Ada'],
    ['Who played,Won by', 'Cy/Ada/Ben,Ada'],
    ['Players', '"Cy, Ada*, Ben"'],
  ])('a shared second place, under %s: %s', (headings, row) =>
    expectAsLongForm(
      [`Game,${headings}`, `Go,${row}`],
      ['Game,Player,Place', 'Go,Ada,1 / Go,Ben,2 / Go,Cy,2'],
    ),
  )

  test.each([
    ['Players', '"Ada 61, Ben 48"'],
    ['Players', '"Ada (61), Ben (48)"'],
    ['Scores', 'Ada: 61; Ben: 48'],
    ['Result', 'Ben 48 Ada 61'],
    ['Players', '"Ada - 34+27, Ben - 48 pts"'],
    ['Players,Scores', '"Ben, Ada","48, 61"'],
    ['Result', 'Ada beat Ben 61-48'],
    ['Match', 'Ben - Ada (48:61)'],
    ['Player,VP,Coins,Total', 'Ada,30,31,61 / ,Ben,40,8,48'],
    ['Player,Points,Bonus,Penalty,Grand total', 'Ada,50,12,1,61 / ,Ben,60,,12,48'],
    ['Player,Score,Previous,Total', 'Ada,61,10,71 / ,Ben,48,90,138'],
    ['Match,Score', 'Ada vs Ben,61:48'],
    ['Home,Score,Away', 'Ben,48-61,Ada'],
    ['Player,Opponent,Result', 'Ada,Ben,61 – 48'],
    ['Player 1,Player 2', 'Ben 48,Ada 61'],
    ['Player 1,Player 2,Score,Winner', 'Ben,Ada,61-48,Ada'],
    ['Home,Away,Score,Result', 'Ben,Ada,61-48,Lost'],
    ['Loser,Winner,Score', 'Ben,Ada,61-48'],
    ['Winner,Loser,Loser score,Winner score', 'Ada,Ben,48,61'],
    ['1st,Score,2nd,Score', 'Ada,61,Ben,48'],
    ['1st,2nd', 'Ada (61),Ben (48)'],
    ['Ada,Ben', '34 + 27,6x8'],
    ['Player,Score', 'Ada,=70-9 / ,Ben,50-2'],
    ['Player,Birds,Eggs', 'Ada,40,21 / ,Ben,48,'],
  ])('scores, under %s: %s', (headings, row) =>
    expectAsLongForm(
      [`Game,${headings}`, `Go,${row}`],
      ['Game,Player,Score', 'Go,Ada,61 / Go,Ben,48'],
    ),
  )

  test.each([
    ['White,Black,Result', 'Ada,Ben,1-0 / Cy,Ada,1/2-1/2 / Ben,Cy,0-1'],
    ['White,Black,Result', 'Ada,Ben,1-0 / Cy,BYE,1-0 / Cy,Ada,0.5-0.5 / Ben,Cy,0-1'],
    ['Result', 'Ada vs Ben 1-0 / Cy ½-½ Ada / Ben 0-1 Cy'],
    ['White,Black,Result', 'Ada (1500),Ben (980),1-0 / Cy,Ada (1510),½-½ / Ben (975),Cy,0-1'],
    ['Black,White,Score', 'Ben,Ada,1:0 / Ada,Cy,½-½ / Cy,Ben,0–1 (forfeit)'],
    ['Player 1,Result,Player 2', 'Ada,+/-,Ben / Cy,"0,5 - 0,5",Ada / Ben,0 - 1,Cy'],
  ])('chess, under %s', (...sheet) =>
    expectAsLongForm(sheet, [
      'Table,Player,Score',
      '1,Ada,1 / 1,Ben,0 / 2,Cy,0.5 / 2,Ada,0.5 / 3,Ben,0 / 3,Cy,1',
    ]),
  )

  test.each([
    ['Winners,Losers', 'Ada & Ben,"Cy, Di"'],
    ['Players,Winner', 'Cy + Di vs Ada + Ben,Ada'],
    ['Winner 1,Winner 2,Loser 1,Loser 2', 'Ada,Ben,Cy,Di'],
    ['Result', 'Ada & Ben beat Cy & Di'],
  ])('teams, under %s', (...sheet) =>
    expectAsLongForm(sheet, ['Player,Team,Place', 'Ada,x,1 / Ben,x,1 / Cy,y,2 / Di,y,2']),
  )

  test.each([
    ['Winners,Losers', 'Hanabi,"Ada, Ben", / Hanabi,The game,Ada & Ben'],
    ['Players,Result', 'Hanabi,"Ada, Ben",Won / Hanabi,"Ada, Ben",Lost'],
  ])('a co-operative game, under %s', (headings, rows) =>
    expectAsLongForm(
      [`Game,${headings}`, rows],
      ['Game,Player,Won', 'Hanabi,Ada,Won / Hanabi,Ben,Won / Hanabi,Ada,Lost / Hanabi,Ben,Lost'],
    ),
  )
})

test.each([
  ['Winner,Loser,Draw?', 'Ada,Ben,yes', 'Ada 1, Ben 1'],
  ['Winner,Loser', '"Lee, Jo","Li, Ada"', 'Lee, Jo 1, Li, Ada 2'],
  ['Players,Winner', '"Sam, Sam (2), Guest 1",Sam (2)', 'Sam 2, Sam (2) 1, Guest 1 2'],
  ['First,Last,Points,Loser', 'Jo,Li,2,Al / Al,Wu,1,Al', 'Jo Li 1 (2), Al Wu 2 (1)'],
  ['Results', '"Ada=6, Ben=DNF, Cy=9"', 'Ada 2 (6), Ben 3, Cy 1 (9)'],
  ['Player,Score,DQ?', 'Ada,90,x / Ben,5,', 'Ada 2 (90), Ben 1 (5)'],
  ['Player,Score,Place', 'Ada,90,DNF / Ben,5, / Cy,,DNF', 'Ada 2 (90), Ben 1 (5), Cy 2'],
])('%s over %s is %s', async (headings, rows, expected) => {
  expect((await evening(headings, rows)).said).toEqual([`League game: ${expected}`])
})

test.each([
  ['Finishing order', '"Ada, Ben & Cy"', '2: The last names of “Ada, Ben & Cy” may have tied.'],
  ['1st,2nd', 'Ada,Ben / Ada,ada', '3: Ada is in this match twice.'],
  ['Players,Scores', '"A, B, C","6, 4"', '2: “6, 4” is not one score for each of the 3 sides.'],
  ['Players,Winner,Second', '"A, B",A,Cy', '2: “Cy” has a place, but the players are A and B.'],
  ['Players,Result', 'A; B; C,Won / D; E; F,Lost', '3: This row and the one above may be two'],
  ['Home,Away,Score', 'A,B,3-1 / A,B,2026-02-03', 'may have turned a result into a date'],
  ['White,Black,Result,Winner', 'A,B,1-0,B', '2: “1-0” does not agree with the winner.'],
  ['Player,Opponent,Result', 'A,B,3-2 / B,A,2-3', '3: This may be the match on line 2'],
  ['Player,Opponent,Colour,Result', 'A,B,Black,0-1', '2: “0-1” may start with White’s score'],
  ['Player,Score', 'A,3-2 / B,2-3 / C,1 / D,4 / E,5', '2: “3-2” could be a sum or'],
  ['Player,Score', 'A,6-3-26 / B,2', '2: “6-3-26” is not a number.'],
  ['Player,Cards,Penalty', 'A,30,5 / B,20,', '2: “Penalty” may be taken off or multiplied.'],
  ['Category,Ada,Ben', 'Birds,3,2 / Eggs,4,5 / Bonus cards,1,2', 'may be the parts of one match'],
])('%s over %s is a problem', async (headings, rows, problem) => {
  expect(remarks((await evening(headings, rows)).problems)[0]).toContain(problem)
})

test.each([
  ['Players', '"Ben, Ada"'],
  ['1,2', 'Ben,Ada'],
  ['Player 1,Player 2', 'Ben,Ada'],
])('bare names under %s are in finishing order only if the host says so', async (...sheet) => {
  expect(faultsOf(await evening(...sheet))).toEqual([
    { about: 'inOrder', line: 2, names: 'Ben and Ada' },
  ])
  expect((await evening(...sheet, { inOrder: true })).said).toEqual(['League game: Ben 1, Ada 2'])
})

test.each([
  'Date,Game,Ada,Ben\n#,Go,9,4\n#,Go,3,8\n,Wins,1,1\n,Games played,2,2\nBest,,9,8',
  'Date,Ada,Ben\n#,9,4\n#,2,8\n,11,12\n,5.5,6',
  'Game,Ada,Ben\nGo,9,4\nGo,3,8\nOverall,12,12\nRank,1,1',
  'Date,Game,1st,2nd\n#,Go,Ada,Ben\n#,Go,Ben,Ada\nTotal,,2,2',
])('the rows that sum up two matches are none: %j', async (text) => {
  const reading = await read('results', text.replaceAll('#', '2026-03-06'), { date: '2026-03-06' })
  expect(told(reading)).toHaveLength(2)
})

test.each([
  ['Game,1st,2nd,Tail\nGo,Ada,Ben,Cy', '“Tail” is not read. If it names players'],
  ['Game,Player,Score,Total\nGo,Ada,3,40\nGo,Ben,2,50', 'from “Score”, and not from “Total”'],
  ['Player,1,2,Total\nAda,5,3,8\nBen,3,4,7', '“1” and “2” are read as the parts of one match'],
])('the host is told what was assumed of %j', async (text, doubt) => {
  const { layout } = await read('results', text, { date: '2026-03-06' })
  expect(layout.doubts).toEqual([expect.stringContaining(doubt)])
})

test('a count under a place that is seldom filled does not hide its names', async () => {
  const reading = await results('Date,1st,2nd,3rd', '2026-03-06,Ada,Ben,Cy', 'Total,1,1,1')
  expect(told(reading)).toEqual(['2026-03-06 League game: Ada 1, Ben 2, Cy 3'])
})

test('a row that may be a game’s is not passed over without a word', async () => {
  const { skipped } = await results('Date,Game,Ada,Ben', '2026-03-06,Go,9,4', ',High Score,3,8')
  expect(remarks(skipped)).toEqual(['3: “High Score” seems to sum up other rows.'])
})

describe('a sheet with no header', () => {
  test.each([
    '2026-03-06,Go,Ada,61\n2026-03-06,Go,Ben,48',
    '6 March 2026;Go;1;Ada;61;1\n6 March 2026;Go;1;Ben;48;2',
    'Go,2026-03-06,Ada,61,Ben,48',
    '2026-03-06,Go,Ada,Ben,61-48',
    '2026-03-06,Go,"Ada 61, Ben 48"',
    '2026-03-06\tGo\tAda 61\tBen 48',
    '2026-03-06,Go,"Ada, Ben","61, 48",Ada',
  ])('is read where its cells make it plain, and the host is told: %j', async (text) => {
    const reading = await results(text)
    expect(told(reading)).toEqual(['2026-03-06 Go: Ada 1 (61), Ben 2 (48)'])
    expect(reading.layout.doubts).toEqual([expect.stringContaining('no header')])
  })

  test.each([
    'Ada,5,3,8\nBen,3,5,8',
    '2026-03-06,Catan,9,7,4',
    '2026-03-06,Ada,Go,61\n2026-03-06,Ben,Go,48',
    '2026-03-06,Catan,Ada,Ben,Cy',
  ])('is refused or asked about where they do not: %j', async (text) => {
    expect(faultsOf(await results(text))).not.toEqual([])
  })
})

describe('categories', () => {
  const figuresIn = ({ results: [{ form, sides }] }) => [
    form?.categories.map(({ name, times }) => `${name} ${times}`).join(),
    ...sides.map(({ score, cells, rounds }) => [score, cells ?? rounds]),
  ]

  test.each([
    ['Birds,Eggs,Total,Elo', '30,4,34,1500', '20,,20,1400'],
    ['Total,Birds,Eggs', '34,30,2+2', '20,20,'],
    ['Birds,Eggs,Suma', '30,4,34', '20,,20'],
    ['Birds,Eggs', '30,4', '20,'],
  ])('under %s are kept with their sum', async (headings, ada, ben) => {
    expect(figuresIn(await evening(`Player,${headings}`, `Ada,${ada} / Ben,${ben}`))).toEqual([
      'Birds 1,Eggs 1',
      [34, [[30, 4]]],
      [20, [[20, null]]],
    ])
  })

  test('are multiplied as the library says, where that makes them add up', async () => {
    const rows = 'No Thanks,Ada,30,4,26 / No Thanks,Ben,20,1,19'
    expect(figuresIn(await evening('Game,Player,Cards,Chips,Total', rows))[0]).toBe(
      'Cards 1,Chips -1',
    )
  })

  test('that are numbered are rounds', async () => {
    const reading = await evening('Player,R1,R2,Total', 'Ada,3,4,7 / Ben,1,2,3')
    expect(figuresIn(reading)).toEqual(['', [7, [3, 4]], [3, [1, 2]]])
  })

  test('that do not add up leave the total to count, and the host is told', async () => {
    const reading = await evening('Player,Birds,Eggs,Total', 'Ada,30,4,19 / Ben,20,1,21')
    expect(figuresIn(reading)).toEqual([undefined, [19, undefined], [21, undefined]])
    expect(reading.layout.doubts).toEqual([expect.stringMatching(/do not add up .* line 2/)])
  })

  test('are not made of whatever numbers stand beside places', async () => {
    const { said } = await evening('Player,Place,Kills,Deaths', 'Ada,1,30,4 / Ben,2,20,19')
    expect(said).toEqual(['League game: Ada 1, Ben 2'])
  })
})

describe('players down and evenings across', () => {
  const pointsIn = (reading) => {
    expect([faultsOf(reading), reading.results]).toEqual([[], []])
    return reading.adjustments.map(({ date, player, points }) => `${date} ${player} ${points}`)
  }
  const POINTS = ['2025-12-25 Ada 5', '2025-12-25 Ben 3', '2026-01-01 Ben 2.5']

  test.each([
    ['Player,2025-12-25,2026-01-01,Total\nAda,5,,5\nBen,3,2.5,5.5\nTotal,8,2.5,10.5', {}],
    ['Winter\n\n;25.12.2025;01.01.2026;08.01.2026\nAda;5;-;0\nBen;3;2,5;0', {}],
    ['Rank,Name,25 Dec,1 Jan,Played,Wins\n2,Ada,5,,1,1\n1,Ben,3,2½,2,1', { year: 2025 }],
    ['Name,Week 1,Wk 2\nAda,4+1,\nBen,3,2.5\nAttendance,2,1', { date: '2025-12-25' }],
    ['Name,Week 1 (25/12/25),Week 2 (1/1/26)\nAda,5,\nBen,3,2.5', { dates: 'dmy' }],
    ['Name,Azul 2025-12-25,Go 2026-01-01,Total (1 Jan)\nAda,5,,5\nBen,3,2.5,5.5\nBest,5,2.5,', {}],
    [
      'Name,Week 1 Place,Week 1 Points,Week 2 (place),Week 2 (points)\nAda,1,5,,\nBen,2,3,1,2.5',
      { date: '2025-12-25' },
    ],
    ['Name,Round 1,Round 2\nAda,5,\nBen,3,2.5', { date: '2025-12-25', evenings: 'points' }],
  ])('%j is league points', async (text, choices) => {
    expect(pointsIn(await read('results', text, choices))).toEqual(POINTS)
  })

  test('the preview keeps each example beside its own player', async () => {
    const { layout } = await results('Player,2026-03-06', 'Ada,', 'Ben,5')
    expect(layout.columns[1].examples).toEqual(['–', '5'])
  })

  test('places under each evening are a match', async () => {
    const reading = await results('Player,2026-03-06 (place)', 'Ada,2', 'Ben,1')
    expect(told(reading)).toEqual(['2026-03-06 League game: Ada 2, Ben 1'])
  })

  test('a workbook’s evenings may be date cells, and its sheet of matches comes first', async () => {
    const Table = [
      ['Player', new Date('2025-12-25'), new Date('2026-01-01')],
      ['Ada', 5, ''],
      ['Ben', 3, 2.5],
    ]
    const Games = [
      ['Date', 'Ada', 'Ben'],
      ['2025-12-25', 7, 8],
    ]
    expect(pointsIn(await read('results', await workbook({ Table })))).toEqual(POINTS)
    expect((await read('results', await workbook({ Table, Games }))).layout.sheet).toBe('Games')
  })

  test.each([
    ['5', '3', { evenings: 'scores' }, 'League game: Ada 1 (5), Ben 2 (3)'],
    ['5', '3', { game: 'Hearts' }, 'Hearts: Ada 2 (5), Ben 1 (3)'],
    ['2nd', '1st', {}, 'League game: Ada 2, Ben 1'],
  ])('%s and %s are a match with %j', async (ada, ben, choices, expected) => {
    const reading = await read('results', `Player,2026-03-06\nAda,${ada}\nBen,${ben}`, choices)
    expect([told(reading), reading.adjustments]).toEqual([[`2026-03-06 ${expected}`], []])
  })

  test.each([
    ['Ada,5,3,8\nBen,3,x,3', '3: “x” is not a number.'],
    ['Ada,5,3,8\nADA,3,1,4', '3: Ada is also on line 2.'],
    ['Ada,5,8,8\nBen,3,9,9', '2: Ada has a total of 8, but evenings that add up to 13. They look'],
  ])('%j is a problem on its own line', async (rows, problem) => {
    const { problems } = await results('Player,2026-03-06,2026-03-13,Total', rows)
    expect(remarks(problems)).toEqual([expect.stringContaining(problem)])
  })

  test('a total that is not the sum, and a column that is no evening, are pointed out', async () => {
    const { layout } = await results('Player,2026-03-06,Bonus,Total', 'Ada,5,1,6')
    expect(layout.doubts).toEqual([
      expect.stringContaining('Ada has a total of 6'),
      expect.stringContaining('“Bonus” are not read'),
    ])
  })
})
