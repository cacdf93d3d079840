import { describe, expect, test } from 'vitest'
import { ALL_TIME_SCORING } from '../../../../shared/league/season'
import { join } from '../../host/phones/guests'
import { openRoom } from '../../host/room'
import { hearts, historyAt } from '../../host/history'

test('the log says what a result was, what it became, when and why', async () => {
  const room = await openRoom()
  const history = historyAt(room)
  await history.enter({ Ann: 9, Bo: 4 })
  await room.pass(60_000)
  await history.correct({ sheet: hearts({ Ann: 6, Bo: 4 }), reason: 'Read upside down' })
  await history.makeVoid({ reason: 'Marked cards' })

  const withScore = (score) => ({ sides: [{ score }, { score: 4 }] })
  expect(await history.changes()).toMatchObject([
    { action: 'voided', reason: 'Marked cards', subject: { before: withScore(6), after: null } },
    {
      action: 'corrected',
      reason: 'Read upside down',
      madeAt: room.world.now(),
      subject: { before: withScore(9), after: withScore(6) },
    },
    { action: 'entered', reason: null, subject: { before: null, after: withScore(9) } },
  ])
})

test('changes to one result are reversed last first, and a reversal can be reversed', async () => {
  const history = historyAt(await openRoom())
  const entered = await history.enter({ Ann: 9, Bo: 4 })
  const corrected = await history.correct({ sheet: hearts({ Ann: 1, Bo: 4 }), date: '2026-01-09' })
  const voided = await history.makeVoid()
  expect(await history.reversible()).toEqual([voided])
  await expect(history.reverse(corrected)).rejects.toThrow('changed again since')

  await history.reverse(voided)
  expect(await history.points()).toEqual({ Bo: 5, Ann: 1 })
  await history.reverse(corrected)
  expect(await history.lines({ date: '2026-03-06' })).toEqual(['1 Ann 9, 2 Bo 4'])
  const takenBack = await history.reverse(entered)
  expect(await history.points()).toEqual({})
  await history.reverse(takenBack)
  expect(await history.points()).toEqual({ Ann: 5, Bo: 1 })
})

test('an old void cannot bring back scores that were corrected after it', async () => {
  const history = historyAt(await openRoom())
  await history.enter({ Ann: 9, Bo: 4 })
  await history.reverse(await history.makeVoid())
  await history.correct({ sheet: hearts({ Ann: 1, Bo: 4 }) })
  const voidedAgain = await history.makeVoid()
  expect(await history.reversible()).toEqual([voidedAgain])
})

test('the log comes newest first in pages of 25', async () => {
  const room = await openRoom()
  const history = historyAt(room)
  let change = await history.enter({ Ann: 9, Bo: 4 })
  while (change < 26) change = await history.reverse(change)
  const first = await room.referee.do('change.page')
  const second = await room.referee.do('change.page', { before: first.next })
  expect(first.changes).toHaveLength(25)
  expect(second).toMatchObject({ changes: [{ number: 1 }], next: null })
  await expect(history.reverse(27)).rejects.toThrow('not in the log')
})

describe('points', () => {
  async function twoSeasons() {
    const room = await openRoom()
    const history = historyAt(room)
    await history.enter({ Ann: 9, Bo: 4 })
    const add = async (name, from) => {
      const season = { name, from, to: null, games: null, scoring: ALL_TIME_SCORING }
      return (await room.referee.do('season.save', { season })).seasonId
    }
    const seasons = [await add('Year', '2026-01-01'), await add('March', '2026-03-01')]
    const give = (fields) =>
      room.referee.do('points.give', {
        playerId: room.referee.idOf('Bo'),
        reason: 'Cake',
        ...fields,
      })
    const totals = () => Promise.all(seasons.map(async (id) => (await history.points(id)).Bo))
    return { history, give, totals, march: seasons[1] }
  }

  test('count in every season that covers their date, or in the one named', async () => {
    const { give, totals, march } = await twoSeasons()
    await give({ points: 2 })
    expect(await totals()).toEqual([3, 3])
    await give({ points: -0.5, date: '2026-02-01' })
    expect(await totals()).toEqual([2.5, 3])
    await give({ points: 10, seasonId: march })
    expect(await totals()).toEqual([2.5, 13])
  })

  test('can be taken back once, and given again', async () => {
    const { history, give, totals } = await twoSeasons()
    const { change } = await give({ points: -3 })
    const takenBack = await history.reverse(change)
    expect(await totals()).toEqual([1, 1])
    await expect(history.reverse(change)).rejects.toThrow('changed again since')
    await history.reverse(takenBack)
    expect(await totals()).toEqual([-2, -2])
  })

  test('need an amount, a reason, a player and a date that has come', async () => {
    const { history, give, march } = await twoSeasons()
    const refusals = [
      [{ points: 0 }, 'than 0'],
      [{ reason: ' ' }, 'The reason cannot be empty.'],
      [{ playerId: 'nobody' }, 'no longer on the list'],
      [{ date: '2026-03-07' }, 'has not come yet'],
      [{ date: '2026-02-01', seasonId: march }, 'is not in March'],
    ]
    for (const [fields, message] of refusals) {
      await expect(give({ points: 1, ...fields })).rejects.toThrow(message)
    }
    expect(await history.changes()).toHaveLength(1)
  })
})

