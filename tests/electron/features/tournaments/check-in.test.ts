import { expect, test } from 'vitest'
import { ratingText } from '@shared/league/provisional'
import { everyRow } from '../../data-folder'
import { crowd, presentIn } from '../../host/league-night'
import { enter } from '../../host/ledger'
import { openRoom } from '../../host/room'
import { alone, createCup, NAMES, refusal, SETUP, startCup, swiss } from '../../host/tournament/cup'
import { withTieBreaks } from '../../../shared/tournament/rules'

test('entrants come and go during check-in, and the big screen sees the list', async () => {
  const cup = await createCup(3)
  await cup.do('entrant.remove', { entrantId: cup.idOf('Bo') })
  const teams = [{ players: ['Di', 'Ed'] }, { players: ['Flo', 'Gus'], teamName: 'Owls' }]
  await cup.do('entrant.add', { entrants: teams })
  expect(cup.names).toEqual(['Ann', 'Cy', 'Di & Ed', 'Owls'])
  expect((await cup.room.screen.caughtUp()).tournament.entrants).toEqual(cup.view.entrants)
})

test.each([
  ['somebody who has entered', alone(['New', 'ann']), 'repeated-name'],
  ['a team with a player twice', [{ players: ['New', 'new'] }], 'repeated-name'],
  ['a team called after an entrant', [{ players: ['New'], teamName: 'BO' }], 'repeated-name'],
  [
    'a player called after a team',
    [{ players: ['New'], teamName: 'Robin' }, { players: ['Robin'] }],
    'repeated-name',
  ],
  ['a 257th', alone(crowd(254)), 'full'],
])('a list with %s enters nobody', async (_, entrants, code) => {
  const cup = await createCup(3)
  const disk = everyRow(cup.room.folder)
  expect(await cup.send('entrant.add', { entrants })).toMatchObject(refusal(code))
  expect(everyRow(cup.room.folder)).toEqual(disk)
})

test.each([
  ['more seats than the game has', { range: { min: 2, max: 9 } }],
  ['options that the game does not know', { options: { cheat: true } }],
  ['nothing to play with', { venue: { tables: 2, screens: 0, decks: 0 } }],
])('a set-up with %s is refused', async (_, changes) => {
  const { referee } = await openRoom()
  const fields = { setup: { ...SETUP, ...changes }, entrants: alone(NAMES) }
  expect((await referee.send('tournament.create', fields)).type).toBe('refusal')
  expect([referee.tournament, referee.players]).toEqual([null, []])
})

test('players become a team all at once, or stay as they were', async () => {
  const cup = await createCup(3)
  const replacing = [cup.idOf('Ann'), cup.idOf('Bo')]
  const team = (teamName) => ({ entrants: [{ players: ['Ann', 'Bo'], teamName }], replacing })
  const disk = everyRow(cup.room.folder)
  expect(await cup.send('entrant.add', team('Cy'))).toMatchObject(refusal('repeated-name'))
  expect(everyRow(cup.room.folder)).toEqual(disk)
  await cup.do('entrant.add', team('Owls'))
  expect(cup.names).toEqual(['Cy', 'Owls'])
})

test('the host remembers how the seeds were set, and whether anybody has entered since', async () => {
  const cup = await createCup(3)
  expect(cup.view.seeding).toEqual({ by: 'draw', stale: true })
  await cup.do('entrant.seed', { by: { kind: 'rating', seasonId: null } })
  await cup.room.restart()
  expect(cup.view.seeding).toEqual({ by: 'rating', stale: false })
  await cup.do('entrant.add', { entrants: alone(['Di']) })
  expect(cup.view.seeding).toEqual({ by: 'rating', stale: true })
})

test('a drawn seeding has everyone, in another order', async () => {
  const cup = await createCup(12)
  await cup.do('entrant.seed', { by: { kind: 'draw' } })
  expect(cup.names).not.toEqual(NAMES)
  expect(cup.names.sort()).toEqual(NAMES)
})

test('seeding by hand decides who meets, and whoever it leaves out comes last', async () => {
  const cup = await createCup(4)
  const entrantIds = ['Di', 'Bo', 'Cy'].map((name) => cup.idOf(name))
  await cup.do('entrant.seed', { by: { kind: 'hand', entrantIds } })
  await cup.do('round.start')
  expect(cup.names).toEqual(['Di', 'Bo', 'Cy', 'Ann'])
  expect(cup.seated('Semi-final 1').sort()).toEqual(['Ann', 'Di'])
})

