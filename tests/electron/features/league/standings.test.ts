import { expect, test } from 'vitest'
import { season } from '../../../shared/league/league'
import { openRoom } from '../../host/room'

const LAST_WEEK = '2026-02-27'

const sheet = (order) => ({
  game: 'Azul',
  decidedBy: 'places',
  lines: order.split(' ').map((name, index) => ({ players: [name], place: index + 1 })),
})
const enter = (referee, order, date) => referee.do('result.enter', { sheet: sheet(order), date })

function latest({ evening }) {
  const [{ id, version }] = evening.results
  return { resultId: id, version }
}

async function table(referee, field = 'points', seasonId = null) {
  const { rows } = await referee.do('league.standings', { seasonId })
  return rows.map((row) => `${row.name} ${row[field]}`).join(', ')
}

test('standings follow a correction, a void and their reversal at once', async () => {
  const { referee } = await openRoom()
  await enter(referee, 'Ada Ben Cal', LAST_WEEK)
  await enter(referee, 'Ada Cal Ben')
  expect(await table(referee)).toBe('Ada 10, Ben 4, Cal 4')

  await referee.do('result.correct', { ...latest(referee), sheet: sheet('Ben Cal Ada') })
  expect(await table(referee)).toBe('Ben 8, Ada 6, Cal 4')
  expect(await table(referee, 'moved')).toBe('Ben 1, Ada -1, Cal 0')

  const { change } = await referee.do('result.void', latest(referee))
  expect(await table(referee)).toBe('Ada 5, Ben 3, Cal 1')
  await referee.do('change.reverse', { change })
  expect(await table(referee)).toBe('Ben 8, Ada 6, Cal 4')
})

test('a total, its account, the race and the player’s page agree after a penalty', async () => {
  const { referee } = await openRoom()
  await enter(referee, 'Ada Ben Cal', LAST_WEEK)
  await enter(referee, 'Ben Ada')
  const asked = { seasonId: null, playerId: referee.idOf('Ada') }
  await referee.do('points.give', { playerId: asked.playerId, points: -1.5, reason: 'Late' })

  expect(await table(referee)).toBe('Ben 8, Ada 4.5, Cal 1')
  expect(await referee.do('league.account', asked)).toMatchObject({
    points: 4.5,
    evenings: [{ points: 1 - 1.5, adjustments: [{ reason: 'Late' }] }, { points: 5 }],
  })
  expect((await referee.do('league.race', { ...asked, leaders: 1 })).lines).toMatchObject([
    { player: { name: 'Ben' }, points: [3, 8] },
    { player: { name: 'Ada' }, points: [5, 4.5] },
  ])
  expect((await referee.do('league.profile', asked)).standing).toMatchObject({ points: 4.5 })
})

test('standings follow a change of scheme, and a result moved out of the season', async () => {
  const { referee } = await openRoom()
  const { seasonId } = await referee.do('season.save', { season: season() })
  await enter(referee, 'Ada Ben')
  await referee.do('result.enter', { sheet: sheet('Ada Ben'), confirmed: ['confirm-another-game'] })
  expect(await table(referee, 'points', seasonId)).toBe('Ada 10, Ben 2')

  await referee.do('season.save', { seasonId, season: season({ scheme: { kind: 'wins' } }) })
  expect(await table(referee, 'points', seasonId)).toBe('Ada 2, Ben 0')
  await referee.do('result.correct', { ...latest(referee), date: '2025-12-31' })
  expect(await table(referee, 'points', seasonId)).toBe('Ada 1, Ben 0')
  expect(await table(referee)).toBe('Ada 10, Ben 2')
})

test('a result entered a week late gives the ratings that it would have on the night', async () => {
  const [prompt, late] = [await openRoom(), await openRoom()]
  await enter(prompt.referee, 'Ada Ben', LAST_WEEK)
  await enter(prompt.referee, 'Ben Ada')
  await enter(late.referee, 'Ben Ada')
  await enter(late.referee, 'Ada Ben', LAST_WEEK)

  const ratings = await table(prompt.referee, 'rating')
  expect(ratings).toMatch(/^Ada 9\d\d, Ben 10\d\d$/)
  expect(await table(late.referee, 'rating')).toBe(ratings)
  expect(await table((await late.restart()).referee, 'rating')).toBe(ratings)
})

test('a latecomer who wins a dealt match gets its points, and no rating from it', async () => {
  const { referee } = await openRoom()
  await referee.start()
  await referee.scoreRound([3, 2, 1])
  expect(await table(referee)).toBe('')
  await referee.do('match.move', { ...referee.target, move: { type: 'join' }, newcomer: 'West' })
  await referee.scoreRound([1, 1, 1, 20])
  await referee.play({ type: 'end-match' })

  expect(await table(referee)).toBe('West 5, North 3.666667, East 2.333333, South 1')
  expect(await table(referee, 'rating')).toBe('West 1000, North 1105, East 1000, South 895')
})

test('our own games are scored on a sheet as they are dealt, until scored another way', async () => {
  const { referee } = await openRoom()
  async function known(game) {
    const opened = await referee.do('sheet.open', { subject: { kind: 'blank' } })
    await referee.do('sheet.edit', { ...opened, edits: [{ type: 'game', game }] })
    return referee.scoreSheets.at(-1).sheet
  }
  expect(await known('codemaster')).toMatchObject({ winner: 'places', sides: 'teams' })
  expect(await known('luncheon')).toMatchObject({ sides: 'one-against-all' })
  expect(await known('secret-friend')).toMatchObject({ sides: 'co-operative', outcome: null })
  await referee.do('result.enter', { sheet: { ...sheet('Ada Ben'), game: 'Codemaster' } })
  expect(await known('codemaster')).toMatchObject({ sides: 'ranked' })
})
