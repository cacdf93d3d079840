import { goTo } from '../pages'
import { heading, tap } from './phone-shell'
import { expect, test } from './phones'

const CATEGORIES = ['Birds', 'Bonus cards', 'Round goals', 'Eggs', 'Cached food', 'Tucked cards']
const SIGNS = { '+': 'Plus', '×': 'Times' }

const cell = (phone, label) => phone.getByLabel(label, { exact: true })
const totals = (phone) => phone.getByRole('group', { name: 'Totals' }).getByRole('button')

/** Goes down a column with the keypad. */
async function typeColumn(phone, name, figures) {
  await cell(phone, `Birds for ${name}`).tap()
  for (const [row, figure] of figures.entries()) {
    const keys = [...figure].map((key) => SIGNS[key] ?? key)
    await tap(phone, ...keys, row === figures.length - 1 ? 'Done' : 'Next')
  }
}

test('Wingspan is scored by category from two phones at once, and stored so @release', async ({
  venue,
  phones,
}) => {
  const [amara, ben] = await phones.joinAll(['Amara', 'Ben'])
  await venue.send('sitting.open', { game: 'Wingspan', players: ['Amara', 'Ben', 'Chen'] })
  await Promise.all([amara, ben].map((phone) => tap(phone, 'Report the result')))
  await Promise.all([
    typeColumn(amara, 'Amara', ['34+7', '7', '9', '8', '2', '3']),
    typeColumn(ben, 'Ben', ['40', '3×3', '6', '9', '0', '6']),
  ])
  await expect(totals(amara)).toHaveText(['Amara 70', 'Ben 70', 'Chen –'])
  await expect(totals(ben)).toHaveText(['Ben 70', 'Chen –', 'Amara 70'])

  // Both type for the friend with no phone, and neither disturbs the other's cell.
  for (const phone of [amara, ben]) await tap(phone, 'Chen –')
  await cell(amara, 'Birds for Chen').tap()
  await tap(amara, '5')
  await cell(ben, 'Eggs for Chen').tap()
  await tap(ben, '8', 'Hide')
  await expect(cell(amara, 'Eggs for Chen')).toHaveValue('8')
  await expect(cell(amara, 'Birds for Chen')).toBeFocused()
  await tap(amara, '1', 'Hide')
  await ben.reload()
  await expect(totals(ben)).toContainText(['Chen 59'])

  await tap(amara, 'Finish')
  await expect(amara.getByText('Blanks count as 0 for Chen.')).toBeVisible()
  await cell(amara, 'Unused food for Amara').tap()
  await tap(amara, '1', 'Next', '4', 'Done')
  const order = /1st\s+Ben\s+70.*2nd\s+Amara\s+70.*3rd\s+Chen\s+59/
  await expect(amara.getByLabel('Finishing order')).toHaveText(order)
  await tap(amara, 'Send')
  await expect(ben.getByText('The score sheet was handed in by Amara.')).toBeVisible()

  const panel = await venue.openPanel()
  await goTo(panel, 'Tonight')
  const waiting = panel.getByRole('region', { name: 'Waiting for you' })
  await expect(waiting).toContainText(order)
  await waiting.getByRole('button', { name: /^Confirm/ }).click()
  await expect(heading(ben, 'Confirmed by the host')).toBeVisible()

  await venue.kill()
  await venue.serve()
  const [{ form, sides }] = (await venue.view('evening')).results
  expect(form.categories.map(({ name }) => name)).toEqual(CATEGORIES)
  expect(sides).toMatchObject([
    { place: 2, score: 70, cells: [[41, 7, 9, 8, 2, 3]], tieBreaks: [1] },
    { place: 1, score: 70, cells: [[40, 9, 6, 9, 0, 6]], tieBreaks: [4] },
    { place: 3, score: 59, cells: [[51, null, null, 8, null, null]] },
  ])
})
