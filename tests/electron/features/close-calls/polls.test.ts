import { expect, test } from 'vitest'
import { replayMatchFile } from '@shared/engine/match-file'
import { findGame } from '@shared/games/registry'
import { DEAL, get, START_ROUND, tokenOf } from '../../client'
import { failEvery } from '../../data-folder'
import { refusal, startCup } from '../../host/tournament/cup'
import { join, rejoin, roomWithPhones } from '../../host/phones/guests'

const TABLE = ['Amara', 'Ben', 'Chen', 'Dita']
const CUBES = { decks: [['cube', 'cube', 'cube']] }
const TO_A_CLOSE_CALL = [START_ROUND, DEAL, DEAL, { type: 'close-call' }]
const BEN_WINS = { type: 'award', winner: 1 }
/** The choices' places: Chen was dealt the second cube, and so comes first. */
const [CHEN, BEN] = [0, 1]

/** Ben and Chen are in the call. Wes only watches. */
async function closeCall(names = [...TABLE, 'Wes']) {
  const room = await roomWithPhones(names)
  await room.referee.start(CUBES, TABLE)
  await room.referee.play(...TO_A_CLOSE_CALL)
  return Object.assign(room, Object.fromEntries(names.map((name, i) => [name, room.guests[i]])))
}

const ask = ({ referee }) => referee.do('poll.open', { prompt: referee.poll.prompt })
const close = ({ referee }) => referee.do('poll.close', { ballotId: referee.poll.ballotId })
const paperOf = async (phone) => (await phone.caughtUp()).ballot
const vote = async (phone, choice) =>
  phone.send('vote', { ballotId: (await paperOf(phone)).id, choice })
const counts = (log) =>
  log.flatMap(({ type, count }) => (type === 'room-voted' ? [count.map(({ votes }) => votes)] : []))

async function voting(votes = {}) {
  const room = await closeCall()
  await ask(room)
  for (const [name, choice] of Object.entries(votes)) await vote(room[name], choice)
  await room.referee.caughtUp()
  return room
}

test('asking is offered only while somebody outside the call has a phone connected', async () => {
  const room = await closeCall(['Ben', 'Chen'])
  const { referee, Ben } = room
  expect(referee.poll).toBeNull()
  const { prompt } = (await Ben.caughtUp()).match
  expect(await referee.send('poll.open', { prompt })).toMatchObject(refusal('no-voters'))

  const watcher = await join(room, 'Wes')
  expect(referee.poll).toMatchObject({ status: 'offered', voters: 1 })
  watcher.socket.close()
  expect((await referee.next(({ type }) => type === 'poll')).poll).toBeNull()
})

test('bystanders and watchers vote, and those in the call cannot', async () => {
  const room = await voting()
  const papers = await Promise.all(room.guests.map(paperOf))
  expect(papers.map((paper) => paper?.choices)).toEqual([
    [2, 1],
    undefined,
    undefined,
    [2, 1],
    [2, 1],
  ])
  const { ballotId } = room.referee.poll
  expect(await room.Ben.send('vote', { ballotId, choice: BEN })).toMatchObject(refusal('involved'))
  expect(await vote(room.Wes, 2)).toMatchObject(refusal('no-such-choice'))
  expect((await room.screen.caughtUp()).poll).toMatchObject({ voters: 3, voted: 0 })
})

test('team-mates of those in the call do not vote', async () => {
  const room = await roomWithPhones(['Ann', 'Bo', 'Cy', 'Di', 'Wes'])
  const teams = [{ players: ['Ann', 'Bo'] }, { players: ['Cy', 'Di'] }]
  const cup = await startCup(teams, { options: CUBES }, room)
  await cup.deal('Final')
  await room.referee.play(...TO_A_CLOSE_CALL)
  await ask(room)
  const papers = await Promise.all(room.guests.map(paperOf))
  expect(papers.map(Boolean)).toEqual([false, false, false, false, true])
})

test('a player has one vote, which they can change, and find again after a reconnection', async () => {
  const room = await voting({ Amara: BEN, Wes: BEN })
  await vote(room.Wes, CHEN)
  await vote(room.Wes, CHEN)
  expect((await rejoin(room, room.Wes.token)).ballot.chosen).toBe(CHEN)
  await close(room)
  expect(counts(room.referee.match.log)).toEqual([[1, 1]])
  expect(await paperOf(room.Wes)).toBeNull()
})

test('nobody else can tell how a player voted', async () => {
  async function toldAfter(votes) {
    const room = await voting(votes)
    await close(room)
    const told = []
    for (const client of [room.referee, room.screen, room.Ben, room.Dita]) {
      const { received } = await client.caughtUp()
      const since = received.findIndex(({ match }) => match?.happened[0]?.type === 'close-call')
      told.push(JSON.stringify(received.slice(since)).replace(/[\da-f-]{36}/g, 'id'))
    }
    return told
  }
  const told = await toldAfter({ Amara: BEN, Wes: CHEN })
  expect(told[0]).toContain('room-voted')
  expect(await toldAfter({ Amara: CHEN, Wes: BEN })).toEqual(told)
})

test('the count decides nothing, and outlasts a restart', async () => {
  const room = await voting({ Amara: CHEN, Dita: CHEN, Wes: BEN })
  const { view } = room.referee.match
  await close(room)
  expect(room.referee.match.view).toEqual(view)

  const { referee } = await room.restart()
  const count = [
    { choice: 2, votes: 2 },
    { choice: 1, votes: 1 },
  ]
  expect(referee.poll).toMatchObject({ status: 'counted', count })
  await referee.play(BEN_WINS)
  expect(referee.poll).toBeNull()
})

