import { factsOf, playWithGuests } from '../../fixtures/guests'
import { goTo } from '../../pages'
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

  await expect(bigScreen(screen).getByRole('img', { name: 'QR code for joining' })).toBeVisible()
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

test('a roomful’s deck leads to its check-in, and a late guest is let in with their card', async ({
  venue,
}) => {
  const others = [...'ABCDEFGHIJKL'].map((letter) => `Guest ${letter}`)
  await playWithGuests(venue.send, [...others, 'Priya Shah'])
  const panel = await venue.openPanel()
  await goTo(panel, 'Decks')
  await panel.getByRole('button', { name: 'Play with this deck' }).first().click()
  await expect(panel.getByRole('button', { name: /^Everybody on the deck/ })).toBeVisible()

  await venue.send('match.start', { game: 'whose-is-it', players: others })
  await venue.send('session.check-in-all', { names: ['Priya'] })
  const table = await venue.openPanel()
  await expect(table.getByLabel('Latecomer’s name')).toHaveValue('Priya')
  await table.getByRole('button', { name: 'Let them in' }).click()
  await expect(controls(table)).toContainText('13 of 13')
  const { names, view } = await venue.view('match')
  expect(names[view.cards.at(-1).seat]).toBe('Priya')
})

test('the icebreaker puts a room with no phones in teams', async ({ venue }) => {
  const names = [...'ABCDEFGHIJKLMN'].map((letter) => `Guest ${letter}`)
  await playWithGuests(venue.send, names)
  await venue.send('session.check-in-all', { names })
  await venue.send('order.use', { templateId: 'icebreaker' })
  await venue.send('order.skip', { stepId: (await venue.view('order')).slots[0].id })
  const panel = await venue.openPanel()
  await panel.getByRole('button', { name: /In teams: phones are off/ }).click()
  await panel.getByRole('button', { name: /^Start with these teams/ }).click()
  await expect(bigScreen(panel)).toContainText('Red team')
})
