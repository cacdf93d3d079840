import { globSync, mkdirSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { goTo } from '../../pages'
import { bigScreen, controls, expect, test, typeLines } from '../venue'

const button = (within, name) => within.getByRole('button', { name, exact: true })

async function leaveSheet(panel, game, players) {
  await goTo(panel, 'History')
  await panel.keyboard.press('s')
  await expect(panel.getByLabel('Game', { exact: true })).toBeFocused()
  await typeLines(panel, [game, ...players, '', '1'])
  await panel.keyboard.press('Escape')
  await expect(panel.getByRole('main')).toContainText(`${game} with`)
}

/** Moves the one kept event's database onto its shelf of backups. */
function leaveOnlyABackup(venue) {
  const [database] = globSync(join(venue.folder, 'private-events', '*', '*.db'))
  const shelf = join(database, '..', 'backups')
  mkdirSync(shelf, { recursive: true })
  renameSync(database, join(shelf, '0099_2026-03-06_20-00-00_daily.db'))
}

test('a wedding is started, kept, reopened and erased, and neither side sees the other', async ({
  venue,
  phones,
}) => {
  const lines = ['Regular', 'Sam'].map((name, score) => ({ players: [name], score }))
  await venue.send('result.enter', { sheet: { game: 'Go', decidedBy: 'highest', lines } })
  await venue.send('deck.create', { name: 'Wedding party', labels: [...'ABCDEFGH'] })
  const [screen, panel] = [await venue.openScreen(), await venue.openPanel()]
  const [bar, page] = [panel.getByLabel('Private event', { exact: true }), panel.getByRole('main')]
  const regular = await phones.join('Regular')
  await leaveSheet(panel, 'Rummy', ['Regular', 'Sam'])
  await expect(bigScreen(screen)).toContainText('Regular')

  await goTo(panel, 'Private events')
  await button(panel, 'Start a private event…').click()
  await panel.getByLabel('What is it called?').fill('Zebulon’s wedding')
  await panel.keyboard.press('Enter')
  await expect(bar).toContainText('Zebulon’s wedding')
  await expect(regular.getByRole('main')).toContainText('This phone has left the room')
  for (const surface of [panel, screen]) {
    await expect(surface.locator('body')).not.toContainText('Regular')
  }

  await leaveSheet(panel, 'Hearts', ['Quillon', 'Ysolde'])
  await expect(page).not.toContainText('Rummy')
  await venue.start({}, ['Quillon', 'Ysolde', 'Xanthe'])
  await expect(controls(panel).getByRole('heading', { name: 'Private' })).toBeVisible()
  await expect(bigScreen(screen)).toContainText('Xanthe')
  await venue.freeTable()
  const stored = JSON.stringify([
    { ...panel.window.localStorage },
    { ...panel.window.sessionStorage },
  ])
  expect(stored).toContain('referee-token')
  expect(stored).not.toMatch(/Rummy|Hearts|Quillon/)

  await button(bar, 'End and keep…').click()
  await button(panel, 'End the event').click()
  await expect(bar).toBeHidden()
  await goTo(panel, 'Private events')
  await expect(button(panel, 'Reopen')).toBeVisible()
  leaveOnlyABackup(venue)
  await button(panel, 'Reopen').click()
  const offer = panel.getByRole('dialog', { name: 'Reopen from a backup?' })
  await expect(offer).toContainText('damaged or missing')
  await button(offer, 'Reopen').click()
  await expect(bar).toBeVisible()
  await goTo(panel, 'History')
  await expect(page).toContainText('Hearts with Quillon and Ysolde')

  await button(bar, 'End and erase…').click()
  await panel.getByLabel(/Wedding party/).check()
  await button(panel, 'Erase the event').click()
  await expect(panel.getByText('The private event is erased.')).toBeVisible()
  await goTo(panel, 'History')
  await expect(page).toContainText('Rummy with Regular and Sam')
  for (const surface of [panel, screen]) {
    await expect(surface.locator('body')).not.toContainText(/Zebulon|Quillon|Hearts/)
  }
})

test('erasing a player asks about a card and a kept event’s guest of that name', async ({
  venue,
}) => {
  await venue.send('player.add', { name: 'Ana Silva' })
  await venue.send('event.start', { name: 'Team day' })
  await venue.send('player.add', { name: 'Ana Silva' })
  await venue.send('event.end')
  let seed = 0
  // Two cards with the same drawn portrait would be copies of one.
  venue.world.newSeed = () => (seed += 1)
  const decks = {}
  for (const [name, job] of [
    ['Clients', 'Pilot'],
    ['Regulars', 'Baker'],
  ]) {
    const { deckId } = await venue.send('deck.create', { name, labels: ['Job'] })
    await venue.send('card.save', { deckId, name: 'Ana Silva', facts: [job] })
    decks[name] = deckId
  }
  const panel = await venue.openPanel()
  await goTo(panel, 'People')
  await button(panel, 'Erase Ana Silva').click()
  await panel.getByLabel(/Regulars.*Baker/).check()
  await button(panel, 'Erase').click()
  await expect(button(panel, 'Erase them too')).toBeDisabled()
  await panel.getByLabel(/Ana Silva.*Team day/).check()
  await button(panel, 'Erase them too').click()
  await expect(panel.getByRole('dialog')).toBeHidden()
  expect(await venue.send('deck.read', { deckId: decks.Clients })).toMatchObject({ cards: [{}] })
  expect(await venue.send('deck.read', { deckId: decks.Regulars })).toMatchObject({ cards: [] })
})
