import { audit } from '../audit'
import { inspectPages, LONG } from '../inspect'
import { enter, hold, inOrder, seat, titleOf } from '../summary'
import { test } from './stage'
import { bigScreen, expect } from '../venue'

const FIRST = 'Amara Ben Chen Dita Eli Farah Gus Hana Ivo Jude Kofi Lena Mei Noor Omar Pia Rafa Sam'
const SIXTY = [
  ...[LONG, 'María José Fernández Gutiérrez', '<b>Eli</b>', '李小龙', 'فاطمة', 'Zoë 🦊'],
  ...FIRST.split(' ').flatMap((name) => [name, `${name} Okafor`, `${name} Lindqvist`]),
]
const MESSAGE =
  'The kitchen closes at ten, so order your chips <b>now</b>. Next week is the last night of the ' +
  'season: bring a friend, bring a cake, and bring back the blue dice that went home in a coat pocket.'

/** Holds a scene, and checks each of its pages at each size. */
async function inspectScene(venue, page, label, scene, title, names, panel = false) {
  await hold(venue, scene)
  await expect(titleOf(page)).toHaveText(title)
  await inspectPages(page, `summary-${label}-${scene}`, names, panel)
  if (label === 60) await audit(page, `summary-${scene}`)
}

test('a night of 60 is legible, and every name gets its turn', async ({ venue }) => {
  await venue.set({ venueName: 'The Meeple & Teapot', message: MESSAGE })
  const scoring = {
    scheme: { kind: 'share' },
    averageEvenings: true,
    attendancePoints: 0,
    bestEvenings: null,
    minimum: { count: 0, of: 'evenings' },
  }
  await venue.send('season.save', {
    season: { name: 'Winter league', from: '2020-01-01', to: null, games: null, scoring },
  })
  await enter(venue, 'Quiz', inOrder(SIXTY), { date: '2020-01-03' })
  await seat(venue, SIXTY)
  await enter(venue, 'Pandemic', [{ players: SIXTY.slice(0, 4) }], { decidedBy: 'group-won' })
  await enter(venue, 'Codenames', [
    { players: SIXTY.slice(4, 7), rounds: [2, 9] },
    { players: SIXTY.slice(7, 10), rounds: [8, 1] },
  ])
  for (let first = 0; first < 60; first += 4) {
    const game = ['Azul', 'Ticket to Ride: Rails and Sails', 'Carcassonne'][first % 3]
    await enter(venue, game, inOrder(SIXTY.slice(first, first + 4)))
  }
  const screen = await venue.openScreen()

  await inspectScene(venue, screen, 60, 'tables', 'Find your table', SIXTY)
  await inspectScene(venue, screen, 60, 'results', 'Tonight’s results', [...SIXTY, 'Won together'])
  await inspectScene(venue, screen, 60, 'standings', 'Standings', SIXTY)
  await inspectScene(venue, screen, 60, 'message', 'From your host', [MESSAGE])
  await venue.send('session.end')
  await inspectScene(venue, screen, 60, 'podium', 'Tonight’s podium', ['1st', 'Won from 6 behind'])
})

test('a small night is legible in the light theme, on a projector and beside the panel', async ({
  venue,
}) => {
  const pair = [LONG, '<b>Eli</b>']
  await venue.set({ theme: 'light' })
  await enter(venue, 'Chess', inOrder(pair.toReversed()), { date: '2020-01-03' })
  await seat(venue, pair)
  await enter(venue, 'Chess', inOrder(pair))
  await enter(venue, 'Chess', inOrder(pair))
  const tour = async (page, label, panel) => {
    await inspectScene(venue, page, label, 'tables', 'Find your table', pair, panel)
    await inspectScene(venue, page, label, 'results', 'Tonight’s results', pair, panel)
    await inspectScene(venue, page, label, 'standings', 'Standings', pair, panel)
    await inspectScene(venue, page, label, 'podium', 'Tonight so far', pair, panel)
  }

  const panel = await venue.openPanel()
  await tour(panel, 'shared', true)
  await hold(venue, 'standings')
  await expect(bigScreen(panel).getByRole('img', { name: 'up' })).toHaveCount(1)
  await expect(bigScreen(panel).getByRole('img', { name: 'down' })).toHaveCount(1)
  await audit(panel, 'summary-controls')

  const screen = await venue.openScreen()
  await tour(screen, 2, false)
  await venue.set({ theme: 'dark' })
  await enter(venue, 'Chess', inOrder([LONG, 'Amara', 'Ben']))
  await inspectScene(venue, screen, 'three-steps', 'podium', 'Tonight so far', ['3rd'])
})
