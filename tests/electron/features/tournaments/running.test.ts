import { expect, test } from 'vitest'
import { everyRow, failEvery } from '../../data-folder'
import { MINUTE } from '../../host/league-night'
import { createCup, DOUBLE, NAMES, refusal, startCup, swiss } from '../../host/tournament/cup'

const HEATS = { kind: 'heats', tableSize: 4, goOn: 2 }
const tablesOf = (cup) =>
  cup.view.heats.filter(({ round, bracket }) => round === 1 && bracket === 'winners').map(tableOf)
const tableOf = ({ table }) => table

test('a heat on the sheet and a dealt heat both move people on and count for the league', async () => {
  const cup = await startCup(4)
  await cup.enter('Semi-final 1', { Ann: 2, Di: 5 })
  await cup.deal('Semi-final 2')
  expect(cup.referee.match.names).toEqual(cup.seated('Semi-final 2'))
  expect(cup.titlesOf('playing')).toEqual(['Semi-final 2'])
  await cup.finish('Cy')
  expect(cup.seated('Final').sort()).toEqual(['Cy', 'Di'])
  expect(await cup.playOut()).toEqual(['1 Cy', '2 Di', '3 Ann', '3 Bo'])
  expect(await cup.played()).toEqual({ Ann: 1, Bo: 1, Cy: 2, Di: 2 })
})

test('heats queue for a free table, and one that is dealt takes the table with the screen', async () => {
  const cup = await startCup(8, { venue: { tables: 4, screens: 1, decks: 1 } })
  expect(tablesOf(cup)).toEqual([1, 2, null, null])
  await cup.favourites('Quarter-final 2')
  expect(tablesOf(cup)).toEqual([1, null, 2, null])
  await cup.deal('Quarter-final 3')
  await cup.room.restart()
  expect(tablesOf(cup)).toEqual([2, null, 1, null])
  await cup.do('table.look', { tableId: 1 })
  await cup.finish('Bo')
  expect(tablesOf(cup)).toEqual([2, null, null, 1])
})

test('9, 5, 5, 1 with two going on keeps its scores and asks for a tie-break', async () => {
  const cup = await startCup(8, { format: HEATS })
  await cup.enter('Heat 1', { Ann: 9, Di: 5, Ed: 5, Hal: 1 })
  await cup.favourites('Heat 2')
  const heat = cup.heat('Heat 1').id
  expect(cup.heat('Heat 1')).toMatchObject({ status: 'tied', tie: { among: [3, 4], places: 1 } })
  for (const sentOn of [[3, 4], [7]]) {
    expect(await cup.send('heat.break-tie', { heat, sentOn })).toMatchObject(refusal('tie-break'))
  }
  await cup.do('heat.break-tie', { heat, sentOn: [4] })
  expect(cup.seated('Final').sort()).toEqual(['Ann', 'Bo', 'Cy', 'Ed'])
  expect((await cup.results())[1].sides.map(({ place }) => place)).toEqual([1, 2, 2, 4])

  await cup.favourites('Final')
  expect(await cup.send('heat.break-tie', { heat, sentOn: [3] })).toMatchObject(refusal('confirm'))
})

test('the slip of a heat may name somebody who has since withdrawn from it', async () => {
  const cup = await startCup(8, { format: HEATS })
  await cup.withdraw('Hal')
  await cup.favourites('Heat 1')
  expect((await cup.played()).Hal).toBe(1)
})

test.each([
  ['an entrant of another heat', 'Semi-final 1', { Ann: 2, Di: 1, Bo: 0 }, 'not-in-heat'],
  ['only one of its entrants', 'Semi-final 1', { Ann: 2, Zed: 1 }, 'not-in-heat'],
  ['a heat that is waiting', 'Final', { Ann: 2, Bo: 1 }, 'heat-waiting'],
  ['a heat that is over', 'Semi-final 2', { Bo: 2, Cy: 1 }, 'heat-over'],
])('a slip for %s changes nothing', async (_, title, scores, code) => {
  const cup = await startCup(4)
  await cup.favourites('Semi-final 2')
  const disk = everyRow(cup.room.folder)
  expect(await cup.send('result.enter', cup.scores(title, scores))).toMatchObject(refusal(code))
  expect(everyRow(cup.room.folder)).toEqual(disk)
  expect(cup.titlesOf('ready')).toEqual(['Semi-final 1'])
})

