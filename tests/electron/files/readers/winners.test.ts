import { describe, expect, test } from 'vitest'
import { evening, remarks } from './reading'

describe('the sheet’s winner decides', () => {
  test.each([
    ['Ada,Ben,Cy,Winner', 'Go,9,9,7,Ben'],
    ['Won by,Ada,Ben,Cy', 'Go,BEN,9,9,7'],
    ['Ada,Ben,Cy,Sieger', 'Go,9,9,7,Ben (tie-break)'],
    ['Ada,Ben,Cy,🏆', 'Go,9,9,7,Ben'],
    ['Ada,Ben,Cy,Result', 'Go,9,9,7,Ben'],
    ['Ada,Ben,Cy,Tie-break winner', 'Go,9,9,7,Ben'],
    ['Ada,Ben,Cy,Winner(s)', 'Go,9,9,7,B'],
    ['P1,Score 1,P2,Score 2,P3,Score 3,Winner', 'Go,Ada,9,Ben,9,Cy,7,Ben'],
    ['P1,Score 1,P2,Score 2,P3,Score 3,Winner', 'Go,Ada,9,Ben,9,Cy,7,Player 2'],
    ['P1,Score 1,P2,Score 2,P3,Score 3,Winner', 'Go,Ada,9,Ben,9,Cy,7,2'],
    ['P1,P1 score,P1 win,P2,P2 score,P2 win,P3,P3 score,P3 win', 'Go,Ada,9,0,Ben,9,1,Cy,7,0'],
    ['Player,Score,Winner', 'Go,Ada,9,Ben / Go,Ben,9,Ben / Go,Cy,7,Ben'],
    ['Player,Score,Winner', 'Go,Ada,9,Ben / ,Ben,9, / ,Cy,7,'],
    ['Player,Score,Winner', 'Go,Ada,9, / Go,Ben,9,Ben / Go,Cy,7,'],
    ['Player,Score,Winner', 'Go,Ada,9, / Go,Ben,9,🏆 / Go,Cy,7,'],
    ['Player,Score,Winner?', 'Go,Ada,9,FALSE / Go,Ben,9,TRUE / Go,Cy,7,FALSE'],
  ])('a tie is broken under %s by %s', async (headings, rows) => {
    const { said } = await evening(`Game,${headings}`, rows)
    expect(said).toEqual(['Go: Ada 2 (9), Ben 1 (9), Cy 3 (7)'])
  })

  test.each([
    ['Ada,Ben,Cy,Winner', 'Hearts,26,80,101,Ada', undefined],
    ['Ada,Ben,Cy,Winner', 'Hearts,26,80,101,Ada', 'highest'],
    ['P1,Score 1,P2,Score 2,P3,Score 3,Winner', 'Hearts,Ada,26,Ben,80,Cy,101,Ada', undefined],
    ['Player,Score,Won', 'Hearts,Ada,26,x / Hearts,Ben,80, / Hearts,Cy,101,', undefined],
  ])(
    'a winner with the lowest score ranks the rest upwards: %s',
    async (headings, rows, numbers) => {
      expect(await evening(`Game,${headings}`, rows, { numbers })).toMatchObject({
        said: ['Hearts: Ada 1 (26), Ben 2 (80), Cy 3 (101)'],
        results: [{ lowestWins: true }],
      })
    },
  )

  test.each([
    ['9,9,7,Ada & Ben', 'Ada 1 (9), Ben 1 (9), Cy 3 (7)'],
    ['9,9,7,"Ben, Ada"', 'Ada 1 (9), Ben 1 (9), Cy 3 (7)'],
    ['9,9,7,Tie', 'Ada 1 (9), Ben 1 (9), Cy 3 (7)'],
    ['3,3,7,Tie', 'Ada 1 (3), Ben 1 (3), Cy 3 (7)'],
    ['9,9,,Ada and Ben', 'Ada 1 (9), Ben 1 (9)'],
    ['9,9,,Draw', 'Ada 1 (9), Ben 1 (9)'],
    ['9,8,7,Ben', 'Ada 2 (9), Ben 1 (8), Cy 3 (7)'],
    ['9,8,7,?', 'Ada 1 (9), Ben 2 (8), Cy 3 (7)'],
    ['x,x,x,Cy', 'Ada 2, Ben 2, Cy 1'],
  ])('%s gives %s', async (row, expected) => {
    expect((await evening('Game,Ada,Ben,Cy,Winner', `Go,${row}`)).said).toEqual([`Go: ${expected}`])
  })

  test.each([
    ['Ada Li,Ben Ruiz,Winner', 'Go,9,9,Ben', 'Ada Li 2 (9), Ben Ruiz 1 (9)'],
    ['Ada Li,Ben Ruiz,Winner', 'Go,9,9,B.R.', 'Ada Li 2 (9), Ben Ruiz 1 (9)'],
    ['White,Black,Winner', 'Go,Ada,Ben,Black', 'Ada 2, Ben 1'],
    ['Player 1,Player 2,Winner', 'Go,Ada,Ben,Ben', 'Ada 2, Ben 1'],
    ['Player,Team,Winner', 'Go,A,Red,Red / Go,B,Red, / Go,C,Blue,', 'A+B 1, C 2'],
    ['Player,Team,Winner', 'Go,A,Red,B / Go,B,Red, / Go,C,Blue,', 'A+B 1, C 2'],
    ['Won,Ben,Winner', 'Go,9,9,Won', 'Won 1 (9), Ben 2 (9)'],
    ['Victor,Ben,Winner', 'Go,8,9,9', 'Victor 2 (8), Ben 1 (9)'],
  ])('%s over %s gives %s', async (headings, rows, expected) => {
    expect((await evening(`Game,${headings}`, rows)).said).toEqual([`Go: ${expected}`])
  })

  test('rows that name different winners are different matches', async () => {
    const { said } = await evening('Game,Player,Winner', 'Go,A,B / Go,B,B / Go,C,C / Go,D,C')
    expect(said).toEqual(['Go: A 2, B 1', 'Go: C 1, D 2'])
  })

  test.each([
    'Go,A,61,A / Go,B,48, / Go,C,90,C / Go,D,50,',
    'Go,A,61,x / Go,B,48, / Go,C,90,x / Go,D,72,',
  ])('the two winners of %s may be of two tables', async (rows) => {
    const { problems } = await evening('Game,Player,Score,Winner', rows)
    expect(remarks(problems)).toEqual([expect.stringContaining('one match or several')])
  })

  test('a match with no winner follows the other matches of its game', async () => {
    const rows = 'Hearts,26,80,101,Ada / Hearts,90,10,50, / Azul,1,2,3,'
    expect((await evening('Game,Ada,Ben,Cy,Winner', rows)).said.slice(1)).toEqual([
      'Hearts: Ada 3 (90), Ben 1 (10), Cy 2 (50)',
      'Azul: Ada 3 (1), Ben 2 (2), Cy 1 (3)',
    ])
  })

  test.each([
    ['Go,9,7,Dee', '2: The winner is “Dee”, but the players are Sam Li and Sam Wu.'],
    ['Go,9,7,Sw', '2: The winner is “Sw”'],
    ['Go,9,7,Sam', '2: The winner is “Sam”'],
    ['Go,3,7,Sam Li / Go,5,9,', '3: No winner is given, and elsewhere the lowest score wins Go.'],
  ])('%s is a problem', async (rows, problem) => {
    const { problems } = await evening('Game,Sam Li,Sam Wu,Winner', rows)
    expect(remarks(problems)).toEqual([expect.stringContaining(problem)])
  })
})

