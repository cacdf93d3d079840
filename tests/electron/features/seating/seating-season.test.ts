import { expect, test } from 'vitest'
import { NEW_SEASON_SCORING } from '../../../../shared/league/season'
import {
  checkIn,
  crowd,
  openNight,
  pairsAt,
  play,
  playRound,
  repeatsBetween,
  tablesIn,
} from '../../host/league-night'
import { HOUR, openRoom } from '../../host/room'

const WEEK = 7 * 24 * HOUR

async function draw(room, round, size) {
  await room.referee.do('seating.draw', { round, size, everybody: true })
  return tablesIn(room)
}

async function nextWeek(room, names) {
  await room.restart(() => room.world.pass(WEEK))
  await checkIn(room, names)
}

function saveSeason({ referee }, from) {
  const season = { name: from, from, to: null, games: null, scoring: NEW_SEASON_SCORING }
  return referee.do('season.save', { season })
}

const mostOf = (items) =>
  Math.max(...items.map((item) => items.filter((other) => other === item).length))

test('over ten evenings of 19, repeats are spread and the short table goes round', async () => {
  const room = await openRoom()
  await saveSeason(room, '2026-03-01')
  const evenings = []
  for (let week = 0; week < 10; week++) {
    await nextWeek(room, crowd(19))
    evenings.push(await draw(room, 1, 5))
    await playRound(room)

    const short = evenings.flatMap((tables) => tables[3])
    const turns = crowd(19).map((name) => short.filter((each) => each === name).length)
    expect(Math.max(...turns) - Math.min(...turns)).toBeLessThanOrEqual(1)
  }
  // The least possible, with five to a table drawn from four tables, and nobody short twice.
  expect(repeatsBetween(evenings[0], evenings[1])).toBe(4)
  // 360 meetings among 171 pairs: somebody has to meet three times.
  const pairs = pairsAt(evenings.flat())
  expect(mostOf(pairs)).toBe(3)
  expect(new Set(pairs).size).toBe(171)
}, 60_000)

test('tonight’s earlier round is avoided, though it handed in no results', async () => {
  const room = await openNight(16, 4)
  const first = tablesIn(room)
  expect(repeatsBetween(first, await draw(room, 2, 4))).toBe(0)
})

test('meeting twice tonight is worse than meeting a frequent opponent again', async () => {
  const room = await openNight(4, 2)
  const [[a, b], [c, d]] = tablesIn(room)
  for (const date of ['2026-01-02', '2026-01-09', '2026-01-16', '2026-01-23']) {
    await play(room, [a, c, d], 'Skull', date)
    await play(room, [b, c, d], 'Skull', date)
  }
  const [first] = await draw(room, 2, 2)
  expect([a, b].filter((name) => first.includes(name))).toHaveLength(1)
})

test('five games at one table in an evening weigh less than two evenings', async () => {
  const room = await openNight(4)
  const [a, b, c, d] = crowd(4)
  for (let game = 0; game < 5; game++) await play(room, [a, b], 'Skull', '2026-02-06')
  for (const date of ['2026-02-13', '2026-02-20']) {
    await play(room, [a, c], 'Skull', date)
    await play(room, [a, d], 'Skull', date)
  }
  expect(pairsAt(await draw(room, 1, 2))).toContain(`${a}+${b}`)
})

test('only tonight’s season is looked back on, or everything when there is none', async () => {
  const room = await openNight(4)
  const [a, b, c, d] = crowd(4)
  for (const date of ['2025-01-03', '2025-01-10']) await play(room, [a, b], 'Skull', date)
  await play(room, [a, c], 'Skull', '2026-02-06')
  await play(room, [a, d], 'Skull', '2026-02-06')
  expect(pairsAt(await draw(room, 1, 2))).not.toContain(`${a}+${b}`)
  await saveSeason(room, '2026-01-01')
  expect(pairsAt(await draw(room, 1, 2))).toContain(`${a}+${b}`)
})

test('the short table goes round within an evening, whoever has left since', async () => {
  const room = await openNight(11, 4)
  const short = []
  for (let round = 1; round <= 3; round++) {
    short.push(...(await draw(room, round, 4))[2])
    await playRound(room)
    const [[leaver]] = tablesIn(room)
    await room.referee.do('session.go-home', { playerId: room.referee.idOf(leaver) })
    await checkIn(room, [leaver])
  }
  expect(new Set(short).size).toBe(9)
})

test('a draw that was replaced, or never played, leaves no trace', async () => {
  const room = await openNight(19, 5)
  const first = tablesIn(room)
  await draw(room, 1, 3)
  // The seed is the same every time, so only a different history could change the tables.
  expect(await draw(room, 1, 5)).toEqual(first)
  await nextWeek(room, crowd(19))
  expect(await draw(room, 1, 5)).toEqual(first)
})
