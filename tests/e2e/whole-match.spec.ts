import { execFileSync } from 'node:child_process'
import { goTo } from '../pages'
import { audit } from './audit'
import { bigScreen, CLI, controls, expect, FOUR, seatOf, step, test, typeLines } from './venue'

test('four people play a match by keyboard, come back to the same card after a crash, and save it', async ({
  venue,
}) => {
  const screen = await venue.openScreen()
  await screen.emulateMedia({ reducedMotion: 'no-preference' })
  const panel = await venue.openPanel()
  await expect(bigScreen(screen)).toContainText('Pull up a chair')
  await typeLines(panel, FOUR)
  await expect(panel.getByRole('status')).toContainText(/About \d+ minutes/)
  await panel.keyboard.press('Control+Enter')

  await expect(panel.getByRole('combobox', { name: 'Category' })).toBeFocused()
  await panel.getByRole('checkbox', { name: 'Real cards' }).check()
  await panel.keyboard.press('Control+Enter')
  await expect(controls(panel)).toContainText('Hide the names')
  await step(panel)
  await expect(controls(panel)).toContainText('At the end, count')
  await panel.keyboard.type('22\n\n20\n\n10\n\n4\n\n')
  await expect(bigScreen(screen)).toContainText('+ 15 for the most')

  await step(panel)
  await panel.getByRole('checkbox', { name: 'Real cards' }).uncheck()
  await panel.getByRole('combobox', { name: 'Category' }).fill('')
  await typeLines(panel, ['Fruit', 'Fig', 'Kiwi', 'Lime', 'Plum'])
  await expect(bigScreen(screen)).toContainText('“Call me Kiwi”')
  await step(panel)
  await expect(bigScreen(screen)).toContainText('Round 2 of 4 · 61 cards left')
  // Ben deals the second round.
  const card = await seatOf(screen, 'Chen').getByRole('img').getAttribute('alt')

  await venue.kill()
  await expect(screen.getByRole('alert')).toContainText('Reconnecting')
  await audit(screen, 'reconnecting')
  await venue.serve()
  await expect(screen.getByRole('alert')).toBeHidden()
  await expect(panel.getByRole('alert')).toContainText('This address is out of date')
  await audit(panel, 'turned-away')
  await panel.goto(venue.refereeUrl)
  for (const page of [panel, screen]) {
    await expect(bigScreen(page)).toContainText('61 cards left')
    await expect(seatOf(page, 'Chen').getByRole('img')).toHaveAttribute('alt', card)
  }

  await venue.play({ type: 'end-match' })
  await expect(bigScreen(screen)).toContainText('Ben wins!')
  const shownTotals = []
  for (const name of FOUR) {
    const row = bigScreen(screen).getByRole('row', { name })
    shownTotals.push(Number(await row.getByRole('cell').last().innerText()))
  }
  expect(shownTotals).toEqual([4, 22 + 15, 20, 10])

  await panel.keyboard.press('m')
  const [download] = await Promise.all([panel.waitForEvent('download'), panel.keyboard.press('d')])
  const replayed = JSON.parse(
    execFileSync(process.execPath, [CLI, 'replay', await download.path()]),
  )
  expect(replayed).toMatchObject({ finished: true, totals: shownTotals })

  await goTo(panel, 'History')
  const amara = panel.getByRole('row', { name: 'Amara' }).getByRole('cell')
  const points = replayed.rounds.map((round) => new RegExp(`^\\s*${round.points[0]} `))
  await expect(amara).toHaveText([`${replayed.places[0]}`, ...points, `${shownTotals[0]}`])
})