describe('a co-operative game', () => {
  test.each([
    ['Player,Won', 'Go,A,Won / Go,B,Won / Go,A,Lost / Go,B,Lost'],
    ['Player,Result', 'Go,A,W / Go,B,W / Go,A,L / Go,B,L'],
    ['Player,Won', 'Go,A,1 / Go,B,1 / Go,A,0 / Go,B,0'],
    ['Player,Outcome', 'Go,A,Victory / Go,B,Victory / Go,A,Defeat / Go,B,Defeat'],
    ['Player,Winner', 'Go,A,Everyone / Go,B,Everyone / Go,A,The game / Go,B,The game'],
    ['Player,Winner', 'Go,A,Everyone / Go,B,Everyone / Go,A,The board / Go,B,The board'],
    ['Player,Won,Type', 'Go,A,Won,Co-op / ,B,, / Go,A,Lost,Co-op / ,B,,'],
    ['A,B', 'Go,Won,Won / Go,Lost,Lost'],
    ['A,B,Result', 'Go,x,x,Won / Go,x,x,Lost'],
    ['A,B,Winner', 'Go,x,x,A & B / Go,x,x,Nobody'],
    ['Player 1,Player 2,Winner', 'Go,A,B,All / Go,A,B,Go'],
    ['Player 1,Player 2,Result,Co-op?', 'Go,A,B,Won,yes / Go,A,B,Lost,yes'],
    ['Player 1,Result 1,Player 2,Result 2', 'Go,A,Won,B,Won / Go,A,Lost,B,Lost'],
  ])('is won and lost together under %s: %s', async (headings, rows) => {
    expect(await evening(`Game,${headings}`, rows)).toMatchObject({
      said: ['Go: A+B won', 'Go: A+B lost'],
      results: [{ kind: 'co-operative' }, { kind: 'co-operative' }],
      skipped: [],
    })
  })

  test.each([
    ['Player,Score,Won', 'Go,A,17,no / Go,B,17,no / Go,C,17,no', ['A+B+C lost (17)']],
    ['Player,Score,Won', 'Go,A,3,lost / Go,B,4,lost', ['A+B lost (7)']],
    ['A,B,Result', 'Go,25,25,Won', ['A+B won (25)']],
    ['P1,P2,P3,Result', 'Go,A,B,C,Lost', ['A+B+C lost']],
  ])('%s over %s is one', async (headings, rows, expected) => {
    const { said } = await evening(`Game,${headings}`, rows)
    expect(said).toEqual(expected.map((each) => `Go: ${each}`))
  })

  test.each([
    ['a draw', 'Go,A,,Draw / Go,B,,Draw', 'A 1, B 1'],
    ['a tie in a contest', 'Go,A,2,y / Go,B,1,n / Go,A,9,y / Go,B,9,y', 'A 1 (9), B 1 (9)'],
    ['a row of unticked boxes', 'Go,A,2,FALSE / Go,B,1,FALSE', 'A 1 (2), B 2 (1)'],
  ])('%s is not one', async (_, rows, expected) => {
    expect((await evening('Game,Player,Score,Won', rows)).said.at(-1)).toBe(`Go: ${expected}`)
  })

  test.each([
    ['Player,Score,Won', 'Go,A,9,yes / Go,B,9,yes', 'won'],
    ['Player,Score,Won', 'Go,A,9,no / Go,B,9,no', 'lost'],
    ['A,B,Winner', 'Go,9,9,Both', 'won'],
  ])('%s over %s may be a tie, so the host is asked', async (headings, rows, outcome) => {
    const read = (choices) => evening(`Game,${headings}`, rows, choices)
    expect((await read()).layout.questions).toEqual([{ about: 'tie', game: 'Go' }])
    const [together, tied] = [await read({ coOperative: ['go'] }), await read({ tied: ['Go'] })]
    expect([...together.said, ...tied.said]).toEqual([
      `Go: A+B ${outcome} (9)`,
      'Go: A 1 (9), B 1 (9)',
    ])
    expect([...together.layout.questions, ...tied.layout.questions]).toEqual([])
  })

  test('a pair that has both won and lost together is not asked about', async () => {
    const rows = 'Go,A,9,yes / Go,B,9,yes / Go,A,4,no / Go,B,4,no'
    expect(await evening('Game,Player,Score,Won', rows)).toMatchObject({
      said: ['Go: A+B won (9)', 'Go: A+B lost (4)'],
      layout: { questions: [] },
    })
  })

  test('with no outcome it is left out, and is no shared win', async () => {
    const { skipped } = await evening('Game,A,B,Co-op', 'Go,20,20,yes')
    expect(remarks(skipped)).toEqual([expect.stringContaining('whether it won')])
  })

  test.each([
    ['A,B,Result', 'Go,3,5,Lost', 'A+B lost (8)', 'A 2 (3), B 1 (5)'],
    ['Player 1,Player 2,Result', 'Go,A,B,Won', 'A+B won', 'A 1, B 2'],
  ])('%s over %s may be one, so the host is asked', async (headings, row, group, first) => {
    const read = (outcome) => evening(`Game,${headings}`, row, { outcome })
    expect((await read()).layout.questions).toEqual([
      { about: 'outcome', line: 2, header: 'Result' },
    ])
    expect((await read('group')).said).toEqual([`Go: ${group}`])
    expect((await read('first')).said).toEqual([`Go: ${first}`])
  })

  test.each([
    ['Me,Jo,Result', 'Go,5,3,Won / Go,1,3,Lost / Go,4,2,Won / Go,4,4,Lost', 'Me 2 (4), Jo 1 (4)'],
    ['Player,Score,Opponent,Opponent score,Result', 'Go,A,4,B,4,Won', 'A 1 (4), B 2 (4)'],
  ])('one person’s diary, under %s, needs no question', async (headings, rows, last) => {
    expect((await evening(`Game,${headings}`, rows)).said.at(-1)).toBe(`Go: ${last}`)
  })
})

