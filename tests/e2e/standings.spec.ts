import { readFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { goTo } from '../pages'
import { audit, auditPaper } from './audit'
import { test } from './scenes/stage'
import { press } from './tournament-panel'
import { expect } from './venue'

const EVENINGS = {
  '2025-03-07': ['Amara Ben Chen', 'Amara Chen Ben'],
  '2025-03-14': ['Ben Amara <b>Dita</b>'],
}

async function enterEvenings(venue) {
  for (const [date, orders] of Object.entries(EVENINGS)) {
    for (const order of orders) {
      const lines = order.split(' ').map((name, at) => ({ players: [name], score: 30 - 10 * at }))
      await venue.send('result.enter', {
        date,
        sheet: { game: 'Azul', decidedBy: 'highest', lines },
      })
    }
  }
}

test('a season is made, a total opened and corrected, and the season deleted', async ({
  venue,
}) => {
  const panel = await venue.openPanel()
  const button = (name) => panel.getByRole('button', { name, exact: true })
  const rowsOf = (name) => panel.getByRole('table', { name }).locator(':scope > :not(thead) > tr')
  const expectRows = (name, rows) => expect(rowsOf(name)).toHaveText(rows, { useInnerText: true })

  await goTo(panel, 'Standings')
  await expect(panel.getByRole('heading', { name: 'No results yet' })).toBeVisible()
  await audit(panel, 'standings-empty')
  await enterEvenings(venue)
  await expect(rowsOf('Standings').first()).toHaveText(/1\s+Amara\s+3\s+2\s+2\s+13\s/, {
    useInnerText: true,
  })

  await button('New season').click()
  await expect(panel.getByLabel('Average each player’s evening')).not.toBeChecked()
  await panel.getByLabel('Average each player’s evening').check()
  await panel.getByLabel('Weigh games by length').uncheck()
  await panel.getByLabel('Name', { exact: true }).fill('Spring')
  await panel.getByLabel('Last day').fill('2025-03-31')
  await panel.getByLabel('Points by place').check()
  await panel.getByRole('spinbutton', { name: '1st' }).fill('12')
  await panel.getByLabel('points for coming').fill('1')
  await panel.getByLabel('Minimum to qualify').fill('2')
  await panel.getByLabel('Count only some games').check()
  await panel.getByLabel('Add a game').fill('azul')
  await panel.keyboard.press('Control+Enter')
  await expect(panel.getByRole('alert').getByText('cannot end before it starts')).toBeVisible()
  await expect(button('Remove Azul')).toBeVisible()
  await audit(panel, 'season')
  await panel.getByLabel('First day').fill('2025-03-01')
  await panel.keyboard.press('Control+Enter')

  // Amara has (12 + 12) / 2 + 6, Ben (6 + 3) / 2 + 12, and each 2 for coming.
  await expectRows('Standings', [
    /^1\s+Amara\s+3\s+2\s+2\s+20\s/,
    /^2\s+Ben\s+3\s+2\s+1\s+18.5\s/,
    /Not yet qualified/i,
    /Chen\s*needs 1 more evening/,
    /<b>Dita<\/b>\s*needs 1 more evening/,
  ])
  const race = panel.getByRole('img', { name: /It ends with Amara on 20, Ben on 18.5/ })
  const inked = (canvas) =>
    canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean)
  await expect.poll(() => race.evaluate(inked)).toBe(true)
  await audit(panel, 'standings')

  const total = panel.getByRole('button', { name: 'how Ben got them' })
  await total.click()
  await expectRows('Points by evening', [
    /14 March 2025\s+13$/,
    /Azul\s+1st of 3, on 30\s+Amara and <b>Dita<\/b>\s+12\s+12/,
    /Attendance\s+1/,
    /7 March 2025\s+5.5$/,
    /2nd of 3/,
    /3rd of 3/,
    /Average of 2\s+4.5/,
    /Attendance\s+1/,
    /Total\s+18.5/,
  ])
  await button('Azul').last().click()
  await expect(button('Correct')).toBeVisible()
  await audit(panel, 'standings-result')
  await button('Correct').click()
  await panel.getByRole('textbox', { name: /Ben.*score|score.*Ben/i }).fill('99')
  await panel.keyboard.press('Control+Enter')
  await expect(rowsOf('Points by evening').last()).toHaveText(/Total\s*23/)
  await audit(panel, 'standings-points')

  await button('Record').click()
  await expect(rowsOf('Head-to-head').first()).toHaveText(/Amara\s+2\s+0\s+1/, {
    useInnerText: true,
  })
  await expect(panel.getByRole('img', { name: /Rating after each evening/ })).toBeVisible()
  await audit(panel, 'standings-record')
  await panel.keyboard.press('Escape')
  await expect(rowsOf('Standings').first()).toContainText('Ben')
  await expect(total).toBeFocused()

  await goTo(panel, 'People')
  await button('Chen').click()
  await expect(panel.getByText('Not yet qualified: needs 1 more evening')).toBeVisible()
  await goTo(panel, 'Standings')
  await expect(rowsOf('Standings')).toHaveCount(5)

  await button('Edit season').click()
  await button('Delete season').click()
  await expect(panel.getByText('Its results are kept')).toBeVisible()
  await button('Delete').click()
  await expect(panel.getByLabel('Season', { exact: true })).toHaveText('All results')
  await expect(rowsOf('Standings')).toHaveCount(4)
})

test('standings are printed, and saved as a page and a picture, with names as text', async ({
  venue,
}, testInfo) => {
  const names = ['<b>Bo</b>', '=1+1', 'Wolfeschlegelsteinhausenberger', 'مريم']
  const lines = names.map((name, place) => ({ players: [name], score: -place }))
  await venue.send('result.enter', { sheet: { game: 'Rummy', decidedBy: 'highest', lines } })
  await venue.set({ venueName: '</title> & Co' })
  const panel = await venue.openPanel()
  await goTo(panel, 'Import and export')
  async function save(label, scope = panel) {
    const [download] = await Promise.all([panel.waitForEvent('download'), press(scope, label)])
    const path = testInfo.outputPath(download.suggestedFilename())
    await download.saveAs(path)
    return path
  }

  const csv = await save('CSV', panel.getByRole('group', { name: 'Standings' }))
  expect(readFileSync(csv, 'utf8')).toContain(`2,'=1+1,1,0,3.6667`)
  const png = readFileSync(await save('Picture'))
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 1080])

  const page = await venue.context.newPage()
  await page.goto(pathToFileURL(await save('Web page')).href)
  await expect(page.locator('td:nth-child(2)')).toHaveText(names)
  await expect(page.getByRole('article')).toContainText('</title> & Co')
  await goTo(panel, 'People')
  await press(panel, 'Leave =1+1 unnamed on the site, web page and picture')
  await expect(panel.getByText('Unnamed online')).toBeVisible()
  await goTo(panel, 'Import and export')
  await page.goto(pathToFileURL(await save('Web page')).href)
  await expect(page.locator('td:nth-child(2)')).toHaveText(names.with(1, 'Unnamed player'))
  await page.close()

  await panel.evaluate(() => (window.print = () => (document.title = 'Printing')))
  await press(panel, 'Print')
  await expect(panel).toHaveTitle('Printing')
  await auditPaper(panel, 'standings')
  await panel.emulateMedia({ media: 'print' })
  await expect(panel.getByRole('navigation')).toBeHidden()
  await expect(panel.getByRole('row').filter({ hasText: '<b>Bo</b>' })).toBeVisible()
})
