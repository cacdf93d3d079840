import { audit } from './audit'
import { expect, test } from './phones'
import { openTournamentPage, press, started } from './tournament-desk'

const LONG = 'Maximiliana Featherstonehaughs'

const tap = (phone, name) => phone.getByRole('button', { name, exact: true }).tap()
const heading = (phone, name) => phone.getByRole('heading', { name })
const bar = (panel) => panel.getByRole('region', { name: 'Reported from a phone' })

/** Checks that nothing runs off the side, and that axe finds no fault. */
async function look(page, name) {
  expect(
    await page
      .locator('body, .body')
      .evaluateAll((all) => all.map((each) => each.scrollWidth > each.clientWidth)),
  ).not.toContain(true)
  await audit(page, `night-${name}`)
}

test('a league table reports on phones, and the referee settles a dispute', async ({
  venue,
  phones,
}) => {
  await venue.send('session.check-in', { name: 'Chen' })
  const [amara, max] = await phones.joinAll(['Amara', LONG])
  await max.setViewportSize({ width: 320, height: 568 })
  await expect(heading(amara, 'You are checked in')).toBeVisible()
  await venue.send('seating.draw', { round: 1, size: 4 })
  const panel = await venue.openPanel()
  await press(panel.getByRole('navigation'), 'League night')
  await expect(heading(amara, 'Table 1')).toBeVisible()
  await look(amara, 'table')

  await tap(amara, 'Report the result')
  await look(amara, 'games')
  await tap(amara, 'Type a title')
  await amara.getByLabel('The game’s title').fill('Hearts')
  await tap(amara, 'Next')
  for (const [name, score] of Object.entries({ Amara: '12', Chen: '3', [LONG]: '7' })) {
    await amara.getByLabel(`Score for ${name}`).fill(score)
  }
  await tap(amara, 'Plus or minus for Chen')
  await tap(amara, 'Send')
  await expect(bar(panel)).toContainText(`1st Amara 12, 2nd ${LONG} 7, 3rd Chen −3`)
  await expect(max.getByText('Hearts, from Amara')).toBeVisible()
  await look(panel, 'bar')
  await look(max, 'waiting')

  await tap(max, 'Report it differently')
  await max.getByLabel(`Score for ${LONG}`).fill('17')
  await look(max, 'scores')
  await tap(max, 'Send')
  await expect(bar(panel)).toContainText('the reports differ')
  await panel.keyboard.press('I')
  await expect(panel.getByRole('dialog')).toContainText(`from ${LONG}`)
  await look(panel, 'dispute')
  await panel.keyboard.press('2')
  await expect(heading(max, 'Confirmed by the host')).toBeVisible()
  await expect(heading(amara, 'The host entered this instead')).toBeVisible()
  await expect(panel.getByText(`Saved: Table 1, round 1, won by ${LONG}.`)).toBeVisible()
  await panel.keyboard.press('Z')
  await expect(heading(amara, 'Reports differ')).toBeVisible()

  await press(panel.getByRole('dialog').locator('.pairs').first(), 'Correct')
  await panel.getByLabel('Score for Chen').fill('30')
  await panel.keyboard.press('Control+Enter')
  await expect(amara.getByRole('article')).toContainText('1st Chen 30')
  await expect(panel.getByText('Nothing is waiting')).toBeVisible()
  await panel.keyboard.press('Escape')
  await amara.getByRole('button', { name: 'Standings: 2nd of 3' }).tap()
  await expect(amara.locator('tr[aria-current]')).toContainText('Amara (you)')
  await look(amara, 'standings')

  await tap(max, 'Report another game')
  await tap(max, 'Order')
  await tap(max, 'Chen')
  await tap(max, 'Amara')
  await tap(max, 'Tie Amara with the one before')
  await look(max, 'order')
  await tap(max, 'Send')
  await expect(bar(panel)).toContainText(`3rd ${LONG}`)
  await expect(bar(panel)).toContainText('1st Amara')
  await press(panel, 'End the evening')
  await expect(panel.getByRole('dialog')).toContainText('See 1 waiting report')
  await look(panel, 'ending')
  await panel.keyboard.press('I')
  await press(panel.getByRole('dialog', { name: 'Reported from phones' }), 'Reject')
  await expect(heading(max, 'Rejected by the host')).toBeVisible()
  await look(max, 'rejected')
  await expect(panel.getByRole('dialog')).toContainText('Sent back: Table 1, round 1.')
  await panel.keyboard.press('Z')
  await expect(panel.getByRole('dialog')).toContainText(`Hearts, from ${LONG}`)
  await expect(heading(max, 'Rejected by the host')).toBeHidden()
})

test('a knockout is reported on phones, while another match is being dealt', async ({
  venue,
  phones,
}) => {
  const entrants = ['Amara', 'Ben', 'Chen', LONG].map((name) => ({ players: [name] }))
  const format = { kind: 'single', thirdPlace: false }
  const tournamentId = await started(venue, entrants, { format })
  await venue.send('round.time', { tournamentId, timer: { leftMs: 600_000, running: false } })
  await venue.set({ theme: 'light' })
  const [amara, ben] = await phones.joinAll(['Amara', 'Ben'])
  const panel = await openTournamentPage(venue)
  await expect(amara.getByRole('timer')).toHaveText('10:00 left, paused')
  await look(amara, 'heat')

  await tap(amara, 'Report the result')
  await tap(amara, 'Amara')
  await look(amara, 'winner')
  await tap(amara, 'Send')
  await expect(bar(panel)).toContainText('Semi-final 1')
  await panel.keyboard.press('V')
  await expect(amara.getByText('Waiting for: Winner of Semi-final 2')).toBeVisible()
  await look(amara, 'next')
  await look(panel, 'confirmed')

  await venue.start({}, ['North', 'East', 'South'])
  await tap(ben, 'Report the result')
  await tap(ben, 'Chen')
  await tap(ben, 'Send')
  await expect(panel.getByRole('button', { name: '1 report' })).toBeVisible()
  await expect(panel.getByRole('dialog')).toBeHidden()
  await look(panel, 'dealing')
  await panel.getByRole('button', { name: '1 report' }).click()
  await press(panel.getByRole('dialog'), 'Correct')
  await expect(panel.getByLabel('Place for Chen')).toHaveValue('1')
  await look(panel, 'pad')
  await panel.keyboard.press('Control+Enter')
  await expect(heading(ben, 'You are out')).toBeVisible()
  await expect(amara.getByRole('region', { name: 'Playing with' })).toContainText('Chen')
})