test.each([
  ['standing', ['Cy', 'Bo', 'Di', 'Ann']],
  ['rating', ['Cy', 'Ann', 'Bo', 'Di']],
])('seeding by %s follows the league, where Ann is new', async (kind, order) => {
  const cup = await createCup(4)
  await enter(cup.referee, { Cy: 3, Zed: 2, Bo: 1, Di: 0 })
  await cup.do('entrant.seed', { by: { kind, seasonId: null } })
  expect(cup.names).toEqual(order)
})

test('one win at a table of eight is seeded below a regular with 11 firsts and 11 seconds', async () => {
  const cup = await createCup(alone(['New', 'Lucky', 'Regular']))
  const others = (count) => NAMES.slice(0, count).map((name, index) => [name, 8 - index])
  await enter(cup.referee, { Lucky: 9, ...Object.fromEntries(others(7)) })
  for (let game = 0; game < 22; game += 1) {
    await cup.room.pass(1000)
    await enter(cup.referee, { Regular: 5, Wim: game % 2 ? 6 : 4, Xi: 2, Yaz: 1 })
  }
  const { rows } = await cup.do('league.standings', { seasonId: null })
  const [lucky, regular] = ['Lucky', 'Regular'].map((name) => rows.find((row) => row.name === name))
  expect([ratingText(lucky), ratingText(regular)]).toEqual(['1369?', `${regular.rating}`])
  expect(regular.rating).toBeLessThan(lucky.rating)
  await cup.do('entrant.seed', { by: { kind: 'rating', seasonId: null } })
  expect(cup.names).toEqual(['Regular', 'Lucky', 'New'])
})

test.each([SETUP.format, swiss(3)])(
  'entrants are here tonight once a $kind starts, and so is a latecomer',
  async (format) => {
    const cup = await createCup(3, { format })
    expect(cup.referee.evening.session).toBeNull()
    await cup.do('round.start')
    await cup.do('entrant.add', { entrants: [{ players: ['Di', 'Ed'] }], now: true })
    expect(presentIn(cup.room)).toEqual(NAMES.slice(0, 5))
    expect(cup.titlesOf('ready')).toHaveLength(2)
  },
)

test('after the start the seeding and the format stay, and the rest can change', async () => {
  const cup = await startCup(4, { format: swiss(3) })
  const refused = [
    cup.send('entrant.seed', { by: { kind: 'draw' } }),
    cup.send('entrant.remove', { entrantId: cup.idOf('Bo') }),
    cup.send('entrant.add', { entrants: alone(['New']), replacing: [cup.idOf('Bo')] }),
    cup.send('tournament.change', { setup: SETUP }),
    cup.send('round.start'),
  ]
  for (const answer of refused) expect(await answer).toMatchObject(refusal('started'))

  const setup = {
    ...SETUP,
    name: 'Late Cup',
    format: swiss(1),
    rules: withTieBreaks('total-score'),
  }
  await cup.do('tournament.change', { setup })
  await cup.favourites(...cup.titlesOf('ready'))
  expect(cup.view).toMatchObject({ setup, step: 'finished' })
})

test.each([SETUP.format, swiss(3)])(
  'taking back the start of a $kind returns to check-in, without those who withdrew',
  async (format) => {
    const cup = await startCup(5, { format })
    await cup.withdraw('Bo')
    await cup.do('round.take-back')
    expect(cup.view).toMatchObject({ step: 'check-in', heats: [] })
    expect(cup.names).toEqual(['Ann', 'Cy', 'Di', 'Ed'])
  },
)

test('the big screen is told no options, and can change nothing', async () => {
  const cup = await startCup(4, { options: { decks: [['cube']] } })
  const { screen } = await cup.room.restart()
  await cup.deal('Semi-final 1')
  const { tournamentId } = cup
  const answers = [
    await screen.send('tournament.delete', { tournamentId, confirmed: ['confirm'] }),
    await screen.send('round.heats', { tournamentId, round: 1 }),
  ]
  expect(answers).toMatchObject([refusal('not-allowed'), refusal('not-allowed')])
  const told = screen.received.filter(({ type }) => type === 'tournaments')
  expect(told.length).toBeGreaterThan(1)
  expect(JSON.stringify(told)).not.toMatch(/cube|"seed"/)
  expect(cup.view.setup.options).toEqual({ decks: [['cube']] })
})
