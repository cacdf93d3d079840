import { readFileSync } from 'node:fs'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { drawIndex, seedRandom } from '@shared/base/random'
import { cardSeats } from '@shared/decks/card-seats'
import { replayMatchFile } from '@shared/engine/match-file'
import { standingMoves } from '@shared/engine/timeline'
import { findGame } from '@shared/games/registry'
import { strikeOf } from '@shared/games/whose-is-it/facts'
import { whoseIsIt } from '@shared/games/whose-is-it/game'
import { ASK, different, END, guestsOf, REVEAL, Table } from './table'

const column = (...texts) => texts.map((text) => [text])
const ownersIn = (questions) => questions.map(({ owner }) => owner)

describe('a question', () => {
  test.each([
    ['case', 'Crème brûlée', 'CRÈME BRÛLÉE'],
    ['accents', 'Crème brûlée', 'creme brulee'],
    ['strokes', 'Łódź', 'Lodz'],
    ['punctuation', 'Ice-cream!', 'ice cream'],
  ])('never offers two answers that differ only in %s', (_, one, other) => {
    const asked = new Table({ rows: column(one, other, 'Tea', 'Jam', 'Figs') }).askAll()
    expect(asked.find(({ owner }) => owner === 0).suspects.toSorted()).toEqual([0, 2, 3, 4])
  })

  test('has nobody in it who left that label blank', () => {
    const asked = new Table({ rows: column('Tea', '', 'Jam', '-', 'Figs', 'Rye', 'N/A') }).askAll()
    expect(asked.map(({ suspects }) => suspects.toSorted())).toEqual(Array(4).fill([0, 2, 4, 5]))
  })

  test('needs three others who answered differently', () => {
    const asked = new Table({ rows: column('Tea', 'Tea', 'Tea', 'Jam') }).askAll()
    expect(ownersIn(asked)).toEqual([3])
  })

  test('is never of a label or a fact that was struck out', () => {
    const struck = [strikeOf('A'), strikeOf('B', 'card-2')]
    const asked = new Table({ rows: different(4, 2), struck }).askAll()
    expect(asked.map(({ owner, fact }) => [owner, fact]).toSorted()).toEqual([
      [0, 1],
      [1, 1],
      [3, 1],
    ])
  })

  test('offers those who have yet to be featured, while there are enough', () => {
    const asked = new Table({ rows: different(13) }).askAll()
    for (const [index, { suspects }] of asked.entries()) {
      expect(suspects.filter((card) => ownersIn(asked.slice(0, index)).includes(card))).toEqual([])
    }
  })

  test('offers nobody whose answer the room has heard, while there are enough', () => {
    const asked = new Table({ rows: different(8, 2), facts: 16 }).askAll()
    for (const [index, { suspects, fact }] of asked.entries()) {
      const heard = ownersIn(asked.slice(0, index).filter((each) => each.fact === fact))
      const ruledOut = suspects.filter((card) => heard.includes(card))
      expect(ruledOut).toHaveLength(Math.max(0, heard.length - 4))
    }
  })

  test('is about those who are playing before those who are away', () => {
    const asked = new Table({ rows: different(10, 2), seats: 4 }).askAll()
    expect(ownersIn(asked.slice(0, 4)).toSorted()).toEqual([0, 1, 2, 3])
    expect(new Set(ownersIn(asked)).size).toBe(10)
  })

  test('has its owner in each of the four places about as often', () => {
    const places = [0, 0, 0, 0]
    for (let seed = 0; seed < 40; seed += 1) {
      for (const { suspects, owner } of new Table({ seed }).askAll()) {
        places[suspects.indexOf(owner)] += 1
      }
    }
    expect(Math.min(...places)).toBeGreaterThan(75)
  })

  test('is the host’s to choose, whatever was sent', () => {
    const forged = { suspects: [0, 1, 2, 3], owner: 0, fact: 7, seat: 4 }
    const asked = new Table().play({ type: 'ask', question: forged }).question
    expect(asked).toEqual(new Table().play(ASK).question)
  })
})

