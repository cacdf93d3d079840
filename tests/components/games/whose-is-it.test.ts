import { factsOf, playWithGuests } from '../../fixtures/guests'
import { button, tap, titled } from '../phone/touch'
import { bigScreen, controls, expect, FOUR, step, test, typeLines } from '../venue'
import { startFromPicker } from './people'

const CARDS = ['Amara', 'Ben', 'Chen Wei', 'Judith']

/** The card whose fact is up, and the key that names it. */
async function ownerAt(venue) {
  const { fact, suspects } = (await venue.view('match')).view.phase
  const card = CARDS.findIndex((_, each) => factsOf(each).includes(fact.text))
  return { card, name: CARDS[card], key: String(suspects.indexOf(card) + 1), text: fact.text }
}

test('a mixed room plays Whose Is It? to the end, from set-up to the winner', async ({
  venue,
  phones,
}) => {
  await playWithGuests(venue.send, CARDS)
  const amara = await phones.join('Amara')
  const [screen, panel] = [await venue.openScreen(), await venue.openPanel()]
  await venue.send('match.start', { game: 'three-three', players: FOUR })
  await venue.play({ type: 'end-match' })
  await controls(panel)
    .getByRole('button', { name: /^Another game/ })
    .click()
  await startFromPicker(panel, 'Whose Is It?', [], async () => {
    await panel.getByRole('checkbox', { name: 'First job' }).uncheck()
    await panel.getByRole('button', { name: 'Strike out facts' }).click()
    for (const card of [0, 1]) await panel.getByLabel(factsOf(card)[1]).uncheck()
    await expect(panel.getByText('2 facts can be asked')).toBeVisible()
  })

  await expect(controls(panel).getByRole('combobox')).toHaveCount(2)
  await expect(controls(panel).getByLabel('Chen Wei')).toHaveValue('2')
  await controls(panel).getByLabel('Judith').selectOption('3')
  await controls(panel)
    .getByRole('button', { name: /^First fact/ })
    .click()

  for (const fact of [1, 2]) {
    await expect(bigScreen(screen)).toContainText(`Fact ${fact} of 2`)
    const owner = await ownerAt(venue)
    await titled(amara, owner.text)
    await tap(amara, owner.name)
    await expect(button(amara, owner.name)).toHaveAttribute('aria-pressed', 'true')
    if (fact === 1) {
      await venue.pass(21_000)
      await expect(bigScreen(screen)).toContainText('Time’s up! 1 of 4 have answered')
    }
    await expect(controls(panel)).toContainText('Ben says…')
    const wrong = owner.key === '1' ? '2' : '1'
    for (const key of [owner.key, 'z', wrong, wrong, wrong]) await panel.keyboard.press(key)
    await expect(bigScreen(screen)).toContainText('Everybody has answered')

    for (const page of [screen, panel, amara]) page.allowMotion()
    await step(panel)
    await venue.pass(500)
    for (const page of [screen, panel, amara]) {
      expect(await page.locator('body').innerText()).not.toMatch(/story|knew|\+1/)
    }
    // The first time, Space skips the votes and no further.
    if (fact === 1) await step(panel)
    await expect(bigScreen(screen)).toContainText(`${owner.name}, tell us the story!`)
    await expect(bigScreen(screen)).toContainText('1 of 3 knew, so its owner scores 1')
    await titled(amara, `+1! It’s ${owner.name}’s`)
    await expect(controls(panel)).toContainText(`Ask ${owner.name} for the story`)
    await step(panel)
    await expect(bigScreen(screen).getByRole('list', { name: 'Top five' })).toBeVisible()
    if (fact === 1) await step(panel)
  }

  await expect(bigScreen(screen)).toContainText('Amara wins!')
  await expect(bigScreen(screen)).not.toContainText('Ben')
  await expect(amara.getByText('You have 2 points.')).toBeVisible()
  await step(panel, 'a')
  await expect(bigScreen(screen)).toContainText('2 facts about people in this room')
})

test('set-up says that it needs real people, and a group can choose teams', async ({ venue }) => {
  const panel = await venue.openPanel()
  await typeLines(panel, [...FOUR, 'Eli', 'Farah', 'Gus', 'Hana'])
  await panel.getByRole('radio', { name: 'Whose Is It?' }).check()
  await expect(panel.getByText('needs a deck of at least 4 real people')).toBeVisible()
  await playWithGuests(venue.send, FOUR)
  await panel.getByRole('button', { name: 'In teams' }).click()
  await panel.getByRole('button', { name: /^Start with these teams/ }).click()
  await expect(bigScreen(panel)).toContainText('Red team')
})
