import { expect, test } from 'vitest'
import { INTERRUPTING } from '../../client'
import { join, roomWithPhones } from '../../host/phones/guests'
import { startCup } from '../../host/tournament/cup'
import { refused, reopen, tabletAt, tryMove } from './tablet'

const ONE_TABLE = { venue: { tables: 1, screens: 1, decks: 8 } }
const FIRST = 'Semi-final 1'

/** A knockout of four at one table, whose tablet has dealt its first heat. */
async function heatOnTablet(changes = {}) {
  const room = await roomWithPhones()
  const tablet = await tabletAt(room, 1)
  const cup = await startCup(4, { ...ONE_TABLE, ...changes }, room)
  await tablet.caughtUp()
  await tablet.do('heat.deal', tablet.table.sitting.heat)
  return { room, cup, tablet }
}

async function waiting({ referee }) {
  return (await referee.caughtUp()).unconfirmedHeats
}

async function confirm(room) {
  const [{ matchId, revision }] = await waiting(room)
  await room.referee.do('match.confirm', { matchId, revision })
}

test('a heat that ends on a tablet counts nowhere until staff confirm it, even across a restart', async () => {
  const { room, cup, tablet } = await heatOnTablet()
  expect(tablet.tablet.heatTitle).toBe(`Spring Cup, ${FIRST}`)
  const shelfGame = { game: 'Go', players: tablet.match.names, ...INTERRUPTING }
  expect(await tablet.send('sitting.open', shelfGame)).toMatchObject(refused())
  const [winner] = tablet.match.names
  await tablet.scoreRound([9, 1])
  expect(tablet.match).toMatchObject({ finished: true, unconfirmed: true })

  await room.restart()
  expect(await waiting(room)).toMatchObject([
    { tableId: 1, result: { sides: [{ names: [winner], won: true }, { won: false }] } },
  ])
  expect(cup.heat(FIRST).status).toBe('playing')
  expect(cup.seated('Final')).toEqual([])
  expect(await cup.results()).toEqual([])

  await confirm(room)
  expect(await waiting(room)).toEqual([])
  expect(cup.seated('Final')).toEqual([winner])
  expect(await cup.results()).toHaveLength(1)
  expect((await reopen(room, tablet)).tablet.heatTitle).toBe('Spring Cup, Semi-final 2')
})

test('a tablet cannot replace a heat, deal another, confirm its own or change it after the end', async () => {
  const { cup, tablet, room } = await heatOnTablet()
  const another = { game: 'call-me', players: ['Una', 'Val'], ...INTERRUPTING }
  const deal = (title) => ({ tournamentId: cup.tournamentId, heat: cup.heat(title).id })
  expect(await tablet.send('match.start', another)).toMatchObject(refused())
  expect(await tablet.send('heat.deal', deal('Semi-final 2'))).toMatchObject(refused())

  // Ended with no score, it would be played again from a new shuffle.
  await tablet.play({ type: 'end-match' })
  expect(await waiting(room)).toMatchObject([{ result: null }])
  expect(cup.heat(FIRST).status).toBe('playing')
  const tries = [
    ['match.undo', tablet.target],
    ['match.confirm', tablet.target],
    ['match.start', another],
    ['heat.deal', deal(FIRST)],
  ]
  for (const [type, fields] of tries)
    expect(await tablet.send(type, fields)).toMatchObject(refused())

  await room.referee.do('match.undo', tablet.target)
  expect(await waiting(room)).toEqual([])
  await (await tablet.caughtUp()).scoreRound([1, 9])
  await confirm(room)
  expect(await tablet.send('match.start', another)).toMatchObject(refused())
})

test('an ending by a phone or a timer waits too, though the tablet has been switched off', async () => {
  const format = { kind: 'heats', tableSize: 4, goOn: 1 }
  const { room, cup, tablet } = await heatOnTablet({
    ...{ game: 'chainlink', options: { turnSeconds: 5, firstPlayer: 0 } },
    ...{ format, range: { min: 4, max: 4 } },
  })
  const { matchId } = tablet.target
  tablet.socket.close()
  await tablet.closed
  const { referee } = room
  await referee.do('match.resume', { matchId })
  await referee.do('table.freeze', { frozen: false })
  for (let turns = 0; turns < 200 && !referee.match.finished; turns += 1) await room.pass(5000)
  expect(await waiting(room)).toMatchObject([{ matchId }])

  await referee.undo()
  const phone = await join(room, referee.match.names[referee.match.view.table.player])
  expect(await phone.move({ type: 'pass' })).toMatchObject({ type: 'ack' })
  expect(await waiting(room)).toMatchObject([{ matchId }])
  expect(cup.heat('Final').status).toBe('playing')

  // What staff confirm is what they were shown.
  const [{ revision }] = await waiting(room)
  const adjust = { type: 'adjust-score', seat: 2, points: 3, reason: 'A lost chain' }
  await referee.play(adjust)
  expect(await referee.send('match.confirm', { matchId, revision })).toMatchObject(refused('stale'))
  await confirm(room)
  expect(cup.view.step).toBe('finished')
})

test('staff need not confirm an ending of their own, and a tablet cannot take it back', async () => {
  const { room, cup, tablet } = await heatOnTablet()
  await room.referee.do('match.resume', { matchId: tablet.match.id })
  await cup.finish(tablet.match.names[0])
  expect(await waiting(room)).toEqual([])
  expect(cup.heat(FIRST).status).toBe('done')
  await tablet.caughtUp()
  expect(await tablet.send('match.undo', tablet.target)).toMatchObject(refused())
  expect(await tryMove(tablet, { type: 'end-match' })).toMatchObject(refused())
})

test('a heat that staff settle on the score sheet meanwhile stops waiting, and counts once', async () => {
  const { room, cup, tablet } = await heatOnTablet()
  const [first, second] = tablet.match.names
  await tablet.scoreRound([9, 1])
  await room.referee.caughtUp()
  await cup.enter(FIRST, { [first]: 1, [second]: 9 })
  expect(await waiting(room)).toEqual([])
  expect(cup.seated('Final')).toEqual([second])
  expect(await cup.played()).toEqual({ [first]: 1, [second]: 1 })
})
