import { audit } from './audit'
import { bigScreen, controls, expect, FOUR, step, test, typeLines } from './venue'

const MOST_TABS = 120
const AUDITED_ELSEWHERE = ['Import and export', 'Decks', 'Backups', 'Private events']

/** Runs in the page. Says what is wrong with the focus, if anything. */
function faultOfTheFocus() {
  const focused = document.activeElement
  if (focused === document.body) return 'it is nowhere'
  // The browser rings the part of a date that has the focus, where no script can see.
  if (focused.matches('[type=date]')) return null
  const { outlineStyle, outlineWidth } = getComputedStyle(focused)
  const { top, bottom, width } = focused.getBoundingClientRect()
  const what = focused.outerHTML.slice(0, 120)
  if (outlineStyle === 'none' || parseFloat(outlineWidth) < 2) return `no ring: ${what}`
  return width > 0 && bottom > 0 && top < innerHeight ? null : `out of sight: ${what}`
}

/** Runs in the page. Judges each stop in the same trip that asks whether it is the last. */
function watchTheFocus(control, [judge]) {
  const faults = []
  let isAtTheStart = true
  function hasArrived() {
    if (!isAtTheStart) faults.push(judge())
    isAtTheStart = false
    return control === document.activeElement
  }
  return { faults, hasArrived }
}

const expectFocusInSight = (panel) => expect.poll(() => panel.evaluate(faultOfTheFocus)).toBeNull()
const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' })

/** Tabs until a control has the focus, and expects to see every stop on the way. */
async function tabTo(control, key = 'Tab') {
  const panel = control.page()
  const tour = await control.evaluateHandle(
    watchTheFocus,
    await panel.evaluateHandle(`[${faultOfTheFocus}]`),
  )
  for (let tabs = 0; tabs < MOST_TABS; tabs += 1) {
    if (await tour.evaluate(({ hasArrived }) => hasArrived())) break
    await panel.keyboard.slip(key)
  }
  // Between the last stop and the first, the focus is in the browser's own controls.
  const faults = await tour.evaluate(({ faults }) => [...faults])
  expect(faults.filter((fault) => fault && fault !== 'it is nowhere')).toEqual([])
  await expect(control).toBeFocused()
}

async function enter(control, key) {
  await tabTo(control, key)
  await control.page().keyboard.press('Enter')
}

test('Tab and Enter reach every page and go right round it, with the focus in sight @release', async ({
  venue,
}) => {
  await venue.startRound(['cube'], { scenario: { kind: 'rounds', rounds: 1 } })
  await venue.play({ type: 'deal' }, { type: 'end-round' })
  const panel = await venue.openPanel()
  await enter(button(panel, /^Back to Tonight/))
  const pages = panel.getByRole('navigation', { name: 'Pages' }).getByRole('button')
  await expect(pages).toHaveCount(6)
  await expectFocusInSight(panel)

  async function goRound(tab) {
    const name = await tab.innerText()
    await enter(tab)
    await expect(tab).toHaveAttribute('aria-current', 'page')
    await expect(panel.getByRole('main').getByRole('heading').first()).toBeVisible()
    await expectFocusInSight(panel)
    if (!AUDITED_ELSEWHERE.includes(name)) await audit(panel, `page-${name}`)
    await tabTo(button(panel, /^Back to the match/))
    await tabTo(pages.first())
  }
  const sections = panel.getByRole('navigation', { name: 'Sections' }).getByRole('button')
  for (const page of await pages.all()) {
    await goRound(page)
    for (const section of (await sections.all()).slice(1)) await goRound(section)
  }
})

test('a match is set up, played and looked up with Tab and Enter, and the focus is never lost @release', async ({
  venue,
}) => {
  const panel = await venue.openPanel()
  await typeLines(panel, [...FOUR, 'Eli'])
  await enter(button(panel, 'Remove Eli'))
  await expect(panel.getByRole('list', { name: 'Seats' })).toBeFocused()
  await expectFocusInSight(panel)
  await tabTo(panel.getByRole('radio', { name: 'Call Me' }))
  await panel.keyboard.press('ArrowRight')
  await expect(panel.getByRole('radio', { name: '3:3' })).toBeChecked()
  await enter(button(panel, /^Start the match/))

  async function rule(name, shown) {
    await enter(button(controls(panel), name))
    await expect(panel.getByRole('main')).toContainText(shown)
    await expectFocusInSight(panel)
  }
  await rule(/^Blank screen/, 'This table’s screen is blank')
  await audit(panel, 'blank')
  await rule(/^Show the screen/, '3:3')
  await rule(/^Ben/, 'Ben asks')
  for (const card of [1, 2, 3]) await rule(new RegExp(`^\\S+ ${card}$`), `${card} yes`)
  await tabTo(button(panel, /^Check the split/))
  await step(panel)
  await rule(/^Undo/, 'Check the split')
  await rule(/^Redo/, 'Ben')
  await rule(/^Menu/, 'End the match now')
  await audit(panel, 'menu')
  await rule(/^End the match now/, 'Ben wins!')

  await enter(button(panel, /^Another game/))
  await enter(button(panel, /^End the evening/))
  await enter(button(panel, 'Show the podium'))
  await expect(bigScreen(panel)).toContainText('Ben')
  await expectFocusInSight(panel)
})

test('a dialog keeps the focus, and gives it back to the button that opened it @release', async ({
  venue,
}) => {
  await venue.send('player.add', { name: 'Amara' })
  const panel = await venue.openPanel()
  const dialog = panel.getByRole('dialog')

  async function openAndClose(name) {
    await enter(button(panel, name))
    await tabTo(button(dialog, 'Close'))
    await panel.keyboard.press('Tab')
    await expect(dialog.locator(':focus')).toHaveCount(1)
    await audit(panel, `dialog-${name}`)
    await panel.keyboard.press('Escape')
    await expect(button(panel, name)).toBeFocused()
  }
  await enter(panel.getByText(/^House rules/))
  await enter(panel.getByText(/^Categories: /))
  await audit(panel, 'house-rules')
  await openAndClose('Add a pack')
  await enter(button(panel, 'People'))
  await openAndClose('Merge Amara')
  await openAndClose('Erase Amara')

  await enter(button(panel, 'Rename Amara'), 'Shift+Tab')
  await audit(panel, 'renaming')
  await typeLines(panel, ['Ama'])
  await expect(button(panel, 'Rename Ama')).toBeVisible()
  await expectFocusInSight(panel)
})
