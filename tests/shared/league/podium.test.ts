import { expect, test } from 'vitest'
import { forThePodium, podiumOf } from '@shared/league/podium'
import { evening, sheet } from './evening'
import { bonus, season, WEEK_1 } from './league'

const steps = (night, counting = null) =>
  podiumOf(night, counting).map(
    ({ place, names, points }) => `${place} ${names.join(' ')} ${points}`,
  )

test('the three best totals stand on it', () => {
  const night = evening(sheet({ Ann: 9, Bob: 8, Cy: 7, Di: 6, Ed: 5 }))
  expect(steps(night)).toEqual(['1 Ann 5', '2 Bob 4', '3 Cy 3'])
})

test.each([
  ['nobody', [], []],
  ['one player', [sheet({ Ann: 9 }, 'group-won')], ['1 Ann 3']],
  ['two players', [sheet({ Ann: 1, Bob: 2 })], ['1 Bob 5', '2 Ann 1']],
  ['a tie for first', [sheet({ Bob: 2, Ann: 2, Cy: 1 })], ['1 Ann Bob 4', '3 Cy 1']],
  ['a tie for second', [sheet({ Ann: 3, Bob: 2, Cy: 2, Di: 1 })], ['1 Ann 5', '2 Bob Cy 3']],
  ['a six-way tie', [sheet({ 'A+B+C+D+E+F': 2, G: 1 })], ['1 A B C D E F 5']],
])('an evening of %s', (_, sheets, expected) => {
  expect(steps(evening(...sheets))).toEqual(expected)
})

test('under a season that averages, three wins in four are ahead of one in one', () => {
  const [win, loss] = [sheet({ Ann: 2, Bob: 1 }), sheet({ Ann: 1, Bob: 2 })]
  const night = evening(win, win, win, loss, sheet({ Lucky: 2, Di: 1 }))
  const counting = forThePodium(season({ averageEvenings: true }), [])
  expect(steps(night, counting)).toEqual(['1 Ann 16', '2 Bob 8', '3 Lucky 5'])
})

test('under a season that averages, a table of short games still earns no more', () => {
  const quick = sheet({ Ann: 2, Bob: 1 }, 'highest', 'Snap')
  const night = evening(quick, quick, quick, sheet({ Cy: 2, Di: 1 }, 'highest', 'Go'))
  const lengths = [
    { game: 'Snap', minutes: 20 },
    { game: 'Go', minutes: 60 },
  ]
  const counting = forThePodium(season({ averageEvenings: true }), lengths)
  expect(steps(night, counting)).toEqual(['1 Ann Cy 5', '3 Bob Di 1'])
  expect(steps(night, forThePodium(season(), lengths))[0]).toBe('1 Ann 15')
})

test('nobody stands on it for earning nothing', () => {
  const night = evening(sheet({ Ann: 70, Bob: 72 }, 'lowest'))
  expect(steps(night, season({ scheme: { kind: 'wins' }, attendancePoints: 1 }))).toEqual([
    '1 Ann 2',
  ])
  expect(steps(night, season({ scheme: { kind: 'score' } }))).toEqual(['1 Ann 2'])
})

test('a newcomer can win the evening before qualifying for the season', () => {
  const minimum = { count: 5, of: 'evenings' }
  expect(steps(evening(sheet({ Ann: 2, Bob: 1 })), season({ minimum }))[0]).toBe('1 Ann 5')
})

test('a bonus counts, but only for somebody who played', () => {
  const adjustments = [bonus('Bob', 10, WEEK_1), bonus('Cy', 10, WEEK_1)]
  const night = { ...evening(sheet({ Ann: 2, Bob: 1 })), adjustments }
  expect(steps(night)).toEqual(['1 Bob 11', '2 Ann 5'])
})

test('only the season’s games count, unless none was played', () => {
  const night = evening(sheet({ Ann: 2, Bob: 1 }), sheet({ Cy: 2, Di: 1 }, 'highest', 'Go'))
  expect(steps(night, season({}, { games: ['Go'] }))).toEqual(['1 Cy 5', '2 Di 1'])
  expect(steps(night, season({}, { games: ['Chess'] }))).toEqual(['1 Ann Cy 5', '3 Bob Di 1'])
})
