import { audit } from '../audit'
import { inspect, LONG, SIZES } from '../inspect'
import { bigScreen, controls, expect, step } from '../venue'
import { test } from './stage'

const FIRST_NAMES = 'Amara Ben Chen Dita Eli Farah Gus Hana Ivo Jun Kemi Luis Mira Noor'.split(' ')
const THIRTY = [
  ...FIRST_NAMES.flatMap((name) => [`${name} Okafor`, `${name} Lindqvist`]),
  LONG,
  '李小龙',
]

test('thirty people find their teams on one page of the big screen', async ({ venue }) => {
  const screen = await venue.openScreen()
  for (const game of ['luncheon', 'codemaster']) {
    const lineup = await venue.send('groups.draw', { game, players: THIRTY })
    await venue.send('groups.start', { game, lineup, confirmed: ['confirm-interrupt'] })
    await expect(bigScreen(screen)).toContainText(new RegExp(game, 'i'))
    await inspect(screen, `groups-30-${game}`, { sizes: SIZES.slice(2) })
    const text = await bigScreen(screen).innerText()
    expect(
      THIRTY.filter((name) => !text.includes(name)),
      game,
    ).toEqual([])
  }
})

test('Codemaster’s guessers share a seat, so its sides are not drawn again', async ({ venue }) => {
  const game = 'codemaster'
  const lineup = await venue.send('groups.draw', { game, players: FIRST_NAMES })
  await venue.send('groups.start', { game, lineup })
  const panel = await venue.openPanel()
  await step(panel)
  await expect(controls(panel)).toContainText('are the Codemasters')
  await expect(controls(panel)).not.toContainText(/Draw again|move them across/)
  await audit(panel, 'groups-codemaster')
  await step(panel)
  await expect(controls(panel)).toContainText('choose the Spy')
})
