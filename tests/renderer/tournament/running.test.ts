import { expect, test } from 'vitest'
import {
  awaitedText,
  noteOn,
  unmetWishes,
  whereabouts,
} from '../../../renderer/features/tournament/running/heat-wording'
import {
  entrantsCalled,
  notBegun,
} from '../../../renderer/features/tournament/running/order-of-play'

const entrant = (name, ...players) => ({
  name,
  players: (players.length > 0 ? players : [name]).map((player) => ({ id: player, name: player })),
  withdrawn: name === 'Femi',
})
const ENTRANTS = [
  ...['Ben', 'Benedikta', 'Chen', 'Zoë', 'Eli', 'Femi'].map((name) => entrant(name)),
  entrant('Owls', 'Gus', 'Hana'),
]

function heat(status, seated, changes = {}) {
  const seats = seated.map((number) => ({ entrant: number, gone: number === 5, place: null }))
  const plain = {
    bracket: 'rounds',
    round: 2,
    table: null,
    turn: null,
    resultId: null,
    rematches: [],
  }
  return { ...plain, title: 'Heat', roundTitle: 'Round 2', status, seats, ...changes }
}

function view(heats, rounds = 3) {
  const setup = { game: 'domino', format: { kind: 'swiss', rounds } }
  return { setup, step: 'playing', round: 2, entrants: ENTRANTS, heats, placings: [] }
}

test.each([
  ['ben', [0]],
  ['be', [0, 1]],
  [' ZOE ', [3]],
  ['han', [6]],
  ['nobody', []],
])('searching for “%s” finds entrants %j', (typed, found) => {
  expect(entrantsCalled(ENTRANTS, typed)).toEqual(found)
})

test.each([
  [heat('bye', [0]), 'Bye for Ben: no game this round.'],
  [heat('walkover', [5, 2]), 'Walkover for Chen: Femi dropped out.'],
  [heat('ready', [0, 2], { rematches: [[0, 2]] }), 'Rematch: they have met before.'],
  [heat('ready', [0, 2, 4], { rematches: [[0, 4]] }), 'Rematch: Ben and Eli.'],
  [
    heat('tied', [0, 2], { tie: { among: [0, 2], places: 1 } }),
    'Ben and Chen tied, and 1 goes on.',
  ],
  [heat('unneeded', [0, 2]), 'Void. It counts for nobody unless it is given another result.'],
  [heat('ready', [0, 2]), ''],
])('a heat says what its seats do not (%#)', (one, note) => {
  expect(noteOn(view([one]), one)).toBe(note)
})

test('everyone is told where to be, and a latecomer whether any round is left', () => {
  const heats = [
    heat('ready', [0, 1], { table: 4, tableName: 'Window' }),
    heat('ready', [2, 3], { turn: 1 }),
    heat('bye', [4]),
  ]
  expect(whereabouts(view(heats))).toEqual([
    ...['Window: Heat', 'Window: Heat', '1st in the queue: Heat', '1st in the queue: Heat'],
    ...['Round 2: bye', 'Dropped out', 'Plays in round 3'],
  ])
  expect(whereabouts(view(heats, 2)).at(-1)).toBe('No round left to play')
})

test('seats are offered for a swap, a bye’s too, until any heat of their round begins', () => {
  const heats = [heat('ready', [0, 1]), heat('bye', [4])]
  expect(notBegun(heats)).toEqual(heats)
  expect(notBegun([...heats, heat('playing', [2, 3], { resultId: 'match' })])).toEqual([])
})

test('a heat that is held up says for whom, and where they are', () => {
  const heldBy = [
    { name: 'Ben', tableId: 3 },
    { name: 'Eli', tableId: null },
    { name: 'Chen', tableId: 3 },
  ]
  expect(awaitedText({ heldBy }, { 3: 'Window' })).toBe(
    'Ben and Chen (at Window) and Eli (not here)',
  )
})

test('a heat says which wishes it goes against', () => {
  const one = heat('ready', [0, 6], { table: 2 })
  const wishes = {
    pins: { Ben: 3, Gus: 2 },
    apart: [
      ['Ben', 'Hana'],
      ['Ben', 'Chen'],
    ],
  }
  expect(unmetWishes(view([one]), one, wishes, { 3: 'Window' })).toEqual([
    'Ben and Hana could not be kept apart.',
    'Ben is pinned to Window, but plays here.',
  ])
})
