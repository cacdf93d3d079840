import { expect, test } from 'vitest'
import { timetable } from '@shared/agenda/timetable'
import {
  crowd,
  MINUTE,
  openNight,
  play,
  playRound,
  presentIn,
  tablesIn,
} from '../../host/league-night'
import { ONE_ROUND } from '../../host/groups/party'
import { HOUR, openRoom } from '../../host/room'

const TEA = { kind: 'break', title: 'Tea', minutes: 10 }
const game = (id, rest = {}) => ({ kind: 'game', game: id, ...rest })

const slotsIn = ({ referee }) => referee.order.slots
const statesIn = (room) => slotsIn(room).map(({ state }) => state)
const namesOfTemplates = ({ referee }) => referee.order.planning.templates.map(({ name }) => name)
const start = (room, index, as) =>
  room.referee.do('order.start', { stepId: slotsIn(room)[index].id, as })

async function planned(...steps) {
  const room = await openNight(4)
  for (const step of steps) await room.referee.do('order.add', { step })
  return room
}

const deal = ({ referee }) => referee.do('match.start', { game: 'luncheon', players: crowd(4) })

/** Twelve moves, each after the wait that `minutesBefore` gives it. */
async function playLuncheon(room, minutesBefore = () => 0) {
  await deal(room)
  const cards = room.referee.match.view.onShow
  const moves = [
    { type: 'lock-in', rule: 'Tall', guests: cards.slice(0, 3) },
    ...cards.map((card) => ({ type: 'ask', card })),
    { type: 'judge', right: true },
  ]
  for (const [index, move] of moves.entries()) {
    await room.pass(minutesBefore(index) * MINUTE)
    await room.referee.play(move)
  }
  expect(room.referee.match.finished).toBe(true)
}

test.each([
  ['icebreaker', 14, 30],
  ['family-hour', 5, 60],
  ['league-night', 16, 150],
])(
  'the %s fits %i people into its %i minutes, and fills most of them',
  async (id, people, most) => {
    const { referee } = await openRoom()
    await referee.do('order.use', { templateId: id })
    expect(referee.order).toMatchObject({ allowed: most, planning: { people } })
    const { minutes } = timetable(referee.order, referee.order.now)
    expect(minutes).toBeLessThanOrEqual(most)
    expect(minutes).toBeGreaterThanOrEqual(0.8 * most)
  },
)

test('a step ends with its match, and is taken up again by an undo', async () => {
  const room = await planned(game('Luncheon'), TEA)
  await deal(room)
  await start(room, 0, 'match')
  expect(statesIn(room)).toEqual(['now', 'waiting'])
  await room.referee.play({ type: 'end-match' })
  expect(statesIn(room)).toEqual(['done', 'waiting'])
  await room.referee.do('match.undo', room.referee.target)
  expect(statesIn(room)).toEqual(['now', 'waiting'])
})

test('a step at tables ends with the last table’s result', async () => {
  const room = await planned(game('Skull'))
  await room.referee.do('seating.draw', { round: 1, size: 2 })
  await start(room, 0, 'tables')
  await play(room, tablesIn(room)[0])
  expect(statesIn(room)).toEqual(['now'])
  await playRound(room)
  expect(statesIn(room)).toEqual(['done'])
})

test('a step at tables that are dealt ends with the last match, and the next step frees them', async () => {
  const room = await planned(game('call-me', { split: 'tables' }), TEA)
  const { referee } = room
  await referee.do('groups.seat', { game: 'call-me', players: crowd(4), size: 2 })
  await referee.do('groups.deal', { round: 1, game: 'call-me', options: ONE_ROUND })
  await start(room, 0, 'tables')
  await referee.start(ONE_ROUND)
  for (const [tableId, state] of [
    [3, 'now'],
    [1, 'now'],
    [2, 'done'],
  ]) {
    await referee.do('table.look', { tableId })
    await referee.scoreRound(referee.match.names.map((_, seat) => seat + 1))
    expect(statesIn(room)[0]).toBe(state)
  }
  await start(room, 1, 'break')
  expect(referee.sittings).toMatchObject([{ tableId: 3 }])
})

