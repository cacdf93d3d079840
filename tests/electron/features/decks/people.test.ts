import { expect, onTestFinished, test } from 'vitest'
import { replayMatchFile } from '@shared/engine/match-file'
import { findGame } from '@shared/games/registry'
import { BUILT_IN_DECK } from '@shared/decks/deck'
import { get, INTERRUPTING, PLAYERS, tokenOf } from '../../client'
import { rows } from '../../data-folder'
import { openRoom } from '../../host/room'

const ORDER = Array.from({ length: 30 }, (_, card) => card)
const start = (room, game = 'three-three', options = {}, players = PLAYERS) =>
  room.referee.do('match.start', {
    game,
    players,
    options: { order: ORDER, firstPlayer: 0, ...options },
    ...INTERRUPTING,
  })

test('a match keeps the cards that it was dealt, whatever happens to the deck', async () => {
  const room = await openRoom()
  await start(room)
  const [first] = BUILT_IN_DECK.people
  const original = structuredClone(first)
  onTestFinished(() => Object.assign(first, original))

  await room.restart(() => (first.name = 'Edited'))
  expect(room.screen.people[0]).toEqual(original)
  await start(room)
  expect(room.referee.people[0].name).toBe('Edited')
  expect(rows(room.folder, 'SELECT id FROM card_versions')).toHaveLength(
    BUILT_IN_DECK.people.length + 1,
  )
})

test('a withdrawn person is sent to nobody, in history either, until it is undone', async () => {
  const room = await openRoom()
  const { matchId } = await start(room)
  const [withdrawn] = BUILT_IN_DECK.people
  await room.referee.play({ type: 'withdraw-card', card: 0 })
  await room.restart()
  const { people } = await room.referee.do('history.log', { matchId })
  for (const sent of [people, room.screen.people, room.referee.people]) {
    expect(sent[0]).toEqual(BUILT_IN_DECK.people[21])
    expect(sent).not.toContainEqual(withdrawn)
  }
  await room.referee.undo()
  expect(room.referee.people[0]).toEqual(withdrawn)
})

test('a score adjusted after the end supersedes the result, and the match file agrees', async () => {
  const room = await openRoom()
  const { matchId } = await start(room)
  const adjust = { type: 'adjust-score', seat: 2, points: 2, reason: 'Miscounted' }
  await room.referee.play({ type: 'ask', seat: 0 }, { type: 'end-match' }, adjust)
  expect(rows(room.folder, 'SELECT status FROM results')).toEqual([
    { status: 'superseded' },
    { status: 'current' },
  ])

  const [{ result }] = await room.referee.history()
  expect(result.sides.map(({ place }) => place)).toEqual([2, 2, 1])
  const { refereeUrl } = room.running
  const headers = { Authorization: `Bearer ${tokenOf(refereeUrl)}` }
  const file = JSON.parse((await get(refereeUrl, `/api/matches/${matchId}/file`, headers)).body)
  expect(replayMatchFile(file, findGame).result).toEqual(result)
})

const ASIDES = [
  { type: 'withdraw-card', card: 0 },
  { type: 'adjust-score', seat: 1, points: 1, reason: 'Miscounted' },
]

test.each(ASIDES)('$type neither restarts a turn timer nor runs a paused one', async (aside) => {
  const room = await openRoom()
  await start(room, 'chainlink', { turnSeconds: 30 })
  await room.pass(20_000)
  await room.referee.play(aside)
  expect(room.referee.match.timer).toEqual({ frozen: false, countdownMs: 10_000 })

  await room.referee.do('table.freeze', { frozen: true })
  await room.referee.play(aside)
  await room.pass(60_000)
  expect(room.referee.match.timer).toEqual({ frozen: true, countdownMs: null })

  await room.referee.do('table.freeze', { frozen: false })
  await room.pass(10_000)
  expect(room.referee.match.happened).toMatchObject([{ type: 'passed', timedOut: true }])
  expect(room.referee.match.timer).toEqual({ frozen: false, countdownMs: 30_000 })
})
