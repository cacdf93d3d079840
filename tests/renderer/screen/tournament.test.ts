import { expect, test } from 'vitest'
import { sittersOf } from '@renderer/features/tournament/seating'
import { slidesOf } from '@renderer/screen/room/slides'
import { tableSlides } from '@renderer/screen/room/table-slides'
import { bracketSlides } from '@renderer/screen/tournament/slides'
import { nameOn, standingRows } from '@renderer/screen/tournament/standings'
import { factsWith } from './facts'
import { knockout, SINGLE } from './knockouts'
import { withTieBreaks } from '../../shared/tournament/rules'

const partsShown = (count, played) =>
  bracketSlides(knockout(SINGLE, count, { played }), 170).map(({ title }) => title)

test('a part of the bracket that nobody has reached gets no time', () => {
  const halves = ['Rounds 1 to 5, part 1 of 2', 'Rounds 1 to 5, part 2 of 2']
  expect(partsShown(64, 0)).toEqual(halves)
  expect(partsShown(64, 56)).toEqual([...halves, 'The finals'])
})

test('a scene shows the tournament that was chosen, or else each in turn', () => {
  const cup = (id) => {
    const view = knockout(SINGLE, 4)
    return { ...view, id, setup: { ...view.setup, name: `${id} Cup` } }
  }
  const facts = factsWith({ tournament: [cup('Spring'), cup('Autumn')] })
  const shown = (tournamentId) =>
    slidesOf('bracket', facts, 170, { kind: 'scenes', scenes: ['bracket'], tournamentId }).map(
      ({ event }) => event,
    )
  expect(shown('Autumn')).toEqual(['Autumn Cup'])
  for (const chosen of [undefined, 'Put away']) {
    expect(shown(chosen)).toEqual(['Spring Cup', 'Autumn Cup'])
  }
})

test('in a large bracket, parts that have been played out give up their turn', () => {
  expect(partsShown(256, 0)).toHaveLength(8)
  expect(partsShown(256, 248)).toEqual(['The finals'])
})

test('everybody who is still in is told their table, their turn or why they have neither', () => {
  const told = (played) => sittersOf(knockout(SINGLE, 7, { played })).map(({ table }) => table)
  expect(told(0)).toEqual(['Bye', 2, 'Next up', 1, 1, 'Next up', 2])
  expect(told(2)).toEqual([2, 'Waiting', 1, 2, 1])
})

test('somebody whose opponent has left a round finds a walkover, and one who sits it out a bye, among the tables', () => {
  const heat = (id, status, table, pair) => ({
    id,
    status,
    table,
    bracket: 'rounds',
    round: 1,
    seats: pair.map((entrant) => ({ entrant })),
  })
  const view = {
    setup: { format: { kind: 'round-robin', cut: null } },
    round: 1,
    entrants: ['Ann', 'Bo', 'Cy', 'Di', 'Ed'].map((name) => ({ name, withdrawn: name === 'Di' })),
    heats: [heat(0, 'ready', 1, [0, 1]), heat(1, 'walkover', null, [2, 3])],
  }
  const shown = JSON.stringify(tableSlides(factsWith({ tournament: view }), 170)[0])
  expect(shown).toMatch(/Table 1.*Ann.*starts.*Bo.*Bye.*Ed.*Walkover.*Cy/)
  expect(shown).not.toContain('Di')
})

test.each([
  [[1, 2, 3, 4], [], [null, 'Top 2 go on', null, null]],
  [[1, 2, 2, 4], [], [null, null, '2 of these 3 go on', null]],
  [[1, 2, 3, 4], [0], [null, null, 'Top 2 go on', null]],
])('the cut line parts no equals, and passes over leavers: %j', (places, gone, lines) => {
  const rows = standingRows({
    setup: { format: { kind: 'swiss', cut: { size: 2 } }, rules: withTieBreaks() },
    heats: [],
    entrants: places.map((_, at) => ({ name: `Player ${at}`, withdrawn: gone.includes(at) })),
    standings: places.map((place, entrant) => ({ entrant, place, values: [1] })),
  })
  expect(rows.map(({ cut }) => cut)).toEqual(lines)
})

test.each([
  [
    [0, 1],
    ['Ann', 'Bo', 'Top 2 went on', 'Cy'],
  ],
  [
    [0, 2],
    ['Ann (went on)', 'Bo', 'Cy (went on)'],
  ],
])('once %j have gone on, no line runs under anybody who did not', (wentOn, shown) => {
  const rows = standingRows({
    setup: { format: { kind: 'swiss', cut: { size: 2 } }, rules: withTieBreaks() },
    heats: [{ bracket: 'final', seats: wentOn.map((entrant) => ({ entrant })) }],
    entrants: ['Ann', 'Bo', 'Cy'].map((name) => ({ name, withdrawn: false })),
    standings: [0, 1, 2].map((entrant) => ({ entrant, place: entrant + 1, values: [1] })),
  })
  expect(rows.flatMap((row) => (row.cut ? [nameOn(row), row.cut] : nameOn(row)))).toEqual(shown)
})

test('the standings of a round robin have no column for opponents’ strength', () => {
  const [row] = standingRows({
    setup: {
      format: { kind: 'round-robin', cut: null },
      rules: withTieBreaks('opponents-strength', 'total-score'),
    },
    heats: [],
    entrants: [{ name: 'Ann' }],
    standings: [{ entrant: 0, place: 1, values: [1, 7] }],
  })
  expect(row.values).toEqual(['1', '7'])
})

test('each group has a heading, and a cut line of its own', () => {
  const names = ['Ann', 'Bo', 'Cy', 'Di']
  const rows = standingRows({
    setup: { format: { kind: 'round-robin', groups: 2, cut: { size: 2 } }, rules: withTieBreaks() },
    heats: [],
    entrants: names.map((name) => ({ name })),
    standings: [1, 2, 1, 1].map((place, entrant) => ({
      entrant,
      place,
      group: entrant >> 1,
      values: [],
    })),
  })
  expect(rows.flatMap(({ heading, name, cut }) => [heading, name, cut]).filter(Boolean)).toEqual([
    ...['Group A', 'Ann', 'Top 1 goes on', 'Bo'],
    ...['Group B', 'Cy', 'Di', '1 of these 2 goes on'],
  ])
})
