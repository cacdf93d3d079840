import { pair } from '../electron/pairing'
import { settle } from './inspect'
import { bigScreen, expect, test, typeLines } from './venue'

/** Ada's, Ben's and Cy's points, a round to a line. The totals below are worked out by hand. */
const ROUNDS = [
  ['20', '-10', '10'],
  ['-20', '40', '20'],
  ['30', '20+10', '-10'],
  ['40', '-20', '60'],
  ['-10', '50', '40+20'],
  ['60', '20', '-30'],
  ['70', '-40', '80'],
  ['-80', '60', '20'],
  ['40', '90', '-20'],
  ['100', '-10', '2x20'],
]

const press = (scope, name) => scope.getByRole('button', { name }).click()

test('ten rounds of Skull King stay on a TV through a kill @release', async ({ venue }) => {
  await venue.send('sitting.open', { game: 'Skull King', players: ['Ada', 'Ben', 'Cy'] })
  const tv = await venue.open((await pair(venue, { role: 'screen', name: 'Bar TV' })).url)
  const staff = await venue.open((await pair(venue, { role: 'staff' })).url)
  const play = (first, last) => typeLines(staff, ROUNDS.slice(first - 1, last).flat())

  async function expectOnTv(round, ...lines) {
    const rows = () => bigScreen(tv).getByRole('listitem').allInnerTexts()
    const inOneLine = async () => (await rows()).map((text) => text.replace(/\s+/g, ' ').trim())
    await expect.poll(inOneLine, { intervals: [200] }).toEqual(lines)
    await expect(bigScreen(tv)).toContainText(`Round ${round} of 10`)
    if (!process.env.SCREENSHOTS) return
    for (const [name, page] of Object.entries({ tv, staff })) {
      await settle(page)
      await page.screenshot({ path: `test-results/look/skull-king-${round}-${name}.png` })
    }
  }

  await press(staff.getByRole('article', { name: 'Table 1' }), 'Scores')
  await press(staff, 'Show on a screen')
  await press(staff.getByRole('dialog', { name: 'Show on a screen' }), /^Bar TV/)
  await expect(staff.getByRole('button', { name: 'On a screen', exact: true })).toBeVisible()
  await staff.getByLabel('Round 1 for Ada').click()
  await play(1, 6)
  const afterSix = ['1 Ada +60 120', '=2 Ben +20 110', '=2 Cy −30 110']
  await expectOnTv(6, ...afterSix)

  await venue.kill()
  await expect(tv.getByText('Reconnecting')).toBeVisible()
  await play(7, 7)
  await expect(staff.getByText('Not stored yet: 3 changes')).toBeVisible()
  await expectOnTv(6, ...afterSix)
  await venue.serve()
  await expectOnTv(7, '=1 Ada +70 190', '=1 Cy +80 190', '3 Ben −40 70')

  await play(8, 10)
  await press(staff, 'Save the result')
  await expect(bigScreen(tv)).toContainText('Final result')
  await expectOnTv(10, 'Ada +100 250', '2 Cy +40 230', '3 Ben −10 210')
  await expect(bigScreen(tv).getByRole('img', { name: 'Winner' })).toHaveCount(1)
})