describe('scoring', () => {
  test('a right answer scores 1, first or last, and a wrong or missing one nothing', () => {
    const table = new Table().play(ASK)
    const [first, wrong, last, silent] = table.others
    const { totals } = table.answer([first], [wrong]).answer([last]).play(REVEAL).state
    expect([first, wrong, last, silent].map((seat) => totals[seat])).toEqual([1, 0, 1, 0])
  })

  test('the last answer of a seat stands', () => {
    const table = new Table().play(ASK)
    const [seat] = table.others
    expect(table.answer([seat]).answer([], [seat]).play(REVEAL).state.totals[seat]).toBe(0)
  })

  test.each([
    [1, 3, 1],
    [1, 2, 1],
    [2, 2, 0],
    [4, 0, 0],
    [0, 0, 0],
  ])(
    'with %i right and %i wrong the owner scores %i, whatever they answer',
    (right, wrong, own) => {
      for (const isTruthful of [true, false]) {
        const table = new Table().play(ASK)
        const { others, question } = table
        table.answer(others.slice(0, right), others.slice(right, right + wrong))
        table.answer(...(isTruthful ? [[question.seat]] : [[], [question.seat]])).play(REVEAL)
        expect(table.state.totals[question.seat]).toBe(own)
        expect(table.view().phase.votes.reduce((sum, votes) => sum + votes)).toBe(right + wrong)
      }
    },
  )

  test('a card is whoever the host says, or nobody', () => {
    const identify = (seat) => [0, 1, 2, 3, 4].map((card) => ({ type: 'identify', card, seat }))
    const fooling = (seat) => new Table().play(...identify(seat), ASK).answer([], [0, 1, 2])
    expect(fooling(4).play(REVEAL).state.totals).toEqual([0, 0, 0, 0, 1])
    expect(fooling(null).play(REVEAL).state.totals).toEqual([0, 0, 0, 0, 0])
  })

  test('a phone answers for its own seat for 20 seconds, and the referee for any after that', () => {
    const table = new Table().play(ASK)
    const move = { type: 'answer', seat: 1, card: table.question.owner }
    const may = (seat, tried = move) => whoseIsIt.mayMove(table.state, seat, tried)
    expect([may(1), may(2), may(1, REVEAL)]).toEqual([true, false, false])
    const timer = whoseIsIt.timer(table.state)
    expect(timer.wait).toBe(20_000)
    table.play(timer.move)
    expect([may(1), whoseIsIt.timer(table.state)]).toEqual([false, null])
    expect(table.play(move).view().answered).toEqual([1])
  })
})

describe('a match', () => {
  test.each([
    ['is ten facts', {}, 10],
    ['is as long as the host says', { facts: 3 }, 3],
    ['ends early if the facts run out', { facts: 30 }, 12],
  ])('%s', (_, options, length) => {
    const table = new Table({ rows: different(4, 3), ...options })
    expect(table.view().length).toBe(length)
    expect(table.askAll()).toHaveLength(length)
  })

  test('does not count a skipped fact, score it or ask it again', () => {
    const table = new Table({ rows: different(4) }).play(ASK)
    const { owner } = table.question
    table.answer(table.others).play({ type: 'skip' })
    expect(table.view()).toMatchObject({ played: 0, length: 3 })
    expect(ownersIn(table.askAll())).not.toContain(owner)
    expect(table.state.totals).toEqual([0, 0, 0, 0])
  })

  test('shows five, and writes a result in which nobody came last', () => {
    const table = new Table({ rows: different(20), seats: 8 })
    table.play(...[...Array(8).keys()].map((card) => ({ type: 'identify', card, seat: null })))
    for (let fact = 1; fact <= 7; fact += 1) {
      table
        .play(ASK)
        .answer([...Array(fact).keys()])
        .play(REVEAL)
    }
    const { leaders } = table.play(END).view().phase
    expect(leaders.map(({ seat, total }) => `${seat}:${total}`).join()).toBe('0:7,1:6,2:5,3:4,4:3')
    expect(table.result.sides.map(({ place }) => place)).toEqual([1, 2, 3, 4, 5, 6, 6, 6])
    expect(table.result.sides.map(({ score }) => score)).toEqual([7, 6, 5, 4, 3, null, null, null])
  })

  test('counts those who are level with the fifth, and names none of them', () => {
    const table = new Table({ rows: different(9) }).play(ASK)
    const { leaders, level } = table.answer(table.others).play(REVEAL, END).view().phase
    expect([leaders.length, level]).toEqual([5, 3])
  })

  test('shows each of those who tie in turn', () => {
    const table = new Table({ rows: different(20), seats: 8 })
    table.play(...[...Array(8).keys()].map((card) => ({ type: 'identify', card, seat: null })))
    const shown = Array.from({ length: 9 }, () => {
      table.play(ASK).answer(table.others).play(REVEAL, { type: 'show-scores' })
      return table.view().phase.leaders.map(({ seat }) => seat)
    })
    expect(shown.map(({ length }) => length)).toEqual(Array(9).fill(5))
    expect(new Set(shown.flat()).size).toBe(8)
  })

  test('in which nobody scored ranks nobody', () => {
    expect(new Table().play(ASK, END).result.kind).toBe('unranked')
  })

  test('undo takes back the referee’s answer, then the question, and never a phone’s answer', () => {
    const table = new Table().play(ASK).answer([0])
    const move = { type: 'answer', seat: 1, card: table.question.owner }
    table.enter({ kind: 'move', move, byPhone: true }).enter({ kind: 'undo' })
    expect(table.view().answered).toEqual([1])
    expect(table.enter({ kind: 'undo' }).view().phase.kind).toBe('ready')
    expect(table.enter({ kind: 'redo' }).view().answered).toEqual([1])
  })

  test('takes latecomers up to a hundred players', () => {
    const table = new Table({ rows: different(100), seats: 99 }).play({ type: 'join', card: 99 })
    expect(() => table.play({ type: 'join' })).toThrow('It seats 100 at most.')
    const { others } = table.play(ASK)
    const { leaders, level } = table.answer(others).play(REVEAL, END).view().phase
    expect([leaders.length, level]).toEqual([5, 94])
  })

  test('cannot begin with nothing to ask', () => {
    const check = (rows, struck) => () => whoseIsIt.quiz.check({ struck }, guestsOf(rows))
    expect(check(column('Tea', 'tea', 'Jam', 'jam'), [])).toThrow('No fact in this deck')
    expect(check(different(4), [strikeOf('A')])).toThrow('Every fact is struck out')
  })

  test('is replayed from its match file with no deck', () => {
    const path = new URL('../../../fixtures/matches/whose-is-it.json', import.meta.url)
    expect(replayMatchFile(JSON.parse(readFileSync(path, 'utf8')), findGame)).toMatchObject({
      finished: true,
      facts: 3,
      totals: [1, 3, 2, 0, 1],
      places: [3, 1, 2, 5, 3],
    })
  })
})

