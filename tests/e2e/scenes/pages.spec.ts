import { LONG } from '../../fixtures/people'
import { goTo } from '../../pages'
import { audit, auditPaper } from '../audit'
import { expect } from '../venue'
import { test } from './stage'

/** Runs in the page. */
function measureHeader() {
  const boxes = (selector) =>
    [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect())
  const middles = (all) => new Set(all.map(({ top, height }) => Math.round(top + height / 2)))
  const buttons = boxes('.frame > header button')
  return {
    tabRows: middles(boxes('[aria-label=Pages] button')).size,
    rows: middles(buttons).size,
    overflows: buttons.some(({ left, right }) => left < 0 || right > innerWidth),
  }
}

test('the header stays on one line with a queue and a way back, and the guide is one sheet', async ({
  venue,
}) => {
  await venue.start()
  const panel = await venue.openPanel()
  await venue.send('match.start', { game: 'domino', players: ['Yara', 'Zed'] })
  await venue.send('venue.change-table', { tableId: 1, name: 'The long table by window' })
  await venue.send('phones.turn', { on: true })
  const knocker = await venue.dial('/ws/phone', {
    type: 'knock',
    code: (await venue.view('phones')).code,
  })
  await knocker.do('join', { name: LONG })
  await expect(panel.getByRole('button', { name: /^1 waiting/ })).toBeInViewport({ ratio: 1 })
  await audit(panel, 'queue-at-a-table')

  await goTo(panel, 'Tonight')
  await expect(panel.getByRole('region', { name: 'Waiting for you' })).toContainText('Then:')
  const yellow = (all) =>
    all.filter((each) => getComputedStyle(each).backgroundColor === 'rgb(255, 201, 51)').length
  expect(await panel.getByRole('button').evaluateAll(yellow)).toBe(1)
  await audit(panel, 'queue')

  await goTo(panel, 'Library')
  await expect(panel.getByRole('button', { name: /^Back to The long table/ })).toBeVisible()
  for (const [width, height, rows] of [
    [1280, 720, 1],
    [1024, 768, 1],
    [768, 1024, 2],
    [480, 800, 2],
  ]) {
    await panel.setViewportSize({ width, height })
    if (process.env.SCREENSHOTS)
      await panel.screenshot({ path: `test-results/look/header-${width}.png` })
    expect(await panel.evaluate(measureHeader), `${width}`).toEqual({
      tabRows: 1,
      rows,
      overflows: false,
    })
  }

  await panel.setViewportSize({ width: 1280, height: 720 })
  await panel.getByRole('button', { name: 'Help' }).click()
  await audit(panel, 'guide')
  await panel.evaluate(() => void (window.print = () => undefined))
  async function printOut() {
    await panel.getByRole('button', { name: /^Print/ }).click()
    await expect(panel.locator('.to-print')).toContainText('guide to an evening')
  }
  for (const format of ['A4', 'Letter']) {
    await printOut()
    const pdf = await panel.pdf({ format })
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g), format).toHaveLength(1)
  }
  await printOut()
  await auditPaper(panel, 'guide')
})
