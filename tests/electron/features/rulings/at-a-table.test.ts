import { describe, expect, test } from 'vitest'
import { hearts, historyAt } from '../../host/history'
import { checkIn, walkIn } from '../../host/league-night'
import { HOUR, openRoom } from '../../host/room'
import { atTable, earlierOf, onResult, rule } from '../../host/rulings'
import { NEW_SEASON_SCORING } from '@shared/league/season'

const SCORES = { Ann: 9, Bo: 8, Cy: 2 }
const AS_TYPED = '1 Ann 9, 2 Bo 8, 3 Cy 2'

async function table() {
  const room = await openRoom()
  const sitting = await walkIn(room, Object.keys(SCORES), 'Hearts')
  return { room, history: historyAt(room), subject: atTable(sitting) }
}

describe.each([
  ['warning', AS_TYPED, '1 Ann 9, 2 Bo 7, 3 Cy 2'],
  ['score', '2 Ann 6, 1 Bo 8, 3 Cy 2', '2 Ann 6, 1 Bo 7, 3 Cy 2'],
  ['game-loss', '3 Ann 9, 1 Bo 8, 2 Cy 2', '3 Ann 9, 1 Bo 7, 2 Cy 2'],
  ['match-loss', '3 Ann 9, 1 Bo 8, 2 Cy 2', '3 Ann 9, 1 Bo 7, 2 Cy 2'],
  ['disqualification', '3 Ann 9, 1 Bo 8, 2 Cy 2', '3 Ann 9, 1 Bo 7, 2 Cy 2'],
])('%s', (penalty, ruled, corrected) => {
  test.each(['before', 'after'])('given %s the result, holds until it is undone', async (when) => {
    const { room, history, subject } = await table()
    if (when === 'after') await history.enter(SCORES)
    const undo = await rule(room, subject, 'Ann', penalty, { points: 3 })
    if (when === 'before') await history.enter(SCORES)
    expect(await history.lines()).toEqual([ruled])

    const correction = await history.correct({ sheet: hearts({ ...SCORES, Bo: 7 }) })
    expect(await history.lines()).toEqual([corrected])
    await history.reverse(correction)
    expect(await history.lines()).toEqual([ruled])

    await undo()
    expect(await history.lines()).toEqual([AS_TYPED])
    expect(await history.points()).toEqual({ Ann: 5, Bo: 3, Cy: 1 })
    await undo(false)
    expect(await history.lines()).toEqual([ruled])
  })
})

test('a ruling counts once: sent twice, through a new date, and not in the table’s next game', async () => {
  const { room, history, subject } = await table()
  const playerId = room.referee.idOf('Ann')
  const fields = { subject, playerId, infraction: 'late', penalty: 'score', points: 3 }
  await room.referee.do('ruling.give', fields, 'twice')
  await room.restart()
  await room.referee.do('ruling.give', fields, 'twice')
  await history.enter(SCORES)
  await history.enter({ Ann: 5, Bo: 4, Cy: 3 })
  const both = ['1 Ann 5, 2 Bo 4, 3 Cy 3', '2 Ann 6, 1 Bo 8, 3 Cy 2']
  expect(await history.lines()).toEqual(both)
  const [, { id: resultId, version }] = await history.results()
  await room.referee.do('result.correct', { resultId, version, date: '2026-03-01' })
  expect(await history.lines()).toEqual(both)
})

test('a result that is undone and entered again gets the ruling again', async () => {
  const { room, history, subject } = await table()
  const entry = await history.enter(SCORES)
  await rule(room, subject, 'Ann', 'score', { points: 3 })
  await history.reverse(entry)
  await history.enter({ ...SCORES, Ann: 10 })
  expect(await history.lines()).toEqual(['2 Ann 7, 1 Bo 8, 3 Cy 2'])
})

test('a ruling that is undone while its result is void is gone when that comes back', async () => {
  const { room, history, subject } = await table()
  await history.enter(SCORES)
  const undo = await rule(room, subject, 'Ann', 'game-loss')
  const voiding = await history.makeVoid()
  await undo()
  await history.reverse(voiding)
  expect(await history.lines()).toEqual([AS_TYPED])
})

test('a correction starts from what was typed', async () => {
  const { room, history, subject } = await table()
  await history.enter(SCORES)
  await rule(room, subject, 'Ann', 'score', { points: 3 })
  const target = await history.newest()
  await room.referee.do('sheet.open', { subject: { kind: 'result', ...target } })
  expect(room.referee.scoreSheets[0].sheet.cells['p0 0.0']).toBe('9')
  const same = await room.referee.send('result.correct', { ...target, sheet: hearts(SCORES) })
  expect(same.code).toBe('unchanged')
})