test('after a withdrawal and a restart, everyone else is seated exactly once', async () => {
  const cup = await startCup(8, { format: swiss(3) })
  await cup.favourites(...cup.titlesOf('ready'))
  await cup.withdraw('Bo')
  await cup.room.restart()
  await cup.do('round.announce', { round: 2 })
  const second = cup.view.heats.filter(({ round }) => round === 2)
  const others = NAMES.slice(0, 8).filter((name) => name !== 'Bo')
  expect(second.flatMap(({ title }) => cup.seated(title)).sort()).toEqual(others)
})

test('one withdrawal gives its walkovers in both brackets, through a restart', async () => {
  const cup = await startCup(8, { format: DOUBLE })
  await cup.withdraw('Hal')
  await cup.room.restart()
  expect((await cup.playOut())[0]).toBe('1 Ann')
  expect(cup.titlesOf('walkover')).toHaveLength(2)
  expect(await cup.results()).toHaveLength(12)
})

test('a running timer runs on through a restart, a paused one waits, and a new round clears it', async () => {
  const cup = await startCup(4, { format: swiss(2) })
  const later = () => cup.room.restart(() => cup.room.world.pass(3 * MINUTE))
  await cup.do('round.time', { timer: { leftMs: 5 * MINUTE, running: true } })
  expect((await later()).screen.tournament.timer).toMatchObject({
    leftMs: 2 * MINUTE,
    running: true,
  })
  expect((await later()).screen.tournament.timer).toMatchObject({ leftMs: 0, running: true })
  await cup.do('round.time', { timer: { leftMs: MINUTE, running: false } })
  expect((await later()).screen.tournament.timer).toEqual({ leftMs: MINUTE, running: false })
  await cup.favourites(...cup.titlesOf('ready'))
  await cup.do('round.announce', { round: 2 })
  expect(cup.view.timer).toBeNull()
})

test('a Swiss ends in its top cut, and its early rounds can still be fetched', async () => {
  const cut = { size: 2, format: { kind: 'single', thirdPlace: false } }
  const cup = await startCup(4, { format: swiss(3, cut) })
  expect(await cup.playOut()).toEqual(['1 Ann', '2 Bo', '3 Cy', '4 Di'])
  const { heats } = await cup.do('round.heats', { round: 1 })
  expect(heats.map(({ title }) => title)).toEqual(['Round 1, heat 1', 'Round 1, heat 2'])
})

test('a command that comes twice is obeyed once', async () => {
  const cup = await startCup(4)
  const twice = async (type, fields) => {
    const reply = await cup.do(type, fields, type)
    expect(await cup.do(type, fields, type)).toEqual(reply)
  }
  await twice('heat.swap', { seats: [0, 1].map((heat) => ({ heat, source: 1 })) })
  await twice('result.enter', cup.scores('Semi-final 1', { Ann: 2, Cy: 1 }))
  await twice('heat.deal', { heat: 1 })
  expect(await cup.send('heat.deal', { heat: 1 })).toMatchObject(refusal('heat-playing'))
  expect([(await cup.results()).length, cup.referee.openMatches.length]).toEqual([1, 1])
  await twice('tournament.create', { setup: cup.setup, entrants: [] })
  expect((await cup.do('tournament.list')).tournaments).toHaveLength(2)
})

test('two starts, or two announcements, at once make one round', async () => {
  const cup = await createCup(4, { format: swiss(3) })
  const atOnce = async (type, fields) => {
    const answers = await Promise.all([cup.send(type, fields), cup.send(type, fields)])
    expect(answers.map(({ type }) => type).sort()).toEqual(['ack', 'refusal'])
  }
  await atOnce('round.start')
  const early = await cup.send('round.announce', { round: 2 })
  expect(early).toMatchObject(refusal('round-unfinished'))
  await cup.favourites(...cup.titlesOf('ready'))
  await atOnce('round.announce', { round: 2 })
  expect(await cup.send('round.announce', { round: 2 })).toMatchObject(refusal('stale'))
  expect([cup.view.round, cup.view.heats.length]).toEqual([2, 4])
})