describe('a column that is not read may show that the lowest score wins', () => {
  const WON_LOW = 'Skat,26,80,101,Ada / Skat,90,31,70,Ben'

  test.each([
    ['Loser', 'Skat,26,80,101,Cy', 'highest'],
    ['Who took it', WON_LOW, 'lowest'],
  ])('under %s the import stops until the host says', async (heading, rows, end) => {
    const headings = `Game,Ada,Ben,Cy,${heading}`
    expect(remarks((await evening(headings, rows)).problems)).toEqual([
      expect.stringContaining(`2: “${heading}” names whoever has the ${end} score at Skat`),
    ])
    const { said } = await evening(headings, rows, { numbers: 'lowest' })
    expect(said[0]).toBe('Skat: Ada 1 (26), Ben 2 (80), Cy 3 (101)')
  })

  test.each([
    ['Loser', 'Azul,26,80,101,Ada'],
    ['Dealer', WON_LOW],
    ['Picked by', 'Azul,26,80,101,Ada / Go,90,31,70,Ben'],
    ['Picked by', 'Azul,26,80,101,Ada / Azul,90,31,70,Cy'],
  ])('%s over %s shows nothing of the kind', async (heading, rows) => {
    expect((await evening(`Game,Ada,Ben,Cy,${heading}`, rows)).said[0]).toContain('Cy 1 (101)')
  })
})
