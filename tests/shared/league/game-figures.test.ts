import { expect, test } from 'vitest'
import { gameFigures } from '@shared/league/game-figures'
import { scoreSheet } from '@shared/league/score-sheet'
import { PLAIN_FORM } from '@shared/score-sheets/form'

const PLAYERS = ['Ann', 'Bo', 'Cy'].map((name) => ({ id: name, name }))

/** One a day from 10 March, handed over newest first. */
function figuresOf(sheets, question = {}) {
  const results = sheets.map((sheet, index) => ({
    ...scoreSheet({ game: 'Go', decidedBy: 'highest', ...sheet }),
    ...{ id: `r${index}`, date: `2026-03-${10 + index}`, playedAt: 0 },
  }))
  const asked = { lowestWins: false, categories: [], erased: [], ...question }
  return gameFigures(results.reverse(), PLAYERS, asked)
}
const linesOf = (key, byName) =>
  Object.entries(byName).map(([name, value]) => ({ players: [name], [key]: value }))
const scored = (scores) => ({ lines: linesOf('score', scores) })

test.each([
  [false, { figure: 9, names: ['Ann'], date: '2026-03-10' }],
  [true, { figure: -2, names: ['Cy'], date: '2026-03-11' }],
])('the best score is the right way up, and is held by who set it first', (lowestWins, best) => {
  const sheets = [scored({ Ann: 9, Bo: 0 }), scored({ Bo: 9, Cy: -2 })]
  expect(figuresOf(sheets, { lowestWins })).toMatchObject({
    ...{ plays: 2, players: 3, lastPlayed: '2026-03-11' },
    bestScore: best,
  })
})

test('a category is found by name on each result’s own sheet, and is added up over rounds', () => {
  const [eggs, debts] = [
    { name: 'Eggs', times: 2 },
    { name: 'Debts', times: -1 },
  ]
  const sheet = (categories, cells) => ({
    form: { ...PLAIN_FORM, byRounds: true, categories },
    lines: linesOf('cells', cells),
  })
  const sheets = [
    sheet([eggs, debts], { Ann: Array(2).fill([4, 3]), Bo: [[7, 5]] }),
    sheet([debts, eggs], { Ann: [[9, 1]], Cy: [[2, 6]] }),
    scored({ Ann: 1, Bo: 2 }),
  ]
  expect(figuresOf(sheets, { categories: [eggs, debts, { name: 'New', times: 1 }] })).toMatchObject(
    {
      categories: [
        { name: 'Eggs', figure: 8, names: ['Ann'], fewest: false },
        { name: 'Debts', figure: 2, names: ['Cy'], fewest: true },
      ],
    },
  )
})

test('one lucky win does not lead the best players, and nobody who is erased is among them', () => {
  const sheets = [
    ...Array(3).fill(scored({ Ann: 2, Bo: 1 })),
    ...Array(5).fill(scored({ Ann: 1, Bo: 2 })),
    scored({ Cy: 2, Ann: 1 }),
  ]
  const best = (question) =>
    figuresOf(sheets, question).bestPlayers.map((row) => `${row.name} ${row.wins}/${row.plays}`)
  expect(best()).toEqual(['Bo 5/8', 'Ann 3/9', 'Cy 1/1'])
  expect(best({ erased: ['Bo'] })).toEqual(['Ann 3/9', 'Cy 1/1'])
})

test('a quiz team’s record goes under its name', () => {
  const lines = ['Owls', 'Larks'].map((name, score) => ({ name, score, players: [] }))
  expect(figuresOf([{ lines }])).toMatchObject({ bestScore: { names: ['Larks'] }, bestPlayers: [] })
})
