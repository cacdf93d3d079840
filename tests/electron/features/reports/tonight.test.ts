import { expect, test } from 'vitest'
import { checkIn, crowd, play, presentIn } from '../../host/league-night'
import { alone, createCup, SINGLE, startCup, swiss } from '../../host/tournament/cup'
import { join, rejoin, roomWithPhones } from '../../host/phones/guests'
import {
  confirm,
  handIn,
  nightWithPhones,
  phonesFor,
  report,
  scoring,
  verdictsOn,
} from '../../host/phones/tables'

const UUID = /[0-9a-f]{8}-[0-9a-f]{4}-/
const whereIs = async (phone) => (await phone.seen()).whereabouts

async function standingsOn(phone, wanted) {
  await expect.poll(() => phone.standings && wanted(phone.standings)).toBe(true)
  return phone.standings
}

async function cupWithPhones(entrants, changes) {
  const room = await roomWithPhones()
  const cup = await startCup(entrants, changes, room)
  const names = cup.view.entrants.flatMap(({ players }) => players.map(({ name }) => name))
  return { room, cup, ...(await phonesFor(room, names)) }
}

test('a phone is told its table and who is at it, with no ids', async () => {
  const room = await nightWithPhones()
  const [first, ...rest] = room.tables[1]
  expect(await first.seen()).toMatchObject({
    whereabouts: { kind: 'table', table: 'Table 2', title: 'Round 1' },
    others: rest.map(({ name }) => name),
  })
  await report(room, first, [1, 2, 3])
  await confirm(room)
  await standingsOn(first, ({ own }) => own === 2)
  const told = JSON.stringify(first.received.filter(({ type }) => type !== 'ack'))
  const [{ id: sheetId }] = first.received.flatMap(({ sheets }) => sheets ?? [])
  expect(told.replaceAll(sheetId, '')).not.toMatch(UUID)
})

test('a guest who is let in is checked in on an evening that has a check-in, and on no other', async () => {
  const room = await roomWithPhones()
  const { Ann } = await phonesFor(room, ['Ann'])
  expect(await Ann.send('check-in')).toMatchObject({ code: 'no-session' })
  await room.referee.start()
  await phonesFor(room, ['Bo'])
  expect(await Ann.seen()).toBeNull()

  await checkIn(room, ['Cy'])
  const { Di } = await phonesFor(room, ['Di'])
  expect([await whereIs(Ann), await whereIs(Di)]).toEqual([
    { kind: 'absent' },
    { kind: 'unseated' },
  ])
  await Ann.do('check-in')
  await room.referee.caughtUp()
  expect(presentIn(room)).toEqual(['Ann', 'Cy', 'Di', 'East', 'North', 'South'])
})

test('standings are the top ten and the neighbours, and the rest come a page at a time', async () => {
  const room = await roomWithPhones()
  const names = crowd(200)
  await play(room, names)
  const { [names[149]]: phone } = await phonesFor(room, [names[149]])
  const { rows, own, count } = await standingsOn(phone, () => true)
  expect([own, count]).toEqual([149, 200])
  expect(rows.map(({ name }) => name)).toEqual([...names.slice(0, 10), ...names.slice(147, 152)])
  const page = async (number) => (await phone.do('standings', { page: number })).rows
  expect((await page(3)).map(({ name }) => name)).toEqual(names.slice(150))
  expect(await page(4)).toEqual([])
  const { name, token } = (await page(3))[0]
  expect((await room.referee.caughtUp()).playerTokens).toContainEqual({ name, ...token })
})

test('while the standings are worked out again, a phone keeps them, without an erased name', async () => {
  const room = await roomWithPhones()
  await play(room, ['Xanthippe', 'Ann'])
  const { Ann } = await phonesFor(room, ['Ann'])
  await standingsOn(Ann, ({ count }) => count === 2)
  Ann.received.length = 0
  await room.referee.do('player.erase', { playerId: room.referee.idOf('Xanthippe') })
  const sent = (await Ann.caughtUp()).received.filter(({ type }) => type === 'standings')
  expect(new Set(sent.map(({ standings }) => standings.rows[0].name))).toEqual(
    new Set(['Erased player 1']),
  )
})

