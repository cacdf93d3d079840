import { audit } from './audit'
import { inspect, LONG, settle, SIZES } from './inspect'
import { button } from './phone-shell'
import { expect, test } from './phones'
import { bigScreen, controls, logOf, seatOf, step } from './venue'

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

/** On the smallest phone, every button is big enough, in sight and unclipped, and axe is content. */
async function inspectPhone(phone, name) {
  await phone.setViewportSize({ width: 320, height: 568 })
  await settle(phone)
  if (process.env.SCREENSHOTS) await phone.screenshot({ path: `test-results/look/${name}.png` })
  const faults = await phone.getByRole('button').evaluateAll((buttons) =>
    buttons
      .filter((each) => {
        const { height, right, bottom } = each.getBoundingClientRect()
        const hidden = right > innerWidth || bottom > innerHeight
        return height < 48 || hidden || each.scrollHeight > each.clientHeight
      })
      .map((each) => each.textContent),
  )
  expect.soft(faults, name).toEqual([])
  await audit(phone, name)
}

test('three phones play a quiet round to the end, and one drops out and comes back', async ({
  venue,
  phones,
}) => {
  test.slow()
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
  let chen = await phones.join('Chen')

  await takeName(amara, 'Fig')
  await expect(panel.getByLabel('Amara’s Game Name')).toHaveAttribute('placeholder', /Sent/)
  await takeName(ben, 'fig')
  await expect(ben.getByRole('alert')).toContainText('taken')
  await ben.getByLabel('Call me…').fill('Kiwi Pie')
  await expect(ben.getByText('2 words, not 1')).toBeVisible()
  await inspectPhone(ben, 'quiet-phone-naming')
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
  await inspectPhone(chen, 'quiet-phone-change-name')
  await takeName(chen, 'Yuzu')
  await logged('Chen takes a new Game Name')
  await step(panel)
  await expect(button(amara, 'Stay')).toBeVisible()
  await inspectPhone(amara, 'quiet-phone-rotate')
  await choose(amara, 'Stay')
  await logged('Amara leaves the piles where they are')

  const [context, address] = [chen.context(), chen.url()]
  await chen.close()
  await expect(controls(panel)).toContainText('No phone, so rule here: Chen')
  await step(panel)
  await logged('Ben is dealt a Dust Up')
  await call(amara, 'Yuzu')
  await expect(amara.getByText('Wrong name. Wait')).toBeVisible()
  await expect(seatOf(panel, 'Amara')).toContainText('“Yuzu”')
  await inspectPhone(amara, 'quiet-phone-wrong')
  chen = await venue.open(address, context)
  await call(chen, 'Kiwi Pie')
  await logged('Chen wins 3 cards from Ben')

  await step(panel)
  await step(panel)
  await logged('Amara is dealt a tetrahedron')
  await expect(amara.getByRole('main')).not.toContainText(/challenge/i)
  const place = await button(amara, 'Fig').boundingBox()
  await venue.send('screen.cover', { cover: { kind: 'blank' } })
  await call(amara, 'Fig')
  await expect(amara.getByRole('alert')).toContainText('paused')
  expect(await button(amara, 'Fig').boundingBox()).toEqual(place)
  await venue.send('screen.cover', { cover: null })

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
  await inspectPhone(chen, 'quiet-phone-scores')
})

for (const count of [2, 8]) {
  test(`a quiet close call among ${count} with long names fits every surface`, async ({
    venue,
    phones,
  }) => {
    const players = Array.from({ length: count }, (_, seat) => `${seat}${LONG.slice(1)}`)
    const names = players.map((_, seat) =>
      seat % 2 ? `Fig ${seat}` : `${seat} Pink Fairy Armadillos`,
    )
    await venue.start({ quiet: true, wrongNameLoses: true, decks: [['cube', 'cube']] }, players)
    const guests = await phones.joinAll(players.slice(0, 3))
    const [panel, screen] = [await venue.openPanel(), await venue.openScreen()]
    async function look(moment) {
      await inspect(panel, `quiet-${count}-${moment}-panel`, { panel: true, sizes: [SIZES[1]] })
      await inspect(screen, `quiet-${count}-${moment}`, { panel: false, sizes: [SIZES[2]] })
    }

    await panel.getByRole('button', { name: 'Ask the phones' }).click()
    await takeName(guests[0], names[0])
    await expect(bigScreen(screen).getByRole('img', { name: 'ready' })).toBeVisible()
    await look('naming')
    await venue.play({ type: 'start-round', category: 'Fruit', words: 1, names, listSeed: 1 })
    await venue.deal(2)
    await expect(listOn(guests[1])).toHaveCount(count)
    await inspectPhone(guests[1], `quiet-${count}-phone-list`)

    const tap = async (seat, rival, ms) => {
      const choice = (await listOn(guests[seat]).allInnerTexts()).indexOf(names[rival])
      return { seat, ms, errorMs: 12, choice }
    }
    const rival = 2 % count
    await venue.play({ type: 'race', taps: [await tap(1, rival, 812), await tap(rival, 1, 820)] })
    for (const surface of [controls(panel), bigScreen(screen)]) {
      await expect(surface.getByLabel('Times of the taps')).toContainText(/0\.812 s.*0\.820 s/)
    }
    await look('close')
    await panel.keyboard.press('2')
    await expect(logOf(panel)).toContainText(`from ${players[rival]}, by a ruling`)
  })
}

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
  await inspectPhone(ben, 'aloud-phone-unlock')
  await choose(ben, 'Amara')
  await expect(ben.getByRole('region', { name: 'Your pile' })).toContainText('2 cards')
  await inspectPhone(ben, 'aloud-phone-pile')
})
