import { IN_ORDER, LONG, nameOn } from '../../fixtures/people'
import { bigScreen, controls, expect, FOUR, logOf, step, test } from '../venue'
import { button, heading, tap, titled } from './touch'

const playCard = (phone, card) => tap(phone, nameOn(card), `Play ${nameOn(card)}`)
const voteFor = (phone, card) => tap(phone, nameOn(card), `Vote for ${nameOn(card)}`)
const handOf = (phone) => phone.getByRole('list', { name: 'Your hand' }).getByRole('heading')

async function dream(phone, card, word) {
  await playCard(phone, card)
  await phone.getByLabel('The word').fill(word)
  await tap(phone, 'That is my word')
}

// Seat n is dealt cards 5n to 5n + 4.
test('phones play Dream to the end with no referee, and one drops out and comes back', async ({
  venue,
  phones,
}) => {
  const [amara, long, watcher] = await phones.joinAll(['Amara', LONG, 'Wanda'])
  const chen = await phones.join('Chen')
  const screen = await venue.openScreen()
  const players = ['Amara', LONG, 'Chen']
  await venue.send('match.start', { game: 'dream', players, options: { ...IN_ORDER, target: 3 } })

  await titled(amara, 'You are the Dreamer')
  await expect(handOf(chen)).toHaveText([10, 11, 12, 13, 14].map(nameOn))
  await dream(amara, 0, 'Brave')
  await expect(bigScreen(screen).getByText('On their phone')).toHaveCount(2)

  await tap(chen, nameOn(10))
  chen.network.setSignal('down')
  await expect(chen.getByText('Reconnecting')).toBeVisible()
  await expect(bigScreen(screen)).toContainText('Next: Chen')
  await playCard(long, 5)
  await titled(long, 'Waiting for Chen to play')
  chen.network.setSignal('up')
  await expect(chen.getByText('Reconnecting')).toBeHidden()
  await expect(chen.getByRole('article')).toHaveCount(5)
  await tap(chen, `Play ${nameOn(10)}`)

  await titled(chen, 'Who is “Brave”?')
  await expect(button(chen, nameOn(10))).toBeDisabled()
  await tap(watcher, 'Game')
  await expect(watcher.getByRole('article')).toHaveCount(3)
  await Promise.all([voteFor(chen, 5), voteFor(long, 0)])

  await titled(long, 'You score 2 points')
  await titled(amara, 'You score 1 point')
  await titled(watcher, `It was ${nameOn(0)}`)
  await tap(long, 'Start my Dream')

  await dream(long, 6, 'Quiet')
  await Promise.all([playCard(amara, 1), playCard(chen, 11)])
  await Promise.all([voteFor(amara, 6), voteFor(chen, 1)])
  await tap(chen, 'Show the result')
  await titled(chen, `Amara and ${LONG} share the win!`)
})

test('the laptop deals only with the player who has no phone', async ({ venue, phones }) => {
  const [amara, ben] = await phones.joinAll(['Amara', 'Ben'])
  const panel = await venue.openPanel()
  const players = ['Amara', 'Ben', 'Chen']
  await venue.send('match.start', { game: 'dream', players, options: IN_ORDER })
  await expect(controls(panel)).toContainText('On their phone: Amara')
  await dream(amara, 0, 'Brave')

  await expect(controls(panel)).toContainText('Pass to Chen')
  await step(panel)
  await panel.keyboard.press('o')
  await playCard(ben, 5)
  await titled(ben, 'Waiting for Chen to play')
  await panel
    .getByRole('dialog')
    .getByRole('button', { name: nameOn(10) })
    .click()

  await expect(controls(panel)).toContainText('First wait for 1 phone')
  await voteFor(ben, 10)
  await expect(controls(panel)).toContainText('✓ · Ben')
  await expect(controls(panel)).toContainText('Fingers shown by Chen')
  await controls(panel)
    .getByRole('button', { name: nameOn(0) })
    .click()
  await expect(controls(panel)).toContainText('Reveal and score')
  await step(panel)
  await expect(bigScreen(panel).getByRole('group', { name: 'Played by Chen' })).toContainText('+2')
  await titled(ben, 'You score 0 points')
})

