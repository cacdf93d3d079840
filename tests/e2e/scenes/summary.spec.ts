import { ALL_TIME_SCORING } from '../../../shared/league/season'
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
async function inspectScene(venue, page, label, scene, title, names) {
  await hold(venue, scene)
  await expect(titleOf(page)).toHaveText(title)
  await inspectPages(page, `summary-${label}-${scene}`, names)
  if (label === 60) await audit(page, `summary-${scene}`)
}

test('a night of 60 is legible, and every name gets its turn', async ({ venue }) => {
  await venue.set({ venueName: 'The Meeple & Teapot', message: MESSAGE })
  const scoring = {
    ...ALL_TIME_SCORING,
    averageEvenings: true,
  }
  await venue.send('season.save', {
    season: { name: 'Winter league', from: '2020-01-01', to: null, games: null, scoring },
  })
  await enter(venue, 'Quiz', inOrder(SIXTY), { date: '2020-01-03' })
  await seat(venue, SIXTY)
  await venue.send('venue.change-table', { tableId: 2, name: 'By the window' })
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

  await inspectScene(venue, screen, 60, 'tables', 'Find your table', [...SIXTY, 'By the window'])
  await inspectScene(venue, screen, 60, 'results', 'Tonight’s results', [...SIXTY, 'Won together'])
  await inspectScene(venue, screen, 60, 'standings', 'Standings', SIXTY)
  await inspectScene(venue, screen, 60, 'message', 'From your host', [MESSAGE])
  await venue.send('session.end')
  await inspectScene(venue, screen, 60, 'podium', 'Tonight’s podium', ['1st', 'Won from 6 behind'])
})

test('a small night is legible in the light theme, on a projector and on the panel’s display', async ({
  venue,
}) => {
  const pair = [LONG, '<b>Eli</b>']
  await venue.set({ theme: 'light' })
  await enter(venue, 'Chess', inOrder(pair.toReversed()), { date: '2020-01-03' })
  await seat(venue, pair)
  await enter(venue, 'Chess', inOrder(pair))
  await enter(venue, 'Chess', inOrder(pair))
  const scenes = [
    ['tables', 'f', 'Find your table'],
    ['results', 'r', 'Tonight’s results'],
    ['podium', 'p', 'Tonight so far'],
    ['standings', 's', 'Standings'],
  ]

  const panel = await venue.openPanel()
  for (const [scene, key, title] of scenes) {
    for (const each of ['Escape', 'v', key]) await panel.keyboard.press(each)
    await expect(titleOf(panel)).toHaveText(title)
    await inspectPages(panel, `summary-shared-${scene}`, pair, true)
  }
  await expect(bigScreen(panel).getByRole('img', { name: 'up' })).toHaveCount(1)
  await expect(bigScreen(panel).getByRole('img', { name: 'down' })).toHaveCount(1)

  const screen = await venue.openScreen()
  for (const [scene, , title] of scenes) await inspectScene(venue, screen, 2, scene, title, pair)
  await venue.set({ theme: 'dark' })
  await enter(venue, 'Chess', inOrder([LONG, 'Amara', 'Ben']))
  await inspectScene(venue, screen, 'three-steps', 'podium', 'Tonight so far', ['3rd'])
})
