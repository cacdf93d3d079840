import { expect, test } from 'vitest'
import { MINUTE, resultOf, walkIn } from '../../host/league-night'
import { roomWithPhones } from '../../host/phones/guests'
import { confirm, phonesFor, report, scoresIn, verdictsOn } from '../../host/phones/tables'
import { startCup } from '../../host/tournament/cup'

const GROUP = ['Ann', 'Bo', 'Cy']
const whereIs = async (phone) => (await phone.seen()).whereabouts

async function walkedIn() {
  const room = await roomWithPhones()
  const sitting = await walkIn(room, GROUP)
  return { room, sitting, referee: room.referee, ...(await phonesFor(room, ['Ann', 'Di'])) }
}

async function reported() {
  const all = await walkedIn()
  await report(all.room, all.Ann, [9, 4, 7], 'Wingspan')
  await all.room.pass(MINUTE)
  return all
}

test('a report that waits is not taken for the game that its table has gone on to', async () => {
  const { room, referee } = await reported()
  await walkIn(room, GROUP, 'Catan', { tableId: 1 })
  await confirm(room)
  expect(referee.evening.results).toMatchObject([{ game: 'Wingspan' }])
  expect(referee.sittings).toMatchObject([{ game: 'Catan', finished: false }])
})

test('the result of that next game leaves the report waiting', async () => {
  const { room, referee, Ann } = await reported()
  await referee.do('result.enter', resultOf(await walkIn(room, GROUP, 'Catan', { tableId: 1 })))
  expect(await verdictsOn(Ann)).toEqual(['waiting'])
  await confirm(room)
  expect(referee.sittings).toMatchObject([{ game: 'Catan', finished: true }])
})

test('a report outlasts one of its players being dealt to elsewhere, and its table being freed', async () => {
  const { room, referee, sitting } = await reported()
  await referee.start({}, ['Bo', 'Di', 'Ed'])
  await referee.do('sitting.end', { sittingId: sitting.id })
  await confirm(room)
  expect(scoresIn(referee.evening.results[0])).toEqual([9, 4, 7])
  expect(referee.tables.awaited).toEqual([])
})

test('a phone follows its player to a table, through a move, a deal and a match set aside', async () => {
  const { referee, sitting, Ann, Di } = await walkedIn()
  expect(await Ann.seen()).toMatchObject({
    whereabouts: { kind: 'table', table: 'Table 1', title: '', dealt: false },
    game: 'Wingspan',
    blanks: [{ here: true }],
  })
  await referee.do('venue.change-table', { tableId: 2, name: 'Window' })
  await referee.do('sitting.move', { sittingId: sitting.id, tableId: 2 })
  expect(await whereIs(Ann)).toMatchObject({ table: 'Window' })

  const { matchId } = await referee.do('match.start', {
    game: 'call-me',
    players: GROUP,
    tableId: 2,
  })
  expect(await whereIs(Ann)).toMatchObject({ table: 'Window', dealt: true })
  expect([Ann.match.seat, (await Di.caughtUp()).match.seat]).toEqual([0, null])
  await referee.freeTable()
  expect([await whereIs(Ann), Ann.match]).toEqual([{ kind: 'set-aside' }, null])
  await referee.do('match.resume', { matchId, tableId: 1 })
  expect(await whereIs(Ann)).toMatchObject({ table: 'Table 1', dealt: true })
})

test('an entrant who is in another game is shown that one, and then their heat', async () => {
  const { room, referee, sitting, Ann } = await walkedIn()
  await startCup(2, {}, room)
  expect(await Ann.seen()).toMatchObject({ tournament: null, game: 'Wingspan' })
  await referee.do('result.enter', resultOf(sitting))
  expect(await Ann.seen()).toMatchObject({
    whereabouts: { kind: 'table', title: 'Final' },
    others: ['Bo'],
  })
})
