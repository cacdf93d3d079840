import { randomUUID } from 'node:crypto'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { LeagueWork } from '../../../../electron/features/league/worker'
import { ALL_TIME_SCORING } from '../../../../shared/league/season'
import { EMPTY_SUMMARY } from '../../../../shared/protocol/summary'
import { connect, DEAL, START_ROUND } from '../../client'
import { failEvery, rows } from '../../data-folder'
import { enter } from '../../host/ledger'
import { HOUR, openRoom } from '../../host/room'

const addSomebody = ({ store }, id = randomUUID()) => store.players.add({ id, name: id }, 0)

const LAST_WEEK = { date: '2026-02-27' }

const shows = (client, parts) => expect.poll(() => client.summary).toMatchObject(parts)

function spyOn(object, method) {
  const spy = vi.spyOn(object, method)
  onTestFinished(() => spy.mockRestore())
  return spy
}

describe('the summary', () => {
  test('gives the big screen tonight’s names and figures, and nothing of the referee’s', async () => {
    const { referee, screen } = await openRoom()
    await referee.do('player.add', { name: 'Absentee' })
    for (const name of ['Ann', 'Bob']) await referee.do('session.check-in', { name })
    await referee.do('seating.draw', { round: 1, size: 4 })
    await enter(referee, { Bob: 3, Ann: 7 })
    await referee.do('points.give', {
      playerId: referee.idOf('Bob'),
      points: -1,
      reason: 'Rudeness',
    })

    const side = (name, score, place) => ({ names: [name], score, place, won: place === 1 })
    const summary = {
      ...EMPTY_SUMMARY,
      round: 1,
      tables: [{ name: 'Table 1', names: expect.arrayContaining(['Ann', 'Bob']) }],
      results: [
        { title: 'Rummy', coOperative: false, sides: [side('Ann', 7, 1), side('Bob', 3, 2)] },
      ],
      standings: [
        { name: 'Ann', place: 1, moved: null, played: 1, points: 5 },
        { name: 'Bob', place: 2, moved: null, played: 1, points: 0 },
      ],
      podium: [{ place: 1, points: 5, names: ['Ann'] }],
      awards: [{ kind: 'wins', names: ['Ann'], figure: 1, unflattering: false }],
    }
    for (const client of [screen, referee]) await expect.poll(() => client.summary).toEqual(summary)
    const heard = JSON.stringify([screen.received, screen.summaries])
    for (const secret of ['Absentee', 'Rudeness', referee.idOf('Ann')])
      expect(heard).not.toContain(secret)
  })

  test('shows who moved only on the evening that moved them', async () => {
    const room = await openRoom()
    const { referee, screen } = room
    await enter(referee, { Ann: 2, Bob: 1 }, LAST_WEEK)
    for (let game = 0; game < 2; game += 1) await enter(referee, { Ann: 1, Bob: 2 })
    await shows(screen, { standings: [{ name: 'Bob', moved: 1, played: 3 }, { moved: -1 }] })
    expect(screen.summary.awards).toContainEqual(
      expect.objectContaining({ kind: 'climb', names: ['Bob'] }),
    )

    await room.pass(24 * HOUR)
    await shows(screen, { results: [], awards: [], standings: [{ moved: null }, { moved: null }] })
  })

  test('follows tonight’s season, and the end of the evening', async () => {
    const { referee, screen } = await openRoom()
    await enter(referee, { Old: 2, Older: 1 }, LAST_WEEK)
    for (let game = 0; game < 2; game += 1) await enter(referee, { Ann: 2, Bob: 1 })
    const season = {
      name: 'March',
      from: '2026-03-01',
      to: null,
      games: null,
      scoring: { ...ALL_TIME_SCORING, averageEvenings: true },
    }
    await referee.do('season.save', { season })
    await referee.do('session.end')
    await shows(screen, {
      ended: true,
      season: 'March',
      weighed: true,
      standings: [
        { name: 'Ann', points: 5 },
        { name: 'Bob', points: 1 },
      ],
      // The season averages, and the podium adds up.
      podium: [{ points: 10 }, { points: 2 }],
    })
  })

  test('ends an icebreaker, and a copy of one, on everybody’s names, for that evening only', async () => {
    const room = await openRoom()
    const { referee, screen } = room
    await referee.do('order.use', { templateId: 'icebreaker' })
    await referee.do('template.save', { name: 'Ours' })
    await referee.do('order.use', { templateId: 'league-night' })
    expect(referee.order.planning.endsOnNames).toBe(false)
    await referee.do('order.use', { templateId: referee.order.planning.templates[0].id })
    await referee.do('order.start', { stepId: referee.order.slots[0].id, as: 'break' })
    await referee.do('session.check-in', { name: 'Cy' })
    for (let game = 0; game < 2; game += 1) await enter(referee, { Bob: 2, Ann: 1 })
    await referee.do('session.end')
    await shows(screen, { ended: true, everybody: ['Ann', 'Bob', 'Cy'], podium: [], awards: [] })

    await room.pass(24 * HOUR)
    await enter(referee, { Bob: 2, Ann: 1 })
    await shows(screen, { everybody: [], podium: [{ names: ['Bob'] }, { names: ['Ann'] }] })
  })

  test('shows the first hundred, and anybody below them who is playing tonight', async () => {
    const { referee, screen } = await openRoom()
    const crowd = Array.from({ length: 120 }, (_, index) => [`P${index + 1}`, -index])
    for (let game = 0; game < 3; game += 1)
      await enter(referee, Object.fromEntries(crowd), LAST_WEEK)
    await enter(referee, { P1: 2, P120: 1 })
    await shows(screen, {
      results: { length: 1 },
      standings: { length: 101, 100: { name: 'P120' } },
    })
  })

  test('waits until somebody is looking, follows the greeting, and is worked out once for many changes', async () => {
    const { referee, screen, running } = await openRoom()
    await enter(referee, { Ann: 2, Bob: 1 })
    await shows(screen, { results: { length: 1 } })
    const { host } = running
    const workings = spyOn(LeagueWork.prototype, 'summary')

    for (let change = 0; change < 10; change += 1) addSomebody(host)
    await expect.poll(() => host.features.screens.topics.summary()).toBeDefined()
    expect(workings).toHaveBeenCalledTimes(1)

    const left = spyOn(host.pages, 'disconnect')
    for (const client of [screen, referee]) client.socket.close()
    await expect.poll(() => left.mock.calls.length).toBe(2)
    addSomebody(host)
    const late = await connect(running.screenUrl)
    await shows(late, { results: { length: 1 } })
    expect(late.summaries[0]).toBeNull()
    expect(workings).toHaveBeenCalledTimes(2)
  })

  test('is taken down when it cannot be worked out, and comes back by itself', async () => {
    const room = await openRoom()
    await shows(room.screen, { results: [] })
    const log = spyOn(console, 'error').mockImplementation(() => undefined)
    spyOn(LeagueWork.prototype, 'summary').mockImplementationOnce(() => {
      throw new Error('The thread died')
    })
    await enter(room.referee, { Ann: 2, Bob: 1 })
    await expect.poll(() => room.screen.summary).toBeNull()
    expect(log).toHaveBeenCalledOnce()

    await room.pass(2000)
    await shows(room.screen, { results: { length: 1 } })
  })

  test('does not touch the database of a host that has closed', async () => {
    const room = await openRoom()
    const log = spyOn(console, 'error')
    addSomebody(room.running.host)
    await room.restart()
    await shows(room.screen, { results: [] })
    expect(log).not.toHaveBeenCalled()
  })
})

