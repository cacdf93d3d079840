import { expect, test } from 'vitest'
import { connect } from '../../client'
import { filesHolding, rows } from '../../data-folder'
import { idsOf, MINUTE, resultOf, walkIn } from '../../host/league-night'
import { screenAt } from '../../host/many-tables'
import { rejoin, roomWithPhones } from '../../host/phones/guests'
import { refusal } from '../../host/tournament/cup'
import { pair } from '../../pairing'

const PHONES = ['Ann', 'Bo', 'Cy', 'Wes']
const [ALLOW, REJECT] = [0, 1]

/** Quentina has no phone, and Wes is at no table. */
async function shelfGame() {
  const room = await roomWithPhones(PHONES)
  room.sitting = await walkIn(room, ['Ann', 'Bo', 'Cy', 'Quentina'])
  room.sittingId = room.sitting.id
  return Object.assign(room, Object.fromEntries(PHONES.map((name, at) => [name, room.guests[at]])))
}

const toss = ({ referee, sittingId }) => referee.send('decision.toss', { sittingId })
const draw = (room, ...names) =>
  room.referee.send('decision.draw', {
    sittingId: room.sittingId,
    playerIds: idsOf(room, ...names),
  })
function ask(room, about, names, text = null) {
  const { referee, sittingId } = room
  return referee.send('decision.ask', { sittingId, about, playerIds: idsOf(room, ...names), text })
}
const openVote = ({ referee }) => referee.decisions[0].vote
const vote = (room, phone, choice) =>
  phone.send('vote', { ballotId: openVote(room).ballotId, choice })
const count = (room, hands) =>
  room.referee.send('decision.count', { ballotId: openVote(room).ballotId, hands })
const logOf = async ({ referee }) => (await referee.do('decision.page')).decisions

test('a coin is shown to its own table for a minute, and each toss is told from the last', async () => {
  const room = await shelfGame()
  const screen = await screenAt(room, 1)
  const tablet = await connect((await pair(room, { role: 'table', tableId: 1 })).url)
  const shown = async () => [
    (await room.Ann.caughtUp()).decision,
    (await screen.caughtUp()).tableDecision?.decision ?? null,
    (await tablet.caughtUp()).tableDecision?.decision ?? null,
  ]
  room.world.chance = () => 0.49
  await toss(room)
  expect(await shown()).toMatchObject(Array(3).fill({ side: 'heads', nth: 1 }))
  expect((await room.Wes.caughtUp()).decision).toBeNull()

  await room.pass(MINUTE - 1)
  room.world.chance = () => 0.5
  await toss(room)
  await room.pass(MINUTE - 1)
  expect(await shown()).toMatchObject(Array(3).fill({ side: 'tails', nth: 2 }))
  await room.pass(1)
  expect(await shown()).toEqual([null, null, null])
})

test('each player has an equal share of a draw, be it of the table or of those involved', async () => {
  const room = await shelfGame()
  async function drawn(chances, ...names) {
    const found = []
    for (const chance of chances) {
      room.world.chance = () => chance
      await draw(room, ...names)
      found.push(room.referee.decisions[0].log[0].name)
    }
    return found.join(' ')
  }
  expect(await drawn([0, 0.249, 0.25, 0.5, 0.749, 0.75, 0.999])).toBe(
    'Ann Ann Bo Cy Cy Quentina Quentina',
  )
  expect(await drawn([0.499, 0.5], 'Cy', 'Bo', 'Bo')).toBe('Bo Cy')
  expect(await draw(room, 'Bo')).toMatchObject(refusal('too-few'))
  expect(await draw(room, 'Bo', 'Wes')).toMatchObject(refusal('stale'))
})