test('a break interrupts no game, and keeps its deadline through a restart', async () => {
  const room = await planned(TEA)
  await deal(room)
  await start(room, 0, 'break')
  await room.referee.do('order.extend-break', { minutes: 5 })
  await room.restart(() => room.world.pass(4 * MINUTE))
  const { slots, now, tonight } = room.screen.order
  expect([slots[0].endsAt - now, tonight]).toEqual([11 * MINUTE, true])
  expect(room.referee.sittings).toMatchObject([{ game: 'luncheon', finished: false }])
})

test('next week the plan is still there, from its start, and is not on the big screen', async () => {
  const room = await planned(TEA, game('dream'))
  await start(room, 0, 'break')
  await room.restart(() => room.world.pass(7 * 24 * HOUR))
  expect(statesIn(room)).toEqual(['waiting', 'waiting'])
  expect(room.screen.order.tonight).toBe(false)
})

test('the big screen is not told a game’s options, which may fix its deal', async () => {
  const room = await planned(game('dream', { options: { order: [41, 42, 43] } }))
  await room.screen.caughtUp()
  expect(room.screen.order.slots).toMatchObject([{ title: 'Dream' }])
  expect(JSON.stringify(room.screen.received)).not.toContain('41,42,43')
})

test('times learn from matches, but not from a break in one or from one ended early', async () => {
  const room = await planned(game('luncheon'), game('luncheon', { minutes: 7 }))
  await playLuncheon(room, (index) => (index === 5 ? 90 : 3))
  await deal(room)
  await room.pass(4 * MINUTE)
  await room.referee.play({ type: 'end-match' })
  // Eleven waits of 3 and one of 5 make 38, against three assumed matches of 10.
  expect(slotsIn(room).map(({ minutes }) => minutes)).toEqual([17, 7])
  expect(room.referee.order.planning.details[slotsIn(room)[0].id].timed).toBe(1)
})

test('a template is saved, renamed, used after a restart, and deleted', async () => {
  const room = await planned(TEA, game('bachelor', { options: { laps: 2 }, split: 'teams' }))
  await start(room, 0, 'break')
  await room.referee.do('template.save', { name: 'Mondays' })
  const [{ id: templateId, steps }] = room.referee.order.planning.templates
  await room.referee.do('template.rename', { templateId, name: 'Fridays' })
  await room.referee.do('order.use', { templateId: null })
  await room.restart()
  await room.referee.do('order.use', { templateId })
  expect(room.referee.order.name).toBe('Fridays')
  expect(statesIn(room)).toEqual(['waiting', 'waiting'])
  expect(steps[1]).toMatchObject({ options: { laps: 2 }, split: 'teams' })
  await room.referee.do('template.delete', { templateId })
  expect(namesOfTemplates(room)).toEqual(['Icebreaker', 'Family hour', 'League night'])
})

test.each([
  ['order.add', { step: { ...TEA, minutes: 0 } }, 'The minutes must be a whole number'],
  ['order.describe', { expected: 1 }, 'The number of people must be a whole number, from 2 to'],
  ['order.add', { step: game(' ') }, 'cannot be empty'],
  ['order.add', { step: game('dream', { options: { target: 0 } }) }, 'those options'],
  ['order.skip', { stepId: 'gone' }, 'The plan changed'],
  ['order.start', { as: 'match' }, 'has not been set up'],
  ['template.save', { name: 'icebreaker' }, 'already a template called Icebreaker'],
  ['template.delete', { templateId: 'icebreaker' }, 'comes with Close Call'],
])('%s with %j is refused, and changes nothing', async (type, fields, words) => {
  const room = await planned(game('dream'))
  const before = room.referee.order
  const answer = await room.referee.send(type, { stepId: before.slots[0].id, ...fields })
  expect(answer.message).toContain(words)
  await room.restart()
  expect(room.referee.order).toEqual(before)
})

test('a list is checked in at once, each name once', async () => {
  const room = await openNight(1)
  await room.referee.do('session.check-in-all', { names: ['Ann', 'player 101', 'ANN', 'Bo'] })
  expect(presentIn(room)).toEqual(['Ann', 'Bo', 'Player 101'])
})