test('points off the standings come off the league’s, and leave the result alone', async () => {
  const { room, history, subject } = await table()
  const undo = await rule(room, subject, 'Ann', 'standings', { points: 1.5 })
  await history.enter(SCORES)
  expect(await history.lines()).toEqual([AS_TYPED])
  expect(await history.points()).toEqual({ Ann: 3.5, Bo: 3, Cy: 1 })
  await undo()
  expect(await history.points()).toEqual({ Ann: 5, Bo: 3, Cy: 1 })
})

test('a dealt match shows its ruled result, and keeps the ruling when its end is played again', async () => {
  const room = await openRoom()
  const { referee, screen } = room
  const waiting = await walkIn(room, ['Ann', 'Bo', 'Cy'], 'call-me')
  await rule(room, atTable(waiting), 'Ann', 'score', { points: 19 })
  await referee.start({ scenario: { kind: 'rounds', rounds: 1 } }, ['Ann', 'Bo', 'Cy'])
  await referee.scoreRound([9, 8, 2])
  const shown = async () =>
    (await screen.caughtUp()).match.amendment?.result.sides.map(({ names }) => names[0])
  expect(await shown()).toEqual(['Bo', 'Ann', 'Cy'])

  const undo = await rule(room, atTable(referee.table.sitting), 'Bo', 'game-loss')
  expect(await shown()).toEqual(['Ann', 'Cy', 'Bo'])
  await referee.undo()
  await referee.redo()
  expect(await historyAt(room).lines()).toEqual(['1 Ann 5, 3 Bo 8, 2 Cy 2'])
  await undo()
  expect(await shown()).toEqual(['Bo', 'Ann', 'Cy'])
})

test('a ruling does not hide that a dealt match was corrected', async () => {
  const room = await openRoom()
  const { referee } = room
  await referee.start({ scenario: { kind: 'rounds', rounds: 1 } }, ['Ann', 'Bo', 'Cy'])
  await referee.scoreRound([9, 8, 2])
  await historyAt(room).correct({ sheet: { ...hearts({ ...SCORES, Cy: 3 }), game: 'call-me' } })
  const undo = await rule(room, atTable(referee.table.sitting), 'Bo', 'game-loss')
  await undo()
  expect((await referee.send('match.undo', referee.target)).code).toBe('confirm-drop-correction')
})

test('a penalty that could not do what it says is refused', async () => {
  const { room, subject } = await table()
  await room.referee.do('player.add', { name: 'Di' })
  await expect(rule(room, subject, 'Di', 'warning')).rejects.toThrow('no longer in that game')
  await expect(rule(room, subject, 'Ann', 'score')).rejects.toThrow('how many points')
  const lines = Object.keys(SCORES).map((name, at) => ({ players: [name], place: at + 1 }))
  await room.referee.do('result.enter', { sheet: { game: 'Hearts', decidedBy: 'places', lines } })
  await expect(rule(room, subject, 'Ann', 'score', { points: 1 })).rejects.toThrow(
    'no score for Ann',
  )
  expect(await earlierOf(room, subject, room.referee.idOf('Ann'))).toEqual([])
})

test('earlier rulings are the player’s own, of this evening and this season', async () => {
  const room = await openRoom()
  const history = historyAt(room)
  const season = { name: 'Spring', from: '2026-03-07', to: null, games: null }
  await room.referee.do('season.save', { season: { ...season, scoring: NEW_SEASON_SCORING } })
  let subject
  for (const note of ['Last season', 'Last week', 'Tonight']) {
    await room.pass(7 * 24 * HOUR * Number(note !== 'Last season'))
    await history.enter(SCORES)
    subject = onResult(await history.newest())
    await rule(room, subject, 'Ann', 'warning', { note })
    await rule(room, subject, 'Bo', 'warning')
  }
  expect(await earlierOf(room, subject, room.referee.idOf('Ann'))).toMatchObject([
    { note: 'Tonight', thisEvent: true, where: 'Hearts', date: '2026-03-20' },
    { note: 'Last week', thisEvent: false, infraction: 'slow-play' },
  ])
})

test.each(['taken back', 'drawn again'])(
  'a round that is %s keeps its close calls, and its rulings go with their players',
  async (how) => {
    const room = await openRoom()
    const { referee } = room
    const history = historyAt(room)
    await checkIn(room, Object.keys(SCORES))
    const draw = () => referee.do('seating.draw', { round: 1, size: 3, game: 'Hearts' })
    await draw()
    const { sitting } = referee.tables.tables[0]
    await rule(room, atTable(sitting), 'Ann', 'score', { points: 3 })
    await referee.do('decision.toss', { sittingId: sitting.id })
    if (how === 'taken back') await referee.do('seating.cancel', { round: 1 })
    await draw()
    await history.enter(SCORES)
    await history.enter({ Ann: 5, Bo: 4, Cy: 3 })
    expect(await history.lines()).toEqual(['1 Ann 5, 2 Bo 4, 3 Cy 3', '2 Ann 6, 1 Bo 8, 3 Cy 2'])
    expect((await referee.do('decision.page')).decisions).toHaveLength(1)
  },
)