test('a move from a phone leaves the referee’s form and menu as they were', async ({
  venue,
  phones,
}) => {
  const [ben, chen] = await phones.joinAll(['Ben', 'Chen'])
  await venue.send('match.start', { game: 'dream', players: FOUR, options: IN_ORDER })
  await venue.play({ type: 'play-card', seat: 0, card: 0 }, { type: 'say-word', word: 'Brave' })
  const panel = await venue.openPanel()
  async function playFrom(phone, card) {
    await tap(phone, nameOn(card), `Play ${nameOn(card)}`)
    await expect(phone.getByRole('heading', { name: /^Waiting/ })).toBeVisible()
  }

  await controls(panel)
    .getByRole('button', { name: /^Adjust/ })
    .click()
  await panel.keyboard.press('1')
  await panel.getByLabel('Reason').fill('Fetched the')
  await playFrom(ben, 5)
  await panel.keyboard.type(' quiche\n')
  await expect(logOf(panel)).toContainText('Fetched the quiche')
  await expect(panel.getByLabel('Reason')).toBeHidden()

  await panel.keyboard.press('m')
  await playFrom(chen, 10)
  await panel.keyboard.press('t')
  await expect(panel.getByRole('navigation', { name: 'Pages' })).toBeVisible()
})

test('a phone vibrates, and turns to the game, as it becomes its move', async ({
  venue,
  phones,
}) => {
  const page = await phones.join('Ben')
  await venue.send('match.start', { game: 'dream', players: FOUR, options: IN_ORDER })
  await expect(handOf(page)).toHaveCount(5)
  await button(page, 'Tonight').tap()
  let buzzes = 0
  page.window.navigator.vibrate = () => (buzzes += 1)
  await venue.play({ type: 'skip-turn' })
  await expect(heading(page, 'You are the Dreamer')).toBeVisible()
  expect(buzzes).toBe(1)
})

test('a phone keeps the reveal until the big screen has told it, unless it is asked', async ({
  venue,
  phones,
}) => {
  const [ben, chen] = await phones.joinAll(['Ben', 'Chen'])
  await venue.send('match.start', { game: 'dream', players: FOUR.slice(0, 3), options: IN_ORDER })
  await venue.play({ type: 'play-card', seat: 0, card: 0 }, { type: 'say-word', word: 'Brave' })
  await venue.play(...[1, 2].map((seat) => ({ type: 'play-card', seat, card: seat * 5 })))
  for (const phone of [ben, chen]) phone.allowMotion()
  await voteFor(ben, 0)
  await voteFor(chen, 5)
  await titled(chen, 'Look up!')
  await tap(chen, 'Show me here')
  await titled(chen, 'You score 0 points')
  await titled(ben, 'Look up!')
  await venue.pass(4100)
  await titled(ben, 'You score 2 points')
})

test('a reveal that was made while a page was away is not told when it comes back', async ({
  venue,
  phones,
}) => {
  const ben = await phones.join('Ben')
  const screen = await venue.openScreen()
  await venue.send('match.start', { game: 'dream', players: FOUR.slice(0, 3), options: IN_ORDER })
  await venue.play({ type: 'play-card', seat: 0, card: 0 }, { type: 'say-word', word: 'Brave' })
  await venue.play(...[1, 2].map((seat) => ({ type: 'play-card', seat, card: seat * 5 })))
  await voteFor(ben, 0)
  for (const page of [ben, screen]) {
    page.allowMotion()
    page.network.setSignal('down')
  }
  await expect(ben.getByText('Reconnecting')).toBeVisible()
  await venue.play({ type: 'vote', seat: 2, card: 5 }, { type: 'reveal' })
  await venue.pass(60_000)

  for (const page of [ben, screen]) page.network.setSignal('up')
  await venue.pass(3000)
  expect(await ben.locator('body').innerText()).toContain('You score 2 points')
  expect(await bigScreen(screen).innerText()).toContain('+2')
})
