import { goTo } from '../../pages'
import { LONG } from '../../fixtures/people'
import { expect, test } from '../venue'
import { button, heading, tap } from './touch'

import { holdTournament } from '../../e2e/tournament-screen'

const press = (scope, name) => button(scope, name).click()
const bar = (panel) => panel.getByRole('region', { name: 'Waiting for you' })

test('a drawn table reports on phones, and the referee settles a dispute', async ({
  venue,
  phones,
}) => {
  await venue.send('session.check-in', { name: 'Chen' })
  const [amara, max] = await phones.joinAll(['Amara', LONG])
  await expect(heading(amara, 'You are checked in')).toBeVisible()
  await venue.send('seating.draw', { round: 1, size: 4 })
  const panel = await venue.openPanel()
  await goTo(panel, 'Tonight')
  await expect(heading(amara, 'Table 1')).toBeVisible()

  await tap(amara, 'Report the result')
  await amara.getByLabel('Search, or type a title').fill('Rummy 9')
  await tap(amara, 'Use “Rummy 9”')
  for (const [name, score] of Object.entries({ Amara: '12', Chen: '-3', [LONG]: '7' })) {
    await amara.getByLabel(`Score for ${name}`).fill(score)
  }
  await tap(amara, 'Done', 'Send')
  await expect(bar(panel)).toContainText(`1st Amara 12, 2nd ${LONG} 7, 3rd Chen −3`)
  await expect(max.getByText('Rummy 9, from Amara')).toBeVisible()

  await tap(max, 'Report it differently')
  await max.getByLabel(`Score for ${LONG}`).fill('17')
  await tap(max, 'Done', 'Send')
  await expect(bar(panel)).toContainText('the reports differ')
  await bar(panel).getByRole('button', { name: 'Compare them' }).click()
  await expect(panel.getByRole('dialog')).toContainText(`from ${LONG}`)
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

  await tap(max, 'Report another game')
  await tap(max, 'Order')
  await tap(max, 'Chen')
  await tap(max, 'Amara')
  await tap(max, 'Tie Amara with the one before')
  await tap(max, 'Send')
  await expect(bar(panel)).toContainText(`3rd ${LONG}`)
  await expect(bar(panel)).toContainText('1st Amara')
  await press(panel, 'End the evening')
  await expect(panel.getByRole('dialog')).toContainText('See 1 waiting report')
  await panel.keyboard.press('I')
  await press(panel.getByRole('dialog', { name: 'Reported results' }), 'Reject')
  await expect(heading(max, 'Rejected by the host')).toBeVisible()
  await expect(panel.getByRole('dialog')).toContainText('Sent back: Table 1, round 1.')
  await panel.keyboard.press('Z')
  await expect(panel.getByRole('dialog')).toContainText(`Rummy 9, from ${LONG}`)
  await expect(heading(max, 'Rejected by the host')).toBeHidden()
})

test('a knockout is reported on phones, while another match is being dealt', async ({
  venue,
  phones,
}) => {
  const cup = await holdTournament(
    venue,
    { kind: 'single', thirdPlace: false },
    ['Amara', 'Ben', 'Chen', LONG],
    { range: { min: 2, max: 4 } },
  )
  await cup.send('round.start')
  await cup.send('round.time', { timer: { leftMs: 600_000, running: false } })
  const [amara, ben] = await phones.joinAll(['Amara', 'Ben'])
  const panel = await venue.openPanel()
  await goTo(panel, 'Tonight')
  await expect(amara.getByRole('timer')).toHaveText('10:00 left, paused')

  await tap(amara, 'Report the result')
  await tap(amara, 'Amara')
  await tap(amara, 'Send')
  await expect(bar(panel)).toContainText('Semi-final 1')
  await panel.keyboard.press('Enter')
  await expect(amara.getByText('Waiting for: Winner of Semi-final 2')).toBeVisible()

  await venue.start({}, ['North', 'East', 'South'])
  await panel.getByRole('button', { name: /^Referee/ }).click()
  await tap(ben, 'Report the result')
  await tap(ben, 'Chen')
  await tap(ben, 'Send')
  await expect(panel.getByRole('button', { name: /waiting: See result/ })).toBeVisible()
  await expect(panel.getByRole('dialog')).toBeHidden()
  await panel.getByRole('button', { name: /waiting: See result/ }).click()
  await press(panel.getByRole('dialog'), 'Correct')
  await expect(panel.getByLabel('Place for Chen')).toHaveValue('1')
  await panel.keyboard.press('Control+Enter')
  await expect(heading(ben, 'You are out')).toBeVisible()
  await expect(amara.getByRole('region', { name: 'Playing with' })).toContainText('Chen')
})