test('random matches feature everybody in turn, give no owner away, and replay', () => {
  const answer = fc.constantFrom('', 'Tea', 'téa', 'Jam', 'Figs', 'Rye', 'Oats')
  const decks = fc.array(fc.tuple(answer, answer, answer), { minLength: 4, maxLength: 9 })
  const property = fc.property(decks, fc.nat(), (rows, seed) => {
    const random = seedRandom(seed)
    const table = new Table({ rows, seed, facts: 30 })
    const viewers = [{ kind: 'referee' }, { kind: 'screen' }]
    viewers.push(...rows.map((_, seat) => ({ kind: 'seat', seat })))
    while (!table.play(ASK).result) {
      const { suspects, owner, fact } = table.question
      for (const seat of rows.keys()) {
        const card = suspects[drawIndex(random, 5)]
        if (card !== undefined) table.play({ type: 'answer', seat, card })
      }
      // Had the same fact been another of the four's, everybody would have been told the same.
      const other = suspects.find((card) => card !== owner)
      const { state } = table
      const guests = state.guests.with(other, state.guests[owner])
      const question = { suspects, owner: other, fact, seat: other }
      const otherwise = { ...state, guests, phase: { ...state.phase, question } }
      for (const viewer of viewers) {
        expect(whoseIsIt.view(otherwise, viewer)).toEqual(table.view(viewer))
      }
      table.play(REVEAL)
    }

    const owners = ownersIn(table.state.revealed)
    const everybody = new Set(owners).size
    expect(new Set(owners.slice(0, everybody)).size).toBe(everybody)
    const players = rows.map((_, seat) => `Player ${seat}`)
    const file = { format: 1, game: whoseIsIt.id, players, options: { facts: 30 } }
    const replayed = replayMatchFile({ ...file, moves: standingMoves(table.timeline) }, findGame)
    expect(replayed).toMatchObject({ totals: table.state.totals, result: table.result })
  })
  fc.assert(property, { seed: 18, numRuns: 25 })
})

test.each([
  ['a name in other letters settles it', ['ZOE', 'Bo'], ['Bo', 'Zoë'], ['1', '0']],
  ['a first name is a guess', ['Priya Shah', 'Bo'], ['Bo', 'Priya'], ['1?', '0']],
  ['so is an initial', ['Sam Lee', 'Sam Orr'], ['Sam O.', 'Sam L'], ['1?', '0?']],
  ['two who fit one player are left open', ['Sam Lee', 'Sam Orr'], ['Sam'], ['null?', 'null?']],
  ['so are two cards of one name', ['Sam', 'Sam'], ['Sam'], ['null?', 'null?']],
  ['a card is nobody once every player has one', ['Bo', 'Cy'], ['Bo'], ['0', 'null']],
  ['but may be a player who has none', ['Bo', 'Robert'], ['Bo', 'Bob'], ['0', 'null?']],
])('whose card: %s', (_, cards, players, expected) => {
  const found = cardSeats(
    cards.map((name) => ({ name, senderId: null })),
    players.map((name, seat) => ({ id: name, name, seat })),
  )
  expect(found.map(({ seat, settled }) => `${seat}${settled ? '' : '?'}`)).toEqual(expected)
})

test('a card is its sender’s, whatever name they put on it', () => {
  const players = [{ id: 'p', name: 'Robert', seat: 3 }]
  expect(cardSeats([{ name: 'Bob', senderId: 'p' }], players)).toEqual([{ seat: 3, settled: true }])
})
