import { enter, hold, inOrder, show } from '../../e2e/summary'
import { heat, openTournamentPage, press } from '../../e2e/tournament-panel'
import { holdTournament, winAt } from '../../e2e/tournament-screen'
import { pair } from '../../electron/pairing'
import { IN_ORDER } from '../../fixtures/people'
import { bigScreen, expect, FOUR, test } from '../venue'

const SINGLE = { kind: 'single', thirdPlace: false }

const textsOf = (page, selector) =>
  [...page.document.querySelectorAll(selector)].map(({ textContent }) => textContent.trim())

async function movingScreen(venue) {
  const screen = await venue.openScreen()
  screen.allowMotion()
  return screen
}

async function heatAt(venue, tableId) {
  const { id: tournamentId, heats, entrants } = await venue.view('tournament')
  const { id, seats } = heats.find(({ table }) => table === tableId)
  const names = seats.map(({ entrant }) => entrants[entrant].name)
  return { ref: { tournamentId, heat: id }, names, numbers: seats.map(({ entrant }) => entrant) }
}

const enterHeat = (venue, { ref }, lines) =>
  venue.send('result.enter', { sheet: { game: 'Azul', decidedBy: 'highest', lines }, heat: ref })

test('a heat says who goes on at its table and to the room, and the bracket advances them once', async ({
  venue,
}) => {
  const [atTable, inRoom] = [await movingScreen(venue), await movingScreen(venue)]
  await (await holdTournament(venue, SINGLE, FOUR)).send('round.start')
  const [first, second] = await venue.view('screens')
  const tell = ({ id }, showing) => venue.send('screen.show', { screenId: id, showing })
  const showInRoom = (scene) => tell(second, { kind: 'scenes', scenes: [scene] })
  await tell(first, { kind: 'table', tableId: 1 })
  await showInRoom('tables')
  const news = () => [atTable, inRoom].map((page) => textsOf(page, '.winner-moment').join())

  const other = await heatAt(venue, 2)
  const level = other.names.map((name) => ({ players: [name], score: 5 }))
  await enterHeat(venue, other, level)
  expect(news(), 'while it is tied').toEqual(['', ''])
  await venue.send('heat.break-tie', { ...other.ref, sentOn: [other.numbers[1]] })
  expect(news()).toEqual(['', `${other.names[1]} goes onNext: Final`])
  await venue.pass(3000)

  await showInRoom('bracket')
  expect(textsOf(inRoom, '.advance')).toEqual([other.names[1]])
  await venue.pass(2000)
  expect(textsOf(inRoom, '.advance, .on-the-way')).toEqual([])
  await showInRoom('tables')
  await showInRoom('bracket')
  expect(textsOf(inRoom, '.advance')).toEqual([])

  const own = await heatAt(venue, 1)
  await enterHeat(venue, own, inOrder(own.names))
  expect(news()).toEqual(Array(2).fill(`${own.names[0]} goes onNext: Final`))
})

test('without motion a heat still says who goes on, and says it again after a correction', async ({
  venue,
}) => {
  const screen = await venue.openScreen()
  await (await holdTournament(venue, SINGLE, FOUR)).send('round.start')
  await hold(venue, 'tables')
  const { names, ref } = await heatAt(venue, 1)
  await enterHeat(venue, { ref }, inOrder(names))
  const [{ id: resultId, version }] = (await venue.send('result.page')).results
  expect(textsOf(screen, '.winner-moment')).toEqual([`${names[0]} goes onNext: Final`])
  await venue.pass(3000)
  expect(textsOf(screen, '.winner-moment')).toEqual([])

  const sheet = { game: 'Azul', decidedBy: 'highest', lines: inOrder(names.toReversed()) }
  await venue.send('result.correct', { resultId, version, sheet })
  expect(textsOf(screen, '.winner-moment')).toEqual([`${names[1]} goes onNext: Final`])
})

