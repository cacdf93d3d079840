import { goTo } from '../../../pages'
import { audit } from '../../audit'
import { settle } from '../../inspect'
import { button, heading, tap } from '../../phone-shell'
import { expect, step } from '../../venue'
import { holdTournament } from '../../tournament-screen'
import { test } from '../stage'

const LONG = 'Maximiliana Featherstonehaughs'
const TABLE = 'The big window, upstairs'

const bar = (panel) => panel.getByRole('region', { name: 'Waiting for you' })

/** Checks that nothing runs off the side, and that axe finds no fault. */
async function look(page, name) {
  await settle(page)
  expect(
    await page
      .locator('body, .body')
      .evaluateAll((all) => all.map((each) => each.scrollWidth > each.clientWidth)),
  ).not.toContain(true)
  await audit(page, `night-${name}`)
}

test('a drawn table’s reports fit a phone and the panel', async ({ venue }) => {
  await venue.send('session.check-in', { name: 'Chen' })
  const [amara, max] = [await venue.join('Amara'), await venue.join(LONG)]
  await venue.send('venue.change-table', { tableId: 1, name: TABLE })
  await venue.send('seating.draw', { round: 1, size: 4 })
  const panel = await venue.openPanel()
  await goTo(panel, 'Tonight')
  const phone = await venue.openPhone(amara)
  await phone.setViewportSize({ width: 320, height: 568 })
  await expect(heading(phone, TABLE)).toBeVisible()
  await look(phone, 'table')

  await tap(phone, 'Report the result')
  await expect(button(phone, 'Azul')).toBeVisible()
  await look(phone, 'games')
  await phone.getByLabel('Search, or type a title').fill('Rummy 9')
  await tap(phone, 'Use “Rummy 9”')
  for (const [name, score] of Object.entries({ Amara: '12', Chen: '3', [LONG]: '7' })) {
    await phone.getByLabel(`Score for ${name}`).fill(score)
  }
  await tap(phone, 'Done', 'Send')
  await expect(bar(panel)).toContainText('1st Amara 12')
  await look(panel, 'bar')
  await venue.openPhone(max)
  await expect(phone.getByText('Rummy 9, from Amara')).toBeVisible()
  await look(phone, 'waiting')

  await tap(phone, 'Report it differently')
  await phone.getByLabel(`Score for ${LONG}`).fill('17')
  await look(phone, 'scores')
  await tap(phone, 'Done', 'Send')
  await expect(bar(panel)).toContainText('the reports differ')
  await bar(panel).getByRole('button', { name: 'Compare them' }).click()
  await expect(panel.getByRole('dialog')).toContainText(`from ${LONG}`)
  await expect(panel.getByRole('dialog')).toContainText(`1st ${LONG} 17`)
  await look(panel, 'dispute')
  await step(panel, '2')
  await expect(panel.getByText('Nothing is waiting')).toBeVisible()
  await step(panel, 'Escape')

  await tap(phone, 'Report another game', 'Order', 'Chen', 'Amara', 'Tie Amara with the one before')
  await look(phone, 'order')
  await tap(phone, 'Send')
  await expect(bar(panel)).toContainText('1st Amara')
  await button(panel, 'End the evening').click()
  await expect(panel.getByRole('dialog')).toContainText('See 1 waiting report')
  await look(panel, 'ending')
  await step(panel, 'I')
  await button(panel.getByRole('dialog', { name: 'Reported results' }), 'Reject').click()
  await expect(heading(phone, 'Rejected by the host')).toBeVisible()
  await look(phone, 'rejected')
  await phone.getByRole('button', { name: /^Standings/ }).tap()
  await expect(phone.locator('tr[aria-current]')).toContainText('(you)')
  await look(phone, 'standings')
})

test('a knockout’s reports fit a phone and the panel', async ({ venue }) => {
  const format = { kind: 'single', thirdPlace: false }
  const cup = await holdTournament(venue, format, ['Amara', 'Ben', 'Chen', LONG], {
    range: { min: 2, max: 4 },
  })
  await cup.send('round.start')
  await cup.send('round.time', { timer: { leftMs: 600_000, running: false } })
  const [amara, ben] = [await venue.join('Amara'), await venue.join('Ben')]
  const panel = await venue.openPanel()
  await goTo(panel, 'Tonight')
  const phone = await venue.openPhone(amara)
  await expect(phone.getByRole('timer')).toBeVisible()
  await look(phone, 'heat')

  await tap(phone, 'Report the result', 'Amara')
  await look(phone, 'winner')
  await tap(phone, 'Send')
  await expect(bar(panel)).toContainText('Semi-final 1')
  await step(panel, 'Enter')
  await expect(phone.getByText('Waiting for: Winner of Semi-final 2')).toBeVisible()
  await look(phone, 'next')
  await look(panel, 'confirmed')

  await venue.start({}, ['North', 'East', 'South'])
  await panel.getByRole('button', { name: /^Referee/ }).click()
  await venue.openPhone(ben)
  await tap(phone, 'Report the result', 'Chen', 'Send')
  const count = panel.getByRole('button', { name: /waiting: See result/ })
  await expect(count).toBeVisible()
  await look(panel, 'dealing')
  await count.click()
  await button(panel.getByRole('dialog'), 'Correct').click()
  await expect(panel.getByLabel('Place for Chen')).toBeVisible()
  await look(panel, 'sheet')
})
