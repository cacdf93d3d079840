import { LONG } from '../../fixtures/people'
import { bigScreen, controls, expect, FOUR, logOf, seatOf, step, test } from '../venue'
import { button } from './touch'

const listOn = (phone) => phone.getByRole('group', { name: 'Game Names' }).getByRole('button')
const call = (phone, name) => button(phone, name).tap()

async function takeName(phone, name) {
  await phone.getByLabel('Call me…').fill(name)
  await button(phone, 'Take this name').tap()
}

async function choose(phone, choice) {
  await button(phone, choice).tap()
  await button(phone, 'Confirm').tap()
}

test('three phones play a quiet round to the end, and one drops out and comes back', async ({
  venue,
  phones,
}) => {
  const players = ['Amara', 'Ben', 'Chen']
  const deck = 'cube octahedron cube change-name rotate dust-up tetrahedron tetrahedron'.split(' ')
  await venue.start(
    { quiet: true, scenario: { kind: 'rounds', rounds: 1 }, decks: [deck] },
    players,
  )
  const [amara, ben] = await phones.joinAll(['Amara', 'Ben'])
  const panel = await venue.openPanel()
  const logged = (line) => expect(logOf(panel)).toContainText(line)

  await panel.getByLabel('Category', { exact: true }).fill('Snacks')
  await panel.getByLabel('Words in a Game Name').selectOption('1')
  await panel.getByRole('button', { name: 'Ask the phones' }).click()
  await expect(panel.getByRole('button', { name: /No phone: Chen/ })).toBeDisabled()
  const chen = await phones.join('Chen')

  await takeName(amara, 'Fig')
  await expect(panel.getByLabel('Amara’s Game Name')).toHaveAttribute('placeholder', /Sent/)
  await takeName(ben, 'fig')
  await expect(ben.getByRole('alert')).toContainText('taken')
  await ben.getByLabel('Call me…').fill('Kiwi Pie')
  await expect(ben.getByText('2 words, not 1')).toBeVisible()
  await takeName(ben, 'Kiwi Pie')
  await panel.getByLabel('Chen’s Game Name').fill('Lime')
  await expect(panel.getByLabel('Ben’s Game Name')).toHaveAttribute('placeholder', /Sent/)
  await panel.keyboard.press('Control+Enter')
  await expect(chen.getByRole('definition')).toHaveText(['Kiwi Pie', 'Lime', 'Fig'])

  await step(panel)
  await expect(listOn(amara)).toHaveCount(3)
  const list = await listOn(amara).allInnerTexts()
  await step(panel)
  await logged('Chen is dealt an octahedron')
  await call(amara, 'Lime')
  await logged('Amara made a false call, cannot pay')

  // Amara is passed over, so Ben gets the second cube and matches nobody.
  await step(panel)
  await logged('Amara is passed over')
  await step(panel)
  expect(await listOn(amara).allInnerTexts()).toEqual(list)
  await takeName(chen, 'Yuzu')
  await logged('Chen takes a new Game Name')
  await step(panel)
  await expect(button(amara, 'Stay')).toBeVisible()
  await choose(amara, 'Stay')
  await logged('Amara leaves the piles where they are')

  chen.network.setSignal('down')
  await expect(controls(panel)).toContainText('No phone, so rule here: Chen')
  await step(panel)
  await logged('Ben is dealt a Dust Up')
  await call(amara, 'Yuzu')
  await expect(amara.getByText('Wrong name. Wait')).toBeVisible()
  await expect(seatOf(panel, 'Amara')).toContainText('“Yuzu”')
  chen.network.setSignal('up')
  await chen.reload()
  await call(chen, 'Kiwi Pie')
  await logged('Chen wins 3 cards from Ben')

  await step(panel)
  await step(panel)
  await logged('Amara is dealt a tetrahedron')
  await expect(amara.getByRole('main')).not.toContainText(/challenge/i)
  await venue.send('table.cover', { cover: { kind: 'blank' } })
  await call(amara, 'Fig')
  await expect(amara.getByRole('alert')).toContainText('paused')
  await venue.send('table.cover', { cover: null })

  await call(amara, 'Fig')
  await call(ben, 'Fig')
  await logged('Ben is fined')
  await call(chen, 'Yuzu')
  await expect(amara.getByText('You may try again')).toBeVisible()
  await call(amara, 'Yuzu')
  await logged('Amara wins 6 cards from Chen')

  await step(panel)
  await expect(bigScreen(panel)).toContainText('Amara wins!')
  await expect(chen.getByRole('heading', { name: 'Amara wins!' })).toBeVisible()
})

test('a quiet close call shows the times of the taps, and one key settles it', async ({
  venue,
  phones,
}) => {
  await venue.start({ quiet: true, wrongNameLoses: true, decks: [['cube', 'cube']] })
  const [amara, ben, chen] = await phones.joinAll(FOUR.slice(0, 3))
  const panel = await venue.openPanel()
  await panel.getByRole('button', { name: 'Ask the phones' }).click()
  await takeName(amara, 'Fig')
  await expect(bigScreen(panel).getByRole('img', { name: 'ready' })).toBeVisible()
  const names = ['Fig', 'Kiwi', 'Lime', 'Plum']
  await venue.play({ type: 'start-round', category: 'Fruit', words: 1, names, listSeed: 1 })
  await venue.deal(2)

  const timed = async (phone, seat, name, ms) => {
    const choice = (await listOn(phone).allInnerTexts()).indexOf(name)
    return { seat, ms, errorMs: 12, choice }
  }
  await venue.play({
    type: 'race',
    taps: [await timed(ben, 1, 'Lime', 812), await timed(chen, 2, 'Kiwi', 820)],
  })
  for (const surface of [controls(panel), bigScreen(panel)]) {
    await expect(surface.getByLabel('Times of the taps')).toContainText(/0\.812 s.*0\.820 s/)
  }
  await panel.keyboard.press('2')
  await expect(logOf(panel)).toContainText('from Chen, by a ruling')
})

test('in a round played aloud, one phone among eight swaps names and opens a Safe', async ({
  venue,
  phones,
}) => {
  const players = ['Amara', 'Ben', ...[2, 3, 4, 5, 6, 7].map((seat) => `${seat}${LONG.slice(1)}`)]
  const lap = (card) => [card, ...Array(7).fill('safe')]
  await venue.start({ decks: [[...lap('change-name'), ...lap('key'), 'key']] }, players)
  const ben = await phones.join('Ben')
  await venue.play({ type: 'start-round', category: 'Fruit', words: 1 })
  await venue.deal()
  await button(ben, 'Swap with someone instead').tap()
  await choose(ben, 'Amara')
  await expect(ben.getByRole('list', { name: 'Scores' })).toBeVisible()

  await venue.deal(16)
  await choose(ben, 'Amara')
  await expect(ben.getByRole('region', { name: 'Your pile' })).toContainText('2 cards')
})