test('the room hears of a dealt heat only once its table has had the verdict', async ({
  venue,
}) => {
  const screen = await movingScreen(venue)
  const setup = { game: 'three-three', options: IN_ORDER, range: { min: 2, max: 2 } }
  await (await holdTournament(venue, SINGLE, FOUR, setup)).send('round.start')
  await hold(venue, 'bracket')
  const { ref } = await heatAt(venue, 1)
  await venue.send('heat.deal', ref)
  await winAt(venue, 1)
  await venue.pass(6000)
  expect(textsOf(screen, '.winner-moment, .advance')).toEqual([])
  await venue.pass(1500)
  expect(textsOf(screen, '.winner-moment').join()).toContain('goes on')
})

test('a dealt heat says who goes on only once it counts', async ({ venue }) => {
  await venue.send('venue.change-table', { tableId: 1 })
  const tablet = await venue.open((await pair(venue, { role: 'table', tableId: 1 })).url)
  const screen = await movingScreen(venue)
  await show(venue, { kind: 'table', tableId: 1 })
  const setup = { game: 'three-three', options: IN_ORDER, range: { min: 2, max: 2 } }
  const cup = await holdTournament(venue, SINGLE, FOUR, {
    ...setup,
    venue: { tables: 1, screens: 1, decks: 1 },
  })
  await cup.send('round.start')
  const button = (name) => tablet.getByRole('button', { name })
  const play = (move) =>
    venue.asReferee(async (referee) => {
      await referee.do('table.look', { tableId: 1 })
      await referee.do('match.move', { ...referee.target, move })
      return referee.match.names
    })
  async function dealWithALeader() {
    await button('Start the heat').tap()
    return (await play({ type: 'adjust-score', seat: 0, points: 2, reason: 'Bonus' }))[0]
  }

  const first = await dealWithALeader()
  await button('Menu').tap()
  await button('End the match now').tap()
  await venue.pass(3000)
  expect(await bigScreen(screen).innerText()).toContain(`${first} wins!`)
  expect(await bigScreen(screen).innerText()).not.toContain('goes on')
  const panel = await openTournamentPage(venue)
  await press(heat(panel, 'Semi-final 1'), 'Confirm')
  expect(textsOf(screen, '.winner-moment')).toEqual([`${first} goes onNext: Final`])

  expect(textsOf(tablet, '.last-heat').join()).toContain(`${first} goes on · Next: Final`)

  const second = await dealWithALeader()
  expect(textsOf(screen, '.winner-moment'), 'over the next deal').toEqual([])
  await play({ type: 'end-match' })
  expect(textsOf(screen, '.going-on')).toEqual([`${second} goes on · Next: Final`])
})

test('standings move from where they were last shown, and a podium builds aloud just once', async ({
  venue,
}) => {
  const screen = await movingScreen(venue)
  await enter(venue, 'Azul', inOrder(FOUR))
  await hold(venue, 'standings')
  await venue.pass(1000)
  const points = () => textsOf(screen, '.standing .points').map(Number)
  const before = points()
  await hold(venue, 'results')
  await enter(venue, 'Hive', inOrder(['Ben', 'Chen', 'Amara', 'Dita']))
  await hold(venue, 'standings')
  expect(textsOf(screen, '.rises .grow')).toEqual(['Ben'])
  expect(points().slice(0, 2)).toEqual([before[1], before[0]])
  await venue.pass(1000)
  expect(points()[0]).toBe(8.67)

  const raised = () => textsOf(screen, '.step.up b')
  await venue.send('session.end')
  await hold(venue, 'podium')
  expect(raised()).toEqual([])
  await venue.pass(1000)
  expect(raised()).toEqual(['3rd'])
  await venue.pass(1500)
  expect(raised()).toEqual(['2nd', '3rd'])
  await venue.pass(2000)
  expect(raised()).toEqual(['1st', '2nd', '3rd'])
  expect(screen.heard()).toHaveLength(3 + 3 + 6)

  await hold(venue, 'standings')
  await hold(venue, 'podium')
  await venue.pass(1000)
  expect([raised().length, screen.heard()]).toEqual([3, []])
})
