import { describe, expect, test } from 'vitest'
import { awardsOf } from '@shared/league/awards'
import { evening, sheet } from './evening'

function given(night) {
  const awards = awardsOf(night).map(({ kind, names, figure }) => [
    kind,
    `${names.join(' ')} ${figure}`,
  ])
  return Object.fromEntries(awards)
}

const beats = (winner, loser) => sheet({ [winner]: 2, [loser]: 1 })
const withFeats = (scored, ...feats) => ({
  ...scored,
  feats: feats.map(([playerId, kind, count]) => ({ playerId, kind, count })),
})

test('no award is given without data', () => {
  expect(given(evening())).toEqual({})
  expect(given(evening(sheet({ 'Ann+Bob': 1 }, 'group-won')))).toEqual({})
  expect(given(evening(beats('Ann', 'Bob')))).toEqual({ wins: 'Ann 1' })
})

test('everyone level on the figure shares the award, team-mates too', () => {
  expect(given(evening(beats('Cy+Ann', 'Bob'), beats('Di', 'Bob'))).wins).toBe('Ann Cy Di 1')
})

test('a streak is ended by a loss, and not by a co-operative game or a game sat out', () => {
  const [won, lost] = [beats('Ann', 'Bob'), beats('Bob', 'Ann')]
  const night = evening(won, lost, won, sheet({ Ann: 0 }, 'group-lost'), beats('Cy', 'Bob'), won)
  expect(given(night)).toEqual({ wins: 'Ann 3', streak: 'Ann 2' })
  expect(given({ ...night, results: night.results.toReversed() })).toEqual(given(night))
})

test('challenges and fines add up over the evening, and only fines are unflattering', () => {
  const night = evening(
    withFeats(beats('Ann', 'Bob'), ['Ann', 'won-challenge', 4], ['Bob', 'won-challenge', 3]),
    withFeats(beats('Bob', 'Ann'), ['Bob', 'won-challenge', 2], ['Ann', 'fined', 1]),
  )
  expect(given(night)).toMatchObject({ challenges: 'Bob 5', fines: 'Ann 1' })
  expect(awardsOf(night).filter(({ unflattering }) => unflattering)).toMatchObject([
    { kind: 'fines' },
  ])
})

test('an abandoned match earns nothing', () => {
  const abandoned = { ...withFeats(beats('Ann', 'Bob'), ['Ann', 'fined', 1]), kind: 'unranked' }
  expect(given(evening(abandoned))).toEqual({})
})

test('the biggest climb is upward', () => {
  const moves = (Ann, Bob) =>
    Object.entries({ Ann, Bob }).map(([playerId, moved]) => ({ playerId, moved }))
  const night = evening(beats('Ann', 'Bob'))
  expect(given({ ...night, moves: moves(2, -5) }).climb).toBe('Ann 2')
  expect(given({ ...night, moves: moves(null, -1) }).climb).toBeUndefined()
})

describe('the best comeback', () => {
  test.each([
    [
      'is measured from the leader, on running totals',
      { Ann: [1, 1, 20], Bob: [5, 0, 0], Cy: [4, 6, 0] },
      'highest',
      'Ann 8',
    ],
    [
      'is not for a loser, however far they came',
      { Ann: [30, 1], Bob: [0, 30] },
      'highest',
      undefined,
    ],
    ['runs the other way where the lowest wins', { Ann: [9, 1], Bob: [2, 20] }, 'lowest', 'Ann 7'],
    [
      'is not for leading all the way on low scores',
      { Ann: [1, 1], Bob: [9, 9] },
      'lowest',
      undefined,
    ],
    ['goes to a whole team', { 'Ann+Bob': [0, 9], 'Cy+Di': [4, 0] }, 'highest', 'Ann Bob 4'],
    ['may end in a shared first place', { Ann: [0, 5], Bob: [5, 0] }, 'highest', 'Ann 5'],
    [
      'leaves out the rounds before a latecomer sat down',
      { Ann: [null, 20], Bob: [9, 1] },
      'highest',
      undefined,
    ],
    ['has no absent player for a leader', { Ann: [5, 1], Bob: [null, 9] }, 'lowest', undefined],
    ['has no dust in its figure', { Ann: [0.1, 1], Bob: [0.3, 0] }, 'highest', 'Ann 0.2'],
  ])('%s', (_, rounds, decidedBy, expected) => {
    expect(given(evening(sheet(rounds, decidedBy))).comeback).toBe(expected)
  })

  test('is the largest of the evening, not a sum', () => {
    const small = sheet({ Ann: [0, 9], Bob: [4, 0] })
    expect(given(evening(small, small, sheet({ Ann: [6, 0], Bob: [0, 9] }))).comeback).toBe('Bob 6')
  })

  test('is not for a winner who finished behind on points', () => {
    const scored = sheet({ Ann: [0, 1], Bob: [9, 9] })
    const sides = scored.sides.map((side, index) => ({ ...side, place: index + 1 }))
    expect(given(evening({ ...scored, sides }))).toEqual({ wins: 'Ann 1' })
  })
})
