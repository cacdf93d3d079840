import { PLAIN_FORM } from '../../../shared/score-sheets/form'
import { goTo } from '../../pages'
import { audit } from '../audit'
import { fitsFingers, openTablet } from '../fingers'
import { namesFor } from '../tournament-screen'
import { expect, typeLines } from '../venue'
import { test } from './stage'

const button = (scope, name) => scope.getByRole('button', { name })
const upTo = (count) => [...Array(count).keys()]
/** The accessibility of the sheet's parts is checked once, in the shape that has them all. */
const picture = (page, name) =>
  (process.env.SCREENSHOTS || name === 'sheet-both') && audit(page, name)
const BIDS = {
  ...PLAIN_FORM,
  byRounds: true,
  categories: [
    { name: 'Tricks', times: 10 },
    { name: 'Bonus', times: 1 },
    { name: 'Missed bids', times: -1 },
  ],
}

/** Fills the last sheet that was opened. */
async function fill(venue, lines, { rounds = 1, categories = 1, form }) {
  const { id: sheetId } = (await venue.view('scoreSheets')).at(-1)
  const cells = lines.flatMap((line, row) =>
    upTo(rounds * categories).map((step) => {
      const slot = `${Math.floor(step / categories)}.${step % categories}`
      return { type: 'cell', line, slot, text: String(((row + 2) * (step + 3) * 7) % 31) }
    }),
  )
  await venue.send('sheet.edit', {
    sheetId,
    edits: [...(form ? [{ type: 'form', form }] : []), ...cells],
  })
  await venue.caughtUp()
}

test('score sheets of every shape fit a laptop and a tablet', async ({ venue, browser }) => {
  const names = namesFor(17)
  const games = {
    Wingspan: names.slice(0, 5),
    'Skull King': names.slice(5, 13),
    Whist: names.slice(13),
  }
  for (const [game, players] of Object.entries(games))
    await venue.send('sitting.open', { game, players })
  const panel = await venue.openPanel()
  const dialog = panel.getByRole('dialog')
  const seats = (count) => upTo(count).map((seat) => `p${seat}`)
  async function look(name, cell) {
    await expect(dialog.getByLabel(cell).last()).toBeInViewport({ ratio: 1 })
    await expect(button(dialog, 'Save the result')).toBeInViewport({ ratio: 1 })
    await picture(panel, `sheet-${name}`)
  }

  // With no wait for the sheet to open.
  await panel.keyboard.type('140+7\n5\n')
  await expect(dialog.getByLabel('Birds for').nth(0)).toHaveValue('47')
  await expect(dialog.getByLabel('Birds for').nth(1)).toHaveValue('5')
  await fill(venue, seats(5).slice(1), { categories: 6 })
  await look('categories', 'Tucked cards for')
  await panel.keyboard.press('Escape')

  await panel.keyboard.press('2')
  await expect(dialog).toContainText('Round 1 of 10')
  await fill(venue, seats(8), { rounds: 10 })
  await expect(dialog).toContainText('The game has ended')
  await look('rounds-ended', 'Round 10 for')
  await panel.keyboard.press('Escape')

  await panel.keyboard.press('3')
  await button(dialog, 'Change the sheet').waitFor()
  await fill(venue, seats(4), { rounds: 5, categories: 3, form: BIDS })
  await button(dialog, 'Change the sheet').click()
  await picture(panel, 'sheet-form')
  await button(dialog, 'Cancel').click()
  await look('both', 'Round 6, Tricks for')
  await panel.keyboard.press('Control+Enter')
  await expect(dialog).toBeHidden()

  await panel.keyboard.type('kpub quiz\n')
  await expect(dialog.getByLabel('Add a team by name')).toBeFocused()
  const teams = upTo(30).map((team) => `Let’s Get Quizzical, Table ${team}`)
  await dialog.getByLabel('Add a team by name').evaluate((field, text) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/plain', text)
    field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }))
  }, teams.join('\n'))
  await typeLines(panel, ['', ...upTo(29).map(String)])
  await look('quiz', 'Round 1 for')
  await panel.keyboard.press('Escape')
  await picture(panel, 'sheets-tonight')
  await goTo(panel, 'History')
  await button(panel, 'Details').click()
  await picture(panel, 'sheets-history')

  for (const tableId of process.env.SCREENSHOTS ? [1, 2] : [2]) {
    const tablet = await openTablet(venue, browser, tableId)
    await button(tablet, 'Plus').tap()
    await fitsFingers(tablet, `sheet-${tableId}`)
    await button(tablet, 'Rub out').tap()
    await button(tablet, 'Hand it in').tap()
    await expect(tablet.getByRole('main')).toContainText('Waiting for the staff')
    if (tableId === 2) await fitsFingers(tablet, 'handed-in')
    await tablet.context().close()
  }
})