describe('a dealt match', () => {
  async function finished() {
    const room = await openRoom()
    const matchId = await room.referee.start({ scenario: { kind: 'rounds', rounds: 1 } })
    await room.referee.scoreRound([3, 2, 1])
    return { room, referee: room.referee, history: historyAt(room), matchId }
  }
  const finishAgain = (referee) =>
    referee.play({ type: 'count-cards', cards: [1, 2, 3], keys: [0, 0, 0] })
  const ASKS = { code: 'confirm-drop-correction' }
  const undoAnyway = (referee) =>
    referee.do('match.undo', { ...referee.target, confirmed: [ASKS.code] })
  const FINISHED_AGAIN = ['3 North 1, 2 East 2, 1 South 18']

  test('that is corrected keeps its rounds, and may name somebody who had no seat', async () => {
    const { referee, history, matchId } = await finished()
    const { rounds } = await referee.do('history.match', { matchId })
    await history.correct({ sheet: hearts({ North: 18, East: 2, West: 20 }) })
    expect(await referee.do('history.match', { matchId })).toMatchObject({
      rounds,
      names: ['North', 'East', 'South', 'West'],
      result: { sides: [{ place: 2 }, { place: 3 }, { place: 1, players: [{ who: 3 }] }] },
    })
  })

  test('that is corrected shows its new winner on every page, until that is reversed', async () => {
    const { room, referee, history, matchId } = await finished()
    await referee.do('phones.turn', { on: true })
    await referee.do('phones.admission', { mode: 'open' })
    const pages = [referee, room.screen, await join(room, 'North')]
    const winners = () =>
      Promise.all(
        pages.map(
          async (page) => (await page.caughtUp()).match.amendment?.result.sides[0].names[0],
        ),
      )
    const change = await history.correct({ sheet: hearts({ North: 0, East: 2, South: 1 }) })
    expect(await winners()).toEqual(['East', 'East', 'East'])
    await referee.freeTable()
    await referee.do('match.resume', { matchId })
    expect(await winners()).toEqual(['East', 'East', 'East'])

    await history.reverse(change)
    expect(await winners()).toEqual([undefined, undefined, undefined])
    await referee.undo()
    expect(await history.results()).toEqual([])
  })

  test.each([
    ['corrected', (history) => history.correct({ sheet: hearts({ North: 0, East: 2, South: 1 }) })],
    ['corrected', (history) => history.correct({ date: '2026-03-01' })],
    ['voided', (history) => history.makeVoid()],
  ])('that is %s is not undone unasked (%#)', async (word, amend) => {
    const { referee, history } = await finished()
    await amend(history)
    const before = await history.results()
    const answer = await referee.send('match.undo', referee.target)
    expect(answer).toMatchObject({ ...ASKS, message: expect.stringContaining(word) })
    expect([await history.results(), referee.match.finished]).toEqual([before, true])
  })

  test('that is corrected asks before a score is adjusted, and keeps the correction when a card is withdrawn', async () => {
    const room = await openRoom()
    const [{ referee }, history] = [room, historyAt(room)]
    await referee.do('match.start', { game: 'domino', players: ['Ann', 'Bo'] })
    await referee.play({ type: 'end-match' })
    await history.correct({ sheet: hearts({ Ann: 1, Bo: 7 }) })
    const move = { type: 'adjust-score', seat: 0, points: 3, reason: 'Style' }
    expect(await referee.send('match.move', { ...referee.target, move })).toMatchObject(ASKS)
    await referee.play({ type: 'withdraw-card', card: referee.match.view.onShow[0] })
    expect(await history.lines()).toEqual(['2 Ann 1, 1 Bo 7'])
  })

  test('that is corrected, undone and finished again has only its new result', async () => {
    const { referee, history } = await finished()
    await history.correct({ sheet: hearts({ North: 0, East: 2, South: 1 }) })
    await undoAnyway(referee)
    expect([await history.points(), await history.reversible()]).toEqual([{}, []])
    await finishAgain(referee)
    expect([await history.lines(), await history.reversible()]).toEqual([FINISHED_AGAIN, []])
  })

  test('that is voided, undone and finished again never gets its first result back', async () => {
    const { referee, history } = await finished()
    await history.makeVoid()
    await undoAnyway(referee)
    expect(await history.reversible()).toEqual([])
    await finishAgain(referee)
    expect([await history.lines(), await history.reversible()]).toEqual([FINISHED_AGAIN, []])
    const voidedAgain = await history.makeVoid()
    expect(await history.reversible()).toEqual([voidedAgain])
  })

  test('that is void is listed once for History, until it is reopened', async () => {
    const { referee, history, matchId } = await finished()
    await history.reverse(await history.makeVoid())
    await history.makeVoid()
    await history.reverse(await history.enter({ Ann: 1, Bo: 0 }))
    expect(await history.results()).toEqual([])
    expect(await history.results({ withVoidMatches: true })).toMatchObject([{ matchId }])
    await undoAnyway(referee)
    expect(await history.results({ withVoidMatches: true })).toEqual([])
  })
})

test('a name that only an undone or corrected result brought in is archived', async () => {
  const room = await openRoom()
  const history = historyAt(room)
  const archived = () => room.referee.players.filter((p) => p.archived).map((p) => p.name)
  await room.referee.do('player.add', { name: 'Ann' })
  await room.pass(60_000)

  const undone = await history.reverse(await history.enter({ Ann: 9, Bbo: 4 }))
  expect(archived()).toEqual(['Bbo'])
  await history.reverse(undone)
  expect(archived()).toEqual([])
  await history.correct({ sheet: hearts({ Ann: 9, Bo: 4 }) })
  expect(archived()).toEqual(['Bbo'])
  await history.reverse(await history.enter({ Ann: 1, Bo: 2 }))
  expect(archived()).toEqual(['Bbo'])
})
