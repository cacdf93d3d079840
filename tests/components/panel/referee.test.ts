import { alone, SETUP } from '../../electron/host/tournament/cup'
import { pair } from '../../electron/pairing'
import { button, tap } from '../phone/touch'
import { expect, FOUR, test } from '../venue'

const queue = (page) => page.getByRole('region', { name: 'Waiting for you' })
const card = (page, name) => page.getByRole('article', { name })
const press = (page, name) => page.getByRole('button', { name }).click()
const openDevice = async (venue, duty) => venue.open((await pair(venue, duty)).url)

test('a call goes from a phone to the one who takes it, who settles it with a vote', async ({
  venue,
  phones,
}) => {
  const [ben] = await phones.joinAll(['Ben'])
  await venue.send('sitting.open', { game: 'Scrabble', players: FOUR })
  const tablet = await openDevice(venue, { role: 'table', tableId: 1 })
  const staff = await openDevice(venue, { role: 'staff', name: 'Bar' })
  const panel = await venue.openPanel()

  await tap(ben, 'Call the referee')
  await expect(queue(panel)).toContainText('Table 1 is calling the referee.')
  await press(staff, 'Take the call')
  await expect(ben.getByText('A referee is coming')).toBeVisible()
  await expect(tablet.getByText('A referee is coming')).toBeVisible()
  await expect(queue(panel)).toBeHidden()
  await expect(card(panel, 'Table 1')).toContainText('Call taken by Bar')

  await press(staff, 'Referee’s tools')
  const tools = staff.getByRole('dialog')
  for (const name of ['Amara', /^Vote/, 'allow or reject']) await press(tools, name)
  await expect(ben.getByRole('heading', { level: 1 })).toHaveText('Allow Amara’s play?')
  await tap(ben, 'Reject')
  await tools.getByLabel('Hands for Allow').fill('2')
  await press(tools, 'Show the count')
  for (const page of [ben, tablet, tools]) {
    await expect(page.getByText('Allow 2, Reject 1')).toBeVisible()
  }
  await press(tools, 'Give a ruling')
  await expect(staff.getByRole('dialog')).toContainText(/ruling.*Amara/i)
  await staff.keyboard.press('Escape')
  await press(staff, 'Close the call')
  await expect(button(tablet, 'Call the referee')).toBeVisible()
})

test('when time is up, the panel lists the tables still playing, and marks those in extra time', async ({
  venue,
}) => {
  const { tournamentId } = await venue.send('tournament.create', {
    setup: { ...SETUP, game: 'Chess', options: {}, range: { min: 2, max: 2 } },
    entrants: alone(FOUR),
  })
  await venue.send('round.start', { tournamentId })
  const setTimer = (leftMs) =>
    venue.send('round.time', { tournamentId, timer: { leftMs, running: true } })
  await setTimer(600_000)
  const tablet = await openDevice(venue, { role: 'table', tableId: 2 })
  const panel = await venue.openPanel()
  await press(panel, 'More for Table 2')
  await press(panel, 'Referee’s tools')
  await press(panel, '+5 min')
  await panel.keyboard.press('Escape')
  await expect(tablet.getByRole('timer')).toContainText('left, with 5 min extra')
  await expect(card(panel, 'Table 2')).toContainText(/15 min left.*Extra time \+5 min/)
  await expect(queue(panel)).toBeHidden()

  await setTimer(300)
  await expect(queue(panel)).toContainText(
    'Time is up. Still playing: Table 1 and Table 2 (in extra time).',
  )
})
