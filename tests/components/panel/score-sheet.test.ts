import { goTo } from '../../pages'
import { expect, FOUR, test, typeLines } from '../venue'

const button = (within, name) => within.getByRole('button', { name, exact: true })
const field = (panel, name) => panel.getByRole('dialog').getByLabel(name, { exact: true })
const kept = (panel) => JSON.stringify({ ...panel.window.localStorage })

async function openHistory(venue) {
  for (const name of FOUR) await venue.send('player.add', { name })
  const panel = await venue.openPanel()
  await goTo(panel, 'History')
  return panel
}

async function openPad(panel) {
  await panel.keyboard.press('s')
  await expect(field(panel, 'Game')).toBeFocused()
}

test('a result is typed in, corrected and voided, and each change is reversed', async ({
  venue,
}) => {
  const panel = await openHistory(venue)
  const [pad, card] = [panel.getByRole('dialog'), panel.getByRole('article')]
  await openPad(panel)
  await typeLines(panel, ['Golf', 'amara', 'Bea', 'chen', '', '-7,5', 'ten'])
  await expect(pad.getByRole('row').filter({ hasText: 'new' }).getByRole('combobox')).toHaveValue(
    'Bea',
  )
  await typeLines(panel, ['3'])
  await expect(pad.getByRole('alert')).toContainText('“ten” is not a number')
  await expect(pad.locator('.place')).toHaveText(['2nd', '', '1st'])
  await typeLines(panel, ['10'])
  await panel.keyboard.press('Enter')
  await panel.keyboard.press('Enter')
  await expect(panel.getByRole('status').filter({ hasText: 'Undo' })).toContainText(
    'Saved: Golf, won by Bea.',
  )
  await expect(card.getByRole('listitem')).toHaveText([
    '1st Bea 10',
    '2nd Chen 3',
    '3rd Amara −7.5',
  ])

  await button(card, 'Correct').click()
  await field(panel, 'Reason').fill('Fewest strokes')
  await pad.getByLabel('Decided by').selectOption('lowest')
  await pad.getByLabel(/^Date/).fill('2199-01-01')
  await panel.keyboard.press('Control+Enter')
  await expect(pad.getByRole('alert')).toContainText('has not come yet')
  await pad.getByLabel(/^Date/).fill('2020-02-07')
  await panel.keyboard.press('Control+Enter')
  await expect(panel.getByRole('heading', { name: /7 February 2020/ })).toBeVisible()
  await expect(card).toContainText('1st Amara')

  await button(card, 'Void').click()
  await expect(card).toHaveCount(0)
  await panel.getByRole('button', { name: 'Undo' }).click()
  await expect(card).toHaveCount(1)

  await openPad(panel)
  await expect(pad.getByLabel('Decided by')).toHaveValue('highest')
  await field(panel, 'Game').fill('go')
  await expect(pad.getByRole('option', { name: 'Golf' })).toBeVisible()
  await panel.keyboard.press('ArrowDown')
  await panel.keyboard.press('Enter')
  await expect(pad.getByLabel('Decided by')).toHaveValue('lowest')
  await panel.keyboard.press('Escape')

  await panel.keyboard.press('p')
  await expect(field(panel, 'Player')).toBeFocused()
  await typeLines(panel, ['di', '-2', 'Late'])
  await button(panel, 'Changes').click()
  const changes = panel.getByRole('list', { name: 'Changes' }).getByRole('listitem')
  await expect(changes).toContainText([
    /Gave Dita a penalty of 2 points.*Late/,
    'Brought back Golf of 7 Feb 2020.',
    'Voided Golf',
    /Corrected Golf.*Was.*1st Bea 10.*Became.*1st Amara −7.5.*Fewest strokes/,
    'Entered Golf',
  ])
  await button(changes.nth(3), 'Reverse').click()
  await expect(changes.first()).toContainText(/Reversed a change to Golf.*Became.*1st Bea 10/)
})

test('a game in progress outlasts a reload and an undo, and forgets an erased player', async ({
  venue,
}) => {
  const panel = await openHistory(venue)
  const pad = panel.getByRole('dialog')
  await openPad(panel)
  await pad.getByLabel('By rounds').check()
  await field(panel, 'Game').focus()
  await typeLines(panel, ['Hearts', 'Amara', 'Ben', 'Newcomer', '', '1', '2', '3', '10'])
  await button(pad, 'Remove Amara').click()
  await button(pad, 'Put back Amara').click()
  await panel.reload()

  await venue.send('player.add', { name: 'Newcomer' })
  expect(kept(panel)).not.toMatch(/Amara|Ben|Newcomer/)
  const [, draft] = Object.entries(panel.window.localStorage).find(([key]) =>
    key.startsWith('score-pad'),
  )
  const { playerIds } = JSON.parse(draft)
  await venue.send('player.erase', { playerId: playerIds[2] })
  await goTo(panel, 'History')
  await expect(panel.getByRole('main')).toContainText('Hearts with Amara and Ben · 2 rounds')
  await button(panel, 'Carry on').click()
  await expect(field(panel, 'Player 3')).toBeFocused()
  await typeLines(panel, ['Chen', '20', '5'])
  await expect(pad.locator('.total')).toHaveText(['11', '22', '8'])
  await panel.keyboard.press('Control+Enter')
  await expect(panel.getByRole('status').filter({ hasText: 'Undo' })).toContainText('won by Ben')
  expect(kept(panel)).not.toContain('Hearts')

  await panel.keyboard.press('z')
  await button(panel, 'Carry on').click()
  await pad.getByLabel('Decided by').selectOption('places')
  for (const name of ['Chen', 'Next one ties', 'Amara', 'Ben']) await button(pad, name).click()
  await expect(pad.locator('.place')).toHaveText(['1st', '3rd', '1st'])
  await button(pad, 'Discard').click()
  await button(pad, 'Really discard?').click()
  await expect(pad).toBeHidden()
  expect(kept(panel)).not.toContain('Hearts')
})