test('those at the table who are not involved vote, by phone or by hand', async () => {
  const room = await shelfGame()
  await ask(room, 'play', ['Ann'], 'Is QI a word?')
  const papers = await Promise.all(room.guests.map(async (each) => (await each.caughtUp()).ballot))
  expect(papers.map(Boolean)).toEqual([false, true, true, false])
  expect(await vote(room, room.Ann, ALLOW)).toMatchObject(refusal('involved'))
  expect(await vote(room, room.Wes, ALLOW)).toMatchObject(refusal('stale'))
  expect(await ask(room, 'play', ['Bo'])).toMatchObject(refusal('vote-open'))
  await vote(room, room.Bo, REJECT)
  await vote(room, room.Bo, ALLOW)
  await vote(room, room.Cy, REJECT)
  await room.referee.caughtUp()
  expect(openVote(room)).toMatchObject({ voters: 2, voted: 2 })

  await count(room, [1, 0])
  expect((await room.Ann.caughtUp()).decision).toMatchObject({
    dispute: { names: ['Ann'], text: 'Is QI a word?' },
    count: [
      { choice: 'allow', votes: 2 },
      { choice: 'reject', votes: 1 },
    ],
    hands: 1,
  })
  expect((await room.Bo.caughtUp()).ballot).toBeNull()
})

test('a count needs a vote and a figure for each choice, and a vote that is called off leaves no record', async () => {
  const room = await shelfGame()
  expect(await ask(room, 'players', ['Ann'])).toMatchObject(refusal('too-few'))
  await ask(room, 'players', ['Ann', 'Bo', 'Cy'])
  expect(openVote(room).voters).toBe(0)
  expect(await count(room, [0, 0, 0])).toMatchObject(refusal('no-votes'))
  expect(await count(room, [1, 0])).toMatchObject(refusal('bad-count'))
  expect((await count(room, [2, -1, 0])).message).toMatch(/hands must be a whole number/)
  await room.referee.do('decision.call-off', { ballotId: openVote(room).ballotId })
  await ask(room, 'play', ['Ann'])
  await room.referee.do('sitting.end', { sittingId: room.sittingId })
  expect(rows(room.folder, 'SELECT * FROM decisions')).toEqual([])
})

test('an open vote is asked again after a restart', async () => {
  const room = await shelfGame()
  await ask(room, 'players', ['Ann', 'Bo'])
  await room.restart()
  await vote(room, await rejoin(room, room.Cy.token), 1)
  await count(room, [0, 0])
  expect((await logOf(room))[0].count.map(({ votes }) => votes)).toEqual([0, 1])
})

test('the log outlasts the sitting, and comes a page at a time', async () => {
  const room = await shelfGame()
  for (let each = 0; each < 51; each += 1) await toss(room)
  await room.referee.do('sitting.end', { sittingId: room.sittingId })
  expect(await toss(room)).toMatchObject(refusal('stale'))
  const { decisions, next } = await room.referee.do('decision.page')
  expect(decisions[0]).toMatchObject({ table: 'Table 1', game: 'Wingspan', nth: 51 })
  expect(await room.referee.do('decision.page', { before: next })).toMatchObject({
    decisions: [{ nth: 1 }],
    next: null,
  })
})

test.each([
  ['a result', true, 'Erased player 1'],
  ['no other history', false, 'Erased player'],
])('an erasure reaches the log of a player with %s', async (_, hasResult, standIn) => {
  const room = await shelfGame()
  await draw(room, 'Ann', 'Quentina')
  await ask(room, 'play', ['Quentina'], 'Did the lady in yellow peek?')
  await count(room, [1, 0])
  await ask(room, 'play', ['Ann'], 'Did Ann see Quentina’s cards?')
  if (hasResult) await room.referee.do('result.enter', resultOf(room.sitting))
  await room.referee.do('player.erase', { playerId: room.referee.idOf('Quentina') })
  await count(room, [1, 0])

  const [mentioned, involved, drawn] = await logOf(room)
  expect(mentioned.dispute.text).toMatch(/^Did Ann see .*cards\?$/)
  expect(involved.dispute).toMatchObject({ names: [standIn], text: null })
  expect(drawn).toMatchObject({ name: standIn, among: ['Ann', standIn] })
  expect(filesHolding(room.folder, /Quentina|in yellow/i)).toEqual([])
})
