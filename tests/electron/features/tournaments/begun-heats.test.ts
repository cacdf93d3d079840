import { expect, test } from 'vitest'
import { luck } from '../../../shared/tournament/event'
import { roomWithPhones } from '../../host/phones/guests'
import { cell, confirm, phonesFor, report } from '../../host/phones/tables'
import { alone, DOUBLE, refusal, SINGLE, startCup, swiss } from '../../host/tournament/cup'

const SEMI = 'Semi-final 1'
const DROP = 'confirm-drop-heat'
const FOURS = { format: { ...swiss(2), tableSize: 4 } }

async function cupWithPhones(entrants, changes) {
  const room = await roomWithPhones()
  const cup = await startCup(entrants, changes, room)
  return Object.assign(cup, { phones: await phonesFor(room, cup.names) })
}

/** Each says that the heat is won by the top seed in it. */
const BEGINNINGS = {
  'has reported'(cup, title) {
    const names = cup.seated(title)
    const scores = names.map((name) => 20 - cup.names.indexOf(name))
    return report(cup.room, cup.phones[names[0]], scores)
  },
  async 'has scores typed'({ referee, tournamentId }, title) {
    const heat = referee.tournament.heats.find((each) => each.title === title).id
    const sheet = await referee.do('sheet.open', { subject: { kind: 'heat', tournamentId, heat } })
    await referee.do('sheet.edit', { ...sheet, edits: [cell('p0', '0.0', 7)] })
  },
}

const leaving = (cup, name, withdrawn = true) => [
  'entrant.withdraw',
  { entrantId: cup.idOf(name), withdrawn },
]
const CHANGES = {
  'withdrawing its winner': (cup) => leaving(cup, 'Ann'),
  'a forfeit': () => ['heat.excuse', { heat: 0, entrants: [0], as: 'forfeit' }],
  'a swap': () => ['heat.swap', { seats: [0, 1].map((heat) => ({ heat, source: 1 })) }],
  'taking back the draw': () => ['round.take-back', {}],
  'deleting the tournament': () => ['tournament.delete', {}],
}

test.each(Object.keys(BEGINNINGS).flatMap((how) => Object.keys(CHANGES).map((by) => [how, by])))(
  'where a table %s, %s waits for the referee’s word',
  async (how, by) => {
    const cup = await cupWithPhones(4)
    await BEGINNINGS[how](cup, SEMI)
    const before = [cup.view, cup.referee.reports]
    const [type, fields] = CHANGES[by](cup)
    expect(await cup.send(type, { ...fields, confirmed: ['confirm'] })).toMatchObject({
      code: DROP,
      message: expect.stringContaining(`${SEMI}: Ann, Di`),
    })
    await cup.room.restart()
    expect([cup.view, cup.referee.reports]).toEqual(before)
    await cup.do(type, { ...fields, confirmed: [DROP] })
    expect(cup.referee.reports).toEqual([])
  },
)

test.each(Object.keys(BEGINNINGS))('a latecomer joins no table that %s', async (how) => {
  const cup = await cupWithPhones(7, FOURS)
  const short = cup.view.heats.find(({ seats }) => seats.length === 3).title
  await BEGINNINGS[how](cup, short)
  const before = [cup.seated(short), cup.referee.reports]
  await cup.do('entrant.add', { entrants: alone(['Zed']), now: true })
  expect([cup.seated(short), cup.referee.reports]).toEqual(before)
})

test('a latecomer takes no bye that leads to a queueing heat which has reported', async () => {
  const cup = await cupWithPhones(5, { venue: { tables: 1, screens: 0, decks: 1 } })
  await BEGINNINGS['has reported'](cup, 'Semi-final 2')
  await cup.do('entrant.add', { entrants: alone(['Yan']) })
  const answer = await cup.send('entrant.add', { entrants: alone(['Zed']) })
  expect([answer, cup.referee.reports]).toMatchObject([
    refusal('too-late'),
    [{ title: 'Semi-final 2' }],
  ])
})

test('a correction asks before it drops the report of a later heat', async () => {
  const cup = await cupWithPhones(4)
  await cup.favourites(SEMI, 'Semi-final 2')
  await BEGINNINGS['has reported'](cup, 'Final')
  const upset = { ...(await cup.resultOf(SEMI)), sheet: cup.sheet({ Ann: 1, Di: 2 }) }
  expect(await cup.send('result.correct', upset)).toMatchObject(refusal(DROP))
})

test('somebody leaves a large table that has reported, unasked, and the report still counts', async () => {
  const cup = await cupWithPhones(4, FOURS)
  await BEGINNINGS['has reported'](cup, 'Round 1')
  for (const withdrawn of [true, false, true]) await cup.withdraw('Ann', withdrawn)
  await confirm(cup.room)
  expect(cup.view.standings[0]).toMatchObject({ entrant: 0, points: 1 })
})

test('a rejected report and a discarded sheet hold nothing up', async () => {
  const cup = await cupWithPhones(4)
  for (const begin of Object.values(BEGINNINGS)) await begin(cup, SEMI)
  await cup.do('report.reject', { reportId: cup.referee.reports[0].id })
  await cup.referee.do('sheet.discard', { sheetId: cup.referee.scoreSheets[0].id })
  await cup.withdraw('Ann')
  expect(cup.heat(SEMI).status).toBe('walkover')
})

test.each([
  ['single elimination', SINGLE],
  ['double elimination', DOUBLE],
  ['knockout heats', { kind: 'heats', tableSize: 4, goOn: 2 }],
  ['Swiss at tables', { ...swiss(1), tableSize: 3 }],
])('in %s, no change drops a report without the referee’s word', async (_, format) => {
  const cup = await cupWithPhones(7, { format, venue: { tables: 1, screens: 0, decks: 1 } })
  const next = luck(13)
  const pick = (items) => items[next() % items.length]
  const anySeat = ({ id, seats } = pick(cup.view.heats)) => ({
    heat: id,
    source: pick(seats).source,
  })
  const changes = [
    () => leaving(cup, pick(cup.names), next() % 2 === 0),
    () => leaving(cup, cup.view.entrants.find((one) => one.withdrawn)?.name ?? 'Ann', false),
    () => ['entrant.add', { entrants: alone([`Late ${next()}`]), now: true }],
    () => ['heat.swap', { seats: [anySeat(), anySeat()] }],
    () => ['round.take-back', {}],
  ]
  const waiting = () => cup.referee.reports.map(({ id }) => id)
  const codes = new Set()
  for (let turn = 0; turn < 60; turn += 1) {
    if (cup.view.step === 'check-in') await cup.do('round.start')
    const phone = pick(Object.values(cup.phones))
    const [blank] = (await phone.seen()).blanks
    if (blank && waiting().length < 2) await report(cup.room, phone, [0, 1, 2, 3])
    const before = waiting()
    codes.add((await cup.send(...pick(changes)())).code)
    expect(waiting()).toEqual(before)
  }
  expect(codes).toContain(DROP)
})