test('a heat that is held up says for whom, or that it is set aside, and is in no queue', async () => {
  const { cup, Di } = await cupWithPhones(4, { format: SINGLE })
  await cup.do('session.undo-check-in', { playerId: cup.referee.idOf('Ann') })
  expect(await whereIs(Di)).toEqual({ kind: 'waiting', title: 'Semi-final 1', awaiting: ['Ann'] })

  await cup.do('session.check-in', { name: 'Ann' })
  await cup.do('heat.deal', { heat: cup.heat('Semi-final 1').id })
  await cup.do('sitting.end', { sittingId: cup.referee.match.id })
  expect(await whereIs(Di)).toEqual({ kind: 'set-aside' })
})

test('a knockout takes a phone from the queue to a table, and out or to its place', async () => {
  const venue = { tables: 1, screens: 0, decks: 1 }
  const { room, cup, Ann, Bo, Di } = await cupWithPhones(4, { format: SINGLE, venue })
  expect(await Ann.seen()).toMatchObject({
    whereabouts: { kind: 'table', table: 'Table 1', title: 'Semi-final 1' },
    others: ['Di'],
    game: 'Call Me',
  })
  expect(await whereIs(Bo)).toEqual({ kind: 'queue', position: 1, title: 'Semi-final 2' })

  const scores = cup.seated('Semi-final 1').map((name) => (name === 'Ann' ? 5 : 1))
  await report(room, Di, scores, 'Anything')
  await confirm(room)
  expect(room.referee.evening.results).toMatchObject([{ game: 'call-me' }])
  expect(await verdictsOn(Ann)).toEqual(['confirmed'])
  expect(await whereIs(Ann)).toMatchObject({
    kind: 'waiting',
    awaiting: ['Winner of Semi-final 2'],
  })
  expect(await whereIs(Di)).toMatchObject({ kind: 'out' })

  await cup.enter('Semi-final 2', { Bo: 3, Cy: 3 })
  expect(await whereIs(Bo)).toEqual({ kind: 'tied', title: 'Semi-final 2' })
  await cup.do('heat.break-tie', { heat: cup.heat('Semi-final 2').id, sentOn: [1] })
  await cup.playOut()
  expect(await whereIs(Bo)).toEqual({ kind: 'finished', place: 2 })
})

test('a Swiss round shows its bye and its timer', async () => {
  const { room, cup, ...phones } = await cupWithPhones(3, { format: swiss(2) })
  const resting = phones[cup.seated(cup.titlesOf('bye')[0])[0]]
  expect(await whereIs(resting)).toEqual({ kind: 'bye', title: 'Round 1' })
  expect(resting.table.blanks).toEqual([])
  await cup.do('round.time', { timer: { leftMs: 60_000, running: true } })
  await room.pass(10_000)
  expect((await rejoin(room, resting.token)).roundTimer).toMatchObject({
    leftMs: 50_000,
    running: true,
  })
})

test('a phone that is let in late is told what the timer has left by then', async () => {
  const room = await roomWithPhones()
  const cup = await startCup(alone(['Ann', 'Zed']), {}, room)
  await cup.do('round.time', { timer: { leftMs: 60_000, running: true } })
  await room.pass(10_000)
  const late = await join(room, 'Zed')
  expect((await late.caughtUp()).roundTimer.leftMs).toBe(50_000)
})

test('a second extra minute reaches everybody, though it is as long as the first', async () => {
  const { room, cup, Ann } = await cupWithPhones(2)
  const addAMinute = async () => {
    await cup.do('round.time', { timer: { leftMs: 60_000, running: true } })
    await Promise.all([room.screen.caughtUp(), Ann.caughtUp()])
    return [room.referee.tournament.timer, room.screen.tournament.timer, Ann.roundTimer]
  }
  const first = await addAMinute()
  await room.pass(70_000)
  // A page starts its countdown again when it holds another timer.
  for (const [at, timer] of (await addAMinute()).entries()) expect(timer).not.toBe(first[at])
})

