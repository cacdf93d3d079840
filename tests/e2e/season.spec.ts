import { readFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { auditPaper } from './audit'
import { bigScreen, expect, test, typeLines } from './venue'

const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click()
const goTo = (panel, page) => press(panel.getByRole('navigation'), page)

/** Types a table's scores into the pad, for an earlier evening if given a date. */
async function score(panel, scores, date) {
  await panel.keyboard.press('s')
  const pad = panel.getByRole('dialog')
  if (date) await pad.getByLabel(/^Date/).fill(date)
  await pad.getByLabel('Game', { exact: true }).fill('Rummy')
  await typeLines(panel, ['', ...Object.keys(scores), '', ...Object.values(scores).map(String)])
  await expect(pad).toBeHidden()
}

async function expectStandings(panel, expected) {
  await goTo(panel, 'Standings')
  const rows = panel.getByRole('table', { name: 'Standings' }).locator('tbody > tr')
  const patterns = expected.map(
    ([name, points]) => new RegExp(`${name}(\\s+\\d+){3}\\s+${points}\\s`),
  )
  await expect(rows).toHaveText(patterns, { useInnerText: true })
}

test('three evenings add up, and follow a correction, a merge and an erasure', async ({
  venue,
}) => {
  const panel = await venue.openPanel()
  await goTo(panel, 'Standings')
  await press(panel, 'New season')
  await panel.getByLabel('Name').fill('Winter')
  await panel.getByLabel('First day').fill('2025-01-01')
  await panel.keyboard.press('Control+Enter')
  await expect(panel.getByRole('dialog')).toBeHidden()

  await goTo(panel, 'History')
  await score(panel, { Amara: 30, Benedict: 20, Chen: 10 }, '2025-01-10')
  await score(panel, { Amara: 10, Benedict: 30, Chen: 20 }, '2025-01-10')
  await score(panel, { Amara: 9, Benny: 8, Chen: 7 }, '2025-01-17')
  await score(panel, { Amara: 1, Benedict: 3, Chen: 2 })
  // A table of three gives 5, 3 and 1, and the first evening's two games are averaged.
  // Benedict and Amara have two wins each, and he was ahead in two of their three games.
  await expectStandings(panel, [
    ['Benedict', 4 + 5],
    ['Amara', 3 + 5 + 1],
    ['Chen', 2 + 1 + 3],
    ['Benny', 3],
  ])

  await goTo(panel, 'History')
  await press(panel.getByRole('article').filter({ hasText: 'Benny' }), 'Correct')
  await panel.getByRole('textbox', { name: /Chen.*score|score.*Chen/i }).fill('70')
  await panel.keyboard.press('Control+Enter')
  await expect(panel.getByRole('dialog')).toBeHidden()

  await goTo(panel, 'Players')
  await press(panel, 'Merge Benny')
  await panel.getByRole('combobox').selectOption({ label: 'Amara' })
  await press(panel.getByRole('dialog'), 'Merge')
  await expect(panel.getByRole('alert')).toContainText('shared a table in Rummy on 2025-01-17')
  await panel.getByRole('combobox').selectOption({ label: 'Benedict' })
  await press(panel.getByRole('dialog'), 'Merge')
  await expect(panel.getByRole('dialog')).toBeHidden()
  expect(await panel.getByRole('alert').count()).toBe(0)
  await expectStandings(panel, [
    ['Benedict', 4 + 1 + 5],
    ['Chen', 2 + 5 + 3],
    ['Amara', 3 + 3 + 1],
  ])

  await goTo(panel, 'Players')
  await press(panel, 'Erase Chen')
  await press(panel.getByRole('dialog'), 'Erase')
  await expect(panel.getByRole('dialog')).toBeHidden()
  await venue.kill()
  await venue.serve()
  await venue.send('screen.cover', { cover: { kind: 'summary', scene: 'standings' } })
  await expect(bigScreen(await venue.openScreen())).toContainText(
    /Benedict.*10.*Erased player 1.*10.*Amara.*7/,
  )
})

test('standings are printed, and saved as a page and a picture, with names as text', async ({
  venue,
}, testInfo) => {
  const names = ['<b>Bo</b>', '=1+1', 'Wolfeschlegelsteinhausenberger', 'مريم']
  const lines = names.map((name, place) => ({ players: [name], score: -place }))
  await venue.send('result.enter', { sheet: { game: 'Rummy', decidedBy: 'highest', lines } })
  await venue.set({ venueName: '</title> & Co' })
  const panel = await venue.openPanel()
  await goTo(panel, 'Files')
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

  await panel.evaluate(() => (window.print = () => (document.title = 'Printing')))
  await press(panel, 'Print')
  await expect(panel).toHaveTitle('Printing')
  await auditPaper(panel, 'standings')
  await panel.emulateMedia({ media: 'print' })
  await expect(panel.getByRole('navigation')).toBeHidden()
  await expect(panel.getByRole('row').filter({ hasText: '<b>Bo</b>' })).toBeVisible()
})