describe('a dealt match', () => {
  const [NORTH, EAST, SOUTH] = [0, 1, 2]
  const fine = (offender) => ({ type: 'penalty', offender })
  const awards = (client) =>
    Object.fromEntries(
      client.summary.awards.map(({ kind, names, figure }) => [kind, `${names} ${figure}`]),
    )

  /** South is fined twice, paying once. East calls falsely on their own card, which is no fine. */
  async function playToTheLastMove(referee) {
    const deck = ['cube', 'octahedron', 'tetrahedron', 'dodecahedron', 'safe', 'dodecahedron']
    await referee.start({ scenario: { kind: 'rounds', rounds: 1 }, decks: [deck] })
    await referee.play(START_ROUND, DEAL, fine(EAST), DEAL, DEAL, DEAL, fine(SOUTH), DEAL, DEAL)
    await referee.play(fine(SOUTH), { type: 'award', winner: EAST })
    await referee.undo()
    await referee.play({ type: 'award', winner: NORTH })
  }

  test('keeps its challenges and fines with the finishing move, and loses them on undo', async () => {
    const { referee, screen, folder } = await openRoom()
    await playToTheLastMove(referee)
    const move = { type: 'end-round' }
    const mend = failEvery(folder, 'INSERT ON feats')
    expect(await referee.send('match.move', { ...referee.target, move })).toMatchObject({
      code: 'not-saved',
    })
    mend()

    await referee.play(move)
    await shows(screen, { results: { length: 1 } })
    expect(awards(screen)).toMatchObject({ challenges: 'North 1', fines: 'South 2' })
    expect(rows(folder, 'SELECT * FROM feats')).toHaveLength(2)

    await referee.undo()
    expect(rows(folder, 'SELECT * FROM feats')).toEqual([])
    await shows(screen, { awards: [] })
  })

  test('earns no award while its result is void', async () => {
    const { referee, screen } = await openRoom()
    await playToTheLastMove(referee)
    await referee.play({ type: 'end-round' })
    await shows(screen, { results: { length: 1 } })
    const [{ id: resultId, version }] = referee.evening.results
    const { change } = await referee.do('result.void', { resultId, version })
    await shows(screen, { awards: [], results: [] })

    await referee.do('change.reverse', { change })
    await shows(screen, { results: { length: 1 } })
    expect(awards(screen).fines).toBe('South 2')
  })

  test('gives the best comeback from its rounds', async () => {
    const { referee, screen } = await openRoom()
    await referee.start({ scenario: { kind: 'rounds', rounds: 2 }, scoring: 'A' })
    await referee.scoreRound([10, 4, 1])
    await referee.scoreRound([1, 30, 2])
    await shows(screen, { results: { length: 1 } })
    // North had 10 cards and 15 for the most, to East's 4.
    expect(awards(screen).comeback).toBe('East 21')
  })
})