test('a ruling before the count keeps the count, in history and in the match file', async () => {
  const room = await voting({ Amara: BEN, Wes: BEN })
  const { referee, running } = room
  await referee.play(BEN_WINS)
  const { log } = await referee.do('history.log', { matchId: referee.match.id })
  expect(log.slice(-2).map(({ type }) => type)).toEqual(['room-voted', 'won'])
  expect(counts(log)).toEqual([[0, 2]])

  const headers = { Authorization: `Bearer ${tokenOf(running.refereeUrl)}` }
  const { body } = await get(running.refereeUrl, `/api/matches/${referee.match.id}/file`, headers)
  const file = JSON.parse(body)
  expect(file.moves.at(-2)).toEqual({ type: 'room-vote', votes: [0, 2] })
  expect(replayMatchFile(file, findGame)).toMatchObject({ finished: false })
  const replayed = (moves) => replayMatchFile({ ...file, moves }, findGame)
  expect(replayed([file.moves.at(-2)])).toMatchObject({
    error: expect.stringContaining('nothing for the room'),
    move: 0,
  })
  const short = [...TO_A_CLOSE_CALL, { type: 'room-vote', votes: [1] }]
  expect(replayed(short)).toMatchObject({ error: expect.stringContaining('2 choices'), move: 4 })
})

test('a fine or a refused ruling leaves the vote open, and a 3-2-1 replay closes it', async () => {
  const room = await voting({ Wes: BEN })
  const { referee } = room
  await referee.play({ type: 'penalty', offender: 3 })
  const move = { type: 'award', winner: 0 }
  expect((await referee.send('match.move', { ...referee.target, move })).type).toBe('refusal')
  expect(referee.poll).toMatchObject({ status: 'open', voted: 1 })

  await referee.play({ type: 'replay-challenge' })
  expect([referee.poll.status, counts(referee.match.log)]).toEqual(['offered', [[0, 1]]])
})

test('a ruling that crosses with the count is not stale', async () => {
  const room = await voting({ Wes: BEN })
  const { target } = room.referee
  await close(room)
  await room.referee.do('match.move', { ...target, move: BEN_WINS })
  expect(room.referee.match.log.at(-1).type).toBe('won')
})

test('the room is asked once, unless the count is undone, and then under a new id', async () => {
  const room = await closeCall()
  const { referee, Wes } = room
  const { prompt } = referee.poll
  await ask(room)
  const { ballotId } = referee.poll
  await vote(Wes, BEN)
  await close(room)
  expect(await referee.send('poll.open', { prompt })).toMatchObject(refusal('already-asked'))

  await referee.undo()
  expect(await referee.send('poll.open', { prompt })).toMatchObject(refusal('stale'))
  await ask(room)
  expect(await Wes.send('vote', { ballotId, choice: BEN })).toMatchObject(refusal('stale'))
  expect((await referee.caughtUp()).poll).toMatchObject({ status: 'open', voted: 0 })
})

test('undoing the close call calls the vote off', async () => {
  const room = await voting({ Wes: BEN })
  await room.referee.undo()
  expect(await paperOf(room.Wes)).toBeNull()
  await room.referee.redo()
  expect(room.referee.poll.status).toBe('offered')
})

test('a removed phone’s vote goes with it, and a vote with no votes leaves no record', async () => {
  const room = await voting({ Wes: BEN })
  const { referee } = room
  const phoneId = referee.phones.phones.find(({ name }) => name === 'Wes').id
  await referee.do('phones.remove', { phoneId })
  expect(referee.poll).toMatchObject({ voters: 2, voted: 0 })
  await close(room)
  expect([referee.poll.status, counts(referee.match.log)]).toEqual(['offered', []])
})

test('when the count cannot be saved, the votes are kept for another try', async () => {
  const room = await voting({ Wes: BEN })
  const { referee } = room
  const mend = failEvery(room.folder, 'INSERT ON moves')
  const { ballotId } = referee.poll
  expect(await referee.send('poll.close', { ballotId })).toMatchObject(refusal('not-saved'))
  mend()
  await close(room)
  expect(counts(referee.match.log)).toEqual([[0, 1]])
})

test('a count cannot be entered by a phone or by hand', async () => {
  const { referee, Dita } = await voting()
  const move = { type: 'room-vote', votes: [9, 0] }
  expect((await Dita.move(move)).type).toBe('refusal')
  expect((await referee.send('match.move', { ...referee.target, move })).type).toBe('refusal')
})

test('typing a claim up leaves its vote open, and rewording it ends the vote', async () => {
  const room = await roomWithPhones(['Wes'])
  const { referee, guests } = room
  const word = (text) => referee.play({ type: 'word-question', text })
  await referee.do('match.start', { game: 'three-three', players: TABLE })
  await referee.play({ type: 'ask', seat: 0 })
  await ask(room)
  await vote(guests[0], 1)
  await word('Over 40?')
  expect(await paperOf(guests[0])).toMatchObject({ poll: { text: 'Over 40?' }, chosen: 1 })
  await word('Over 50?')
  expect([referee.poll.status, counts(referee.match.log)]).toEqual(['offered', [[0, 1]]])
})
