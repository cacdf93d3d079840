import { goTo } from '../../pages'
import { fits } from '../phone-shell'
import { audit } from '../audit'
import { bigScreen, controls, expect, FOUR, logOf, typeLines } from '../venue'
import { test } from './stage'

const button = (within, name) => within.getByRole('button', { name, exact: true })

test('the panel’s forms, notices and look-ups around a match of Call Me', async ({ venue }) => {
  const panel = await venue.openPanel()
  const says = (text) => expect(controls(panel)).toContainText(text)
  await typeLines(panel, ['Amara', ' AMARA'])
  await expect(panel.getByRole('alert')).toContainText('at the table twice')
  await audit(panel, 'refusal')

  await venue.start()
  const round = { type: 'start-round', category: 'Fruit', words: 1, realCards: true }
  await venue.play({ ...round, names: FOUR.map(() => null) }, { type: 'hide-names' })
  await panel.getByLabel('Ben’s cards').focus()
  await typeLines(panel, ['20', '0', '7', '0', '0', '0', '28', '1'])
  await says('Keys are spent in pairs')
  await audit(panel, 'counting')
  await panel.getByRole('button', { name: 'Score it anyway' }).click()
  await says('Round 1 is scored')
  await panel.keyboard.press('p')
  await button(controls(panel).getByRole('group', { name: 'Dita' }), 'Sit out').click()
  await typeLines(panel, ['Eli'])
  await expect(bigScreen(panel).getByRole('row', { name: 'Eli' })).toBeVisible()
  await audit(panel, 'joining')

  await venue.startRound(['cube', 'cube', 'dust-up'])
  await venue.deal(2)
  await says('Who called first?')
  await panel.keyboard.press('n')
  await panel.keyboard.down('3')
  await says('Lime')
  await audit(panel, 'look-up')
  await panel.keyboard.up('3')
  await panel.keyboard.press('Escape')
  await says('Who called first?')

  await test.step('a notice covers neither the dealer view nor a button', async () => {
    await panel.keyboard.press('1')
    await expect(panel.getByRole('alert')).toContainText('not in this challenge')
    const notice = await panel.getByRole('alert').boundingBox()
    const boxOf = (name) => panel.getByRole('button', { name }).boundingBox()
    expect(notice.x).toBeGreaterThanOrEqual((await controls(panel).boundingBox()).x)
    expect(notice.x + notice.width).toBeLessThanOrEqual((await boxOf('Menu')).x)
    expect(notice.y + notice.height).toBeLessThanOrEqual((await boxOf('Ben must call')).y)
  })

  const screen = await venue.openScreen()
  await says('must call “Lime”')
  await audit(panel, 'beside-a-projector')
  await audit(screen, 'projector')
  await venue.closeScreen()

  await panel.keyboard.press('2')
  await expect(logOf(panel)).toContainText('Ben wins')
  await venue.deal()
  await expect(bigScreen(panel)).toContainText('Dust Up!')
  await panel.keyboard.press('c')
  await says('Toss a coin')
  for (const key of 't1') await panel.keyboard.press(key)
  await says('Amara and whom?')
  await audit(panel, 'coin')
  await panel.keyboard.press('4')
  await expect(logOf(panel)).toContainText('Coin between Amara and Dita')
  await goTo(panel, 'History')
  await panel.getByRole('button', { name: 'Log' }).first().click()
  await expect(panel.getByRole('list', { name: 'Log' })).toBeVisible()
  await audit(panel, 'history-log')

  await test.step('long names that begin alike show what tells them apart on the fine buttons', async () => {
    const ends = ['Ruiz', 'Vega']
    const names = ends.map((end) => `Maximiliana Fernández ${end}`)
    await venue.freeTable()
    await venue.start({ decks: [['cube', 'octahedron', 'tetrahedron']] }, [
      ...names,
      'Maximiliana Fergusson',
    ])
    await venue.play({ type: 'start-round', category: 'Fruit', words: 1 }, { type: 'hide-names' })
    await venue.deal(2)
    for (const [seat, end] of ends.entries()) {
      const button = controls(panel).getByRole('button', { name: `${names[seat]} Shift` })
      await expect(button.getByText(end, { exact: true })).toBeInViewport({ ratio: 0.99 })
    }
  })
})

test('a corrected match on the panel and a phone, and the big screen as a pop-up', async ({
  venue,
}) => {
  const amara = await venue.join('Amara')
  await venue.send('match.start', { game: 'domino', players: ['Amara', 'Ben'] })
  await venue.play({ type: 'end-match' })
  await venue.freeTable()
  const [{ id: resultId, version }] = (await venue.send('result.page')).results
  const lines = ['Amara', 'Ben'].map((name, score) => ({ players: [name], score }))
  const sheet = { game: 'Domino', decidedBy: 'highest', lines }
  await venue.send('result.correct', { resultId, version, sheet })

  const panel = await venue.openPanel()
  await panel.getByRole('button', { name: /^Add a screen/ }).click()
  const popUp = panel.waitForEvent('popup')
  await panel.getByRole('button', { name: 'Open a screen in a new window' }).click()
  const screen = await popUp
  await expect(bigScreen(screen)).toBeVisible()
  await panel.keyboard.press('Escape')
  await goTo(panel, 'Settings')
  await panel.getByRole('checkbox', { name: 'Light theme' }).click()
  await expect(screen.locator('html')).toHaveAttribute('data-theme', 'light')
  await audit(screen, 'welcome')
  await screen.close()

  await goTo(panel, 'History')
  await panel.getByRole('button', { name: 'Reopen' }).click()
  await expect(bigScreen(panel)).toContainText('Corrected result')
  await audit(panel, 'reopened-corrected')
  const phone = await venue.openPhone(amara)
  await expect(phone.getByRole('heading', { name: 'Corrected result' })).toBeVisible()
  await fits(phone, 'corrected')
})