test('teams report as teams, and cannot be rearranged from a phone', async () => {
  const teams = [{ players: ['Ann', 'Bo'], teamName: 'Owls' }, { players: ['Cy', 'Di'] }]
  const { room, cup, Bo } = await cupWithPhones(teams, { game: 'Bridge', options: null })
  const { team, others, blanks } = await Bo.seen()
  expect([team, others]).toEqual([{ name: 'Owls', mates: ['Ann'] }, ['Cy & Di']])
  const together = () => [{ type: 'sides', sides: 'co-operative' }]
  expect(await handIn(Bo, blanks[0], together)).toMatchObject({ code: 'not-allowed' })
  const scores = Bo.sheets[0].sheet.teams.map(({ name }) => (name === 'Owls' ? 2 : 1))
  await report(room, Bo, scores)
  expect(room.referee.reports[0].accounts[0].result.sides[0].names).toEqual(['Owls'])
  await confirm(room)
  expect(cup.view.step).toBe('finished')
  expect(await whereIs(Bo)).toEqual({ kind: 'finished', place: 1 })
})

test('a heat’s report stops waiting after a result at the laptop', async () => {
  const { room, cup, Ann } = await cupWithPhones(4)
  await report(room, Ann, [1, 2])
  expect(room.referee.reports).toHaveLength(1)
  await cup.favourites('Semi-final 1')
  expect(room.referee.reports).toEqual([])
})

test('a heat that is being dealt cannot be reported', async () => {
  const { cup, Ann } = await cupWithPhones(4)
  const [blank] = (await Ann.seen()).blanks
  await cup.deal('Semi-final 1')
  expect((await Ann.seen()).blanks).toEqual([])
  expect(await handIn(Ann, blank, scoring([1, 2]))).toMatchObject({ type: 'refusal' })
})

test('with 256 entrants of 60 letters, a phone that rejoins is sent under 5,000 bytes', async () => {
  const room = await roomWithPhones()
  const names = crowd(256).map((name) => name.padEnd(60, 'x'))
  const format = { ...swiss(3), tableSize: 4 }
  const cup = await createCup(alone(names), { format }, room)
  await cup.do('round.start')
  const { [names[200]]: phone } = await phonesFor(room, [names[200]])
  await report(room, phone, [1, 2, 3, 4])
  const back = await rejoin(room, phone.token)
  expect(back.standings.count).toBe(256)
  expect(JSON.stringify(back.received).length).toBeLessThan(5000)
})

test('a report waits for a tournament that is put away, whatever is reported meanwhile', async () => {
  const { room, cup, Ann } = await cupWithPhones(alone(['Ann', 'Bo']), { format: SINGLE })
  const tournamentId = cup.view.id
  await report(room, Ann, [3, 1])
  await cup.do('tournament.put-away')
  await startCup(alone(['Ann', 'Cy']), { format: SINGLE }, room)
  await report(room, Ann, [8, 9])
  await room.referee.do('tournament.carry-on', { tournamentId })
  const [{ result }] = (await room.referee.caughtUp()).reports[0].accounts
  expect(result.sides.map(({ score }) => score)).toEqual([3, 1])
})

test('a phone knows its turn, and its place in its group until the knockout', async () => {
  const format = { kind: 'round-robin', groups: 2, cut: { size: 2, format: SINGLE } }
  const { cup, Bo } = await cupWithPhones(4, { format })
  const title = 'Round 1, group B, heat 2'
  expect((await Bo.seen()).turn).toBe(cup.seated(title).indexOf('Bo'))

  const listed = async () => {
    await Bo.seen()
    return Bo.standings.rows.map(({ group, place, name }) => [group, place, name])
  }
  await cup.favourites(...cup.titlesOf('ready'))
  expect(await listed()).toEqual([
    [0, 1, 'Ann'],
    [0, 2, 'Di'],
    [1, 1, 'Bo'],
    [1, 2, 'Cy'],
  ])
  await cup.playOut()
  expect(await listed()).toEqual([
    [undefined, 1, 'Ann'],
    [undefined, 2, 'Bo'],
    [undefined, 3, 'Di'],
    [undefined, 3, 'Cy'],
  ])
  expect((await Bo.do('why', { index: 3 })).reasons[0]).toContain('finished alike in their groups')
})
