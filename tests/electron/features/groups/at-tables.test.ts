import { expect, test } from 'vitest'
import { INTERRUPTING } from '../../client'
import { everyRow } from '../../data-folder'
import { crowd, openNight, play, tablesIn } from '../../host/league-night'
import { openRoom } from '../../host/room'
import { refusal, startCup } from '../../host/tournament/cup'

test('forty guests are dealt at seven tables with the chosen options and deck, once', async () => {
  const room = await openRoom()
  const { deckId } = await room.referee.do('deck.create', { name: 'Office', labels: [] })
  await room.referee.do('card.save', { deckId, name: 'Quentina', facts: [] })
  await room.referee.do('groups.seat', { game: 'dream', players: crowd(40), size: 6 })
  const drawn = tablesIn(room)
  const fields = { round: 1, game: 'dream', options: { target: 12, firstPlayer: 39 }, deckId }
  await room.referee.do('groups.deal', fields, 'once')
  const { referee } = await room.restart()
  await referee.do('groups.deal', fields, 'once')

  expect(referee.openMatches).toHaveLength(7)
  expect(referee.tables.awaited).toEqual([])
  for (const [index, { tableId, round }] of referee.sittings.entries()) {
    await referee.do('table.look', { tableId })
    expect([round, referee.match.names]).toEqual([1, drawn[index]])
    expect(referee.match.view.options).toMatchObject({ target: 12 })
    expect(referee.people.map(({ name }) => name)).toContain('Quentina')
  }
  expect(await referee.send('groups.deal', fields)).toMatchObject(refusal('stale'))
})

test('a table that has played, or has been dealt, is left as it is', async () => {
  const room = await openNight(9, 3, 'domino')
  const [first, second] = tablesIn(room)
  await play(room, first, 'domino')
  const { matchId } = await room.referee.do('match.start', { game: 'domino', players: second })
  await room.referee.do('groups.deal', { round: 1, game: 'domino' })
  expect(room.referee.sittings.map((each) => each.matchId)).toEqual([
    null,
    matchId,
    expect.any(String),
  ])
})

test('if one table cannot be dealt none is, and the refusal names it', async () => {
  const room = await openNight(8, 4, 'codemaster')
  const { referee, folder } = room
  await referee.do('session.go-home', { playerId: referee.idOf(tablesIn(room)[1][0]) })
  const disk = everyRow(folder)
  const { message } = await referee.send('groups.deal', { round: 1, game: 'codemaster' })
  expect(message).toContain('No table was dealt, because of Table 2.')
  expect(everyRow(folder)).toEqual(disk)
})

test('more than 24 matches are refused', async () => {
  const { referee } = await openRoom()
  await referee.start()
  await referee.do('groups.seat', { game: 'call-me', players: crowd(48), size: 2 })
  const answer = await referee.send('groups.deal', { round: 1, game: 'call-me' })
  expect(answer.message).toContain('25 matches at once')
  expect(referee.openMatches).toHaveLength(1)
})

test('seating a group asks before it takes somebody from a game, and takes nobody from a heat', async () => {
  const { referee } = await startCup(2)
  await referee.do('sitting.open', { game: 'Wingspan', players: ['Yan', 'Zed'] })
  const seat = (name, fields) =>
    referee.send('groups.seat', {
      game: 'call-me',
      players: [...crowd(3), name],
      size: 2,
      ...fields,
    })
  expect(await seat('Ann', INTERRUPTING)).toMatchObject(refusal('in-a-heat'))
  expect(await seat('Zed')).toMatchObject(refusal('confirm-interrupt'))
  await seat('Zed', INTERRUPTING)
  expect(referee.sittings.map(({ round }) => round)).toEqual([null, 1, 1])
})
