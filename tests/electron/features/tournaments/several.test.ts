import { expect, test } from 'vitest'
import { roomWithPhones } from '../../host/phones/guests'
import { confirm, phonesFor, report } from '../../host/phones/tables'
import { alone, createCup, DOUBLE, NAMES, startCup, swiss } from '../../host/tournament/cup'
import { INTERRUPTING } from '../../page-end'

const MINUTE = 60_000
const WEEK = 7 * 24 * 60 * MINUTE
const [TONIGHT, NEXT_WEEK] = ['2026-03-06', '2026-03-13']
const CHESS = { name: 'Chess Open', game: 'Chess', options: null }

async function twoCups(spring, chess, { room, ...changes } = {}) {
  const first = await startCup(alone(spring), changes, room)
  return [first, await startCup(alone(chess), { ...changes, ...CHESS }, first.room)]
}

const seatedIn = ({ referee }) =>
  referee.sittings.map(({ players }) =>
    players
      .map(({ name }) => name)
      .sort()
      .join(' '),
  )
const onScreen = async ({ screen }) =>
  Object.values((await screen.caughtUp()).tournaments).map(({ setup }) => setup.name)

test('two are played at once, and each phone reports to its own and has its timer', async () => {
  const room = await roomWithPhones()
  const [spring, chess] = await twoCups(['Ann', 'Bo'], ['Cy', 'Di'], { room })
  const { Ann, Cy } = await phonesFor(room, ['Ann', 'Cy'])
  await chess.do('round.time', { timer: { leftMs: MINUTE, running: false } })
  expect(seatedIn(room)).toEqual(['Ann Bo', 'Cy Di'])
  expect([(await Ann.seen()).tournament, Ann.roundTimer]).toEqual(['Spring Cup', null])
  expect([(await Cy.seen()).tournament, Cy.roundTimer.leftMs]).toEqual(['Chess Open', MINUTE])

  await report(room, Ann, [3, 1])
  await report(room, Cy, [1, 0])
  expect(room.referee.reports.map(({ title }) => title)).toEqual([
    'Spring Cup, Final',
    'Chess Open, Final',
  ])
  await confirm(room)
  expect([spring.view.step, chess.view.step]).toEqual(['finished', 'playing'])
})

test('somebody in both sits at one table, and the one that waited has them next', async () => {
  const room = await roomWithPhones()
  const [spring, chess] = await twoCups(['Ann', 'Bo'], ['Ann', 'Cy'], { room, format: DOUBLE })
  const { Ann } = await phonesFor(room, ['Ann'])
  expect(seatedIn(room)).toEqual(['Ann Bo'])
  expect(chess.view.heats[0].heldBy).toEqual([{ name: 'Ann', tableId: 1 }])
  expect(await Ann.seen()).toMatchObject({ tournament: 'Spring Cup', blanks: [{ turn: 1 }] })

  await spring.favourites(spring.titlesOf('ready')[0])
  expect(seatedIn(room)).toEqual(['Ann Cy'])
  expect((await Ann.seen()).tournament).toBe('Chess Open')
})

test('the host can take them for the one that waits', async () => {
  const [spring, chess] = await twoCups(['Ann', 'Bo'], ['Ann', 'Cy'])
  await chess.do('heat.seat', { heats: [0], ...INTERRUPTING })
  expect(seatedIn(chess)).toEqual(['Ann Cy'])
  await spring.do('heat.deal', { heat: 0, ...INTERRUPTING })
  expect(seatedIn(chess)).toEqual(['Ann Bo'])
})

test('two with the same players finish by playing only the heats that have a table', async () => {
  const names = ['Ann', 'Bo', 'Cy', 'Di', 'Ed']
  const first = await startCup(alone(names), { format: DOUBLE })
  const second = await startCup(
    alone(names.toReversed()),
    { ...CHESS, format: swiss(2) },
    first.room,
  )
  while ([first, second].some(({ view }) => view.step !== 'finished')) {
    if (second.view.step === 'next-round') await second.do('round.announce', { round: 2 })
    const sitters = seatedIn(first).join(' ').split(' ')
    expect(sitters).toEqual([...new Set(sitters)])
    const [{ heat }] = first.referee.sittings
    const cup = heat.tournamentId === first.tournamentId ? first : second
    await cup.favourites(cup.view.heats.find(({ id }) => id === heat.heat).title)
  }
  expect(seatedIn(first)).toEqual([])
})

test('two share the room’s tables in turn, and make none that it has not got', async () => {
  const venue = { tables: 2, screens: 0, decks: 2 }
  const [spring, chess] = await twoCups(NAMES.slice(0, 4), NAMES.slice(4, 10), {
    venue,
    format: swiss(2),
  })
  const places = ({ view }) => view.heats.map(({ tableName, turn }) => tableName ?? turn)
  expect(places(chess)).toEqual([1, 2, 3])
  await spring.favourites('Round 1, heat 2')
  expect(places(chess)).toEqual(['Table 2', 1, 2])
  expect(spring.referee.tables.tables).toHaveLength(2)

  await chess.referee.do('venue.change-table', { tableId: 3, name: 'Window' })
  expect(places(chess)).toEqual(['Table 2', 'Window', 1])
})

test('a table that plays on after a forfeit is not given to the tournament that waits', async () => {
  const [spring] = await twoCups(['Ann', 'Bo', 'Cy'], ['Di', 'Ed'], {
    venue: { tables: 1, screens: 0, decks: 1 },
    format: { ...swiss(2), tableSize: 3 },
  })
  await spring.do('heat.excuse', { heat: 0, entrants: [0], as: 'forfeit' })
  expect(seatedIn(spring)).toEqual(['Bo Cy'])
})

test('what a panel looks at changes nothing for the room', async () => {
  const [spring] = await twoCups(['Ann', 'Bo'], ['Cy', 'Di'])
  await spring.do('tournament.open', { tournamentId: null })
  expect(seatedIn(spring)).toEqual(['Ann Bo', 'Cy Di'])
  await spring.do('tournament.put-away')
  await spring.do('tournament.open')
  expect([seatedIn(spring), await onScreen(spring.room)]).toEqual([['Cy Di'], ['Chess Open']])
  expect(spring.view).toMatchObject({ onShow: false, tonight: false })
})

test('one dated next week can be drawn, and takes no table, screen or evening until its day', async () => {
  const cup = await createCup(2)
  const { room } = cup
  await cup.do('tournament.date', { date: NEXT_WEEK })
  await cup.do('round.start')
  expect([seatedIn(cup), await onScreen(room), cup.referee.evening.attendees]).toEqual([[], [], []])
  await createCup(2, CHESS, room)
  expect(await cup.do('tournament.list')).toMatchObject({
    today: TONIGHT,
    tournaments: [
      { name: 'Spring Cup', date: NEXT_WEEK, stage: 'under-way' },
      { name: 'Chess Open', date: TONIGHT, stage: 'check-in' },
    ],
  })

  room.world.pass(WEEK)
  await room.restart()
  await cup.do('tournament.carry-on')
  await cup.do('heat.seat', { heats: [0] })
  expect([seatedIn(cup), await onScreen(room)]).toEqual([['Ann Bo'], ['Spring Cup']])
})

test('moved to next week, one that is being played frees its tables', async () => {
  const cup = await startCup(2)
  await cup.do('tournament.date', { date: NEXT_WEEK })
  expect([seatedIn(cup), await onScreen(cup.room)]).toEqual([[], []])
  await cup.do('tournament.carry-on')
  expect([seatedIn(cup), cup.view.date]).toEqual([['Ann Bo'], TONIGHT])
})