test('a round is not announced from a list that changed while it was drawn', async () => {
  const cup = await createCup(4, { format: swiss(3) })
  // In one turn of the host, so that the second is sure to arrive during the draw.
  const { host } = cup.room.running
  const answers = []
  const client = {
    role: 'owner',
    tableId: { value: null },
    tournamentId: { value: null },
    deviceId: null,
    screenId: null,
    send: (text) => answers.push(JSON.parse(text)),
  }
  host.pages.connect(client)
  const { tournamentId } = cup
  for (const type of ['round.start', 'entrant.remove']) {
    host.pages.receive(
      client,
      JSON.stringify({ id: type, type, tournamentId, entrantId: cup.idOf('Bo') }),
    )
  }
  await expect.poll(() => answers.find(({ id }) => id === 'round.start')?.code).toBe('stale')
})

test('a command for a tournament or a heat that is not there says so', async () => {
  const cup = await startCup(4)
  expect(await cup.send('heat.deal', { heat: 9 })).toMatchObject(refusal('no-such-heat'))
  await cup.favourites('Semi-final 1')
  await cup.do('tournament.delete')
  expect(await cup.send('heat.deal', { heat: 1 })).toMatchObject(refusal('no-such-tournament'))
  expect([cup.view, await cup.played()]).toEqual([null, { Ann: 1, Di: 1 }])
})

test.each(['UPDATE ON heats', 'INSERT ON heat_results', 'INSERT ON result_players'])(
  'when %s fails, the heat and its result stay as they were',
  async (write) => {
    const cup = await startCup(4)
    await cup.deal('Semi-final 2')
    await cup.referee.play({ type: 'start-round', category: 'Fruit', words: 1, realCards: true })
    const [disk, shown] = [everyRow(cup.room.folder), cup.view]
    const move = { type: 'count-cards', cards: [1, 2], keys: [0, 0] }
    const commands = [
      ['result.enter', cup.scores('Semi-final 1', { Ann: 2, Di: 1 })],
      ['match.move', { ...cup.referee.target, move }],
    ]
    const mend = failEvery(cup.room.folder, write)
    for (const command of commands) {
      expect(await cup.send(...command)).toMatchObject(refusal('not-saved'))
    }
    expect(everyRow(cup.room.folder)).toEqual(disk)
    await cup.do('tournament.open')
    expect(cup.view).toEqual(shown)

    mend()
    for (const command of commands) await cup.do(...command)
    expect(cup.titlesOf('ready')).toEqual(['Final'])
  },
)

test('a semi-final’s starter does not start the final against somebody who has yet to', async () => {
  const cup = await startCup(4)
  const [[starter, first], [second, replier]] = ['Semi-final 1', 'Semi-final 2'].map((title) =>
    cup.seated(title),
  )
  await cup.enter('Semi-final 1', { [starter]: 1, [first]: 0 })
  await cup.enter('Semi-final 2', { [second]: 0, [replier]: 1 })
  expect(cup.seated('Final')).toEqual([replier, starter])
})

test('a heat’s sheet is in turn order, even if it was opened before a swap', async () => {
  const cup = await startCup(2)
  const subject = { kind: 'heat', tournamentId: cup.tournamentId, heat: 0 }
  const onSheet = async () => {
    const { sheetId } = await cup.referee.do('sheet.open', { subject })
    const { sheet } = cup.referee.scoreSheets.find(({ id }) => id === sheetId)
    return sheet.players.map(({ name }) => name)
  }
  const drawn = cup.seated('Final')
  expect(await onSheet()).toEqual(drawn)
  await cup.do('heat.swap', { seats: [0, 1].map((source) => ({ heat: 0, source })) })
  expect(await onSheet()).toEqual(drawn.toReversed())
})
