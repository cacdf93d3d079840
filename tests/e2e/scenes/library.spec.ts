import { LONG } from '../../fixtures/people'
import { goTo } from '../../pages'
import { audit } from '../audit'
import { expect } from '../venue'
import { test } from './stage'

const NAMES = [LONG, 'Amara', 'Ben', 'Chen']
const TITLE = 'The Lord of the Rings: Journeys in Middle-earth, Shadowed Pa'

test('the shelf, a game’s page, its editor and what can be played', async ({ venue }) => {
  const { games } = await venue.send('library.list')
  const wingspan = games.find(({ title }) => title === 'Wingspan')
  const { form } = wingspan
  for (const turn of [0, 1, 2]) {
    const lines = NAMES.map((name, seat) => ({
      players: [name],
      cells: [form.categories.map((_, at) => ((seat + 2) * (at + 3 + turn)) % 17)],
    }))
    const sheet = {
      game: 'Wingspan',
      decidedBy: 'highest',
      form: { ...form, tieBreaks: [] },
      lines,
    }
    await venue.send('result.enter', { sheet })
  }
  const long = { ...wingspan, title: TITLE, players: null, copies: 3 }
  await venue.send('library.save', { was: null, game: long })
  for (const game of games.slice(0, 7)) {
    await venue.send('library.save', { was: game.title, game: { ...game, copies: 1 } })
  }
  await venue.send('sitting.open', { game: 'Azul', players: ['Yara', 'Zed'] })
  const panel = await venue.openPanel()
  const button = (name) => panel.getByRole('button', { name })

  await button(/^Open a table/).click()
  await button('What can we play?').click()
  await expect(panel.getByRole('region', { name: 'May fit' })).toContainText('Players unknown')
  await audit(panel, 'what-can-we-play')
  await button(/^Wingspan/).click()
  await expect(panel.getByLabel('Title of a game from the shelf')).toHaveValue('Wingspan')
  await button('Close').click()

  await goTo(panel, 'Games')
  await expect(button('We have this: Chess')).toBeVisible()
  await audit(panel, 'shelf')
  await button(/^Wingspan/).click()
  await expect(panel.getByRole('table', { name: 'Records' })).toContainText('Tucked cards')
  await audit(panel, 'game-page')
  await button('Edit').click()
  await audit(panel, 'game-editor')
  await expect(button(/^Save/)).toBeInViewport()
})
