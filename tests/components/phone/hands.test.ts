import { IN_ORDER, LONG, nameOn } from '../../fixtures/people'
import { startFromPicker } from '../games/people'
import { bigScreen, controls, expect, FOUR, step, test } from '../venue'
import { button, tap, titled } from './touch'

const handOf = (phone) => phone.getByRole('group', { name: 'Your hand' }).getByRole('button')
const compared = (phone) => phone.getByRole('columnheader')

async function sendLink(phone, link) {
  await phone.getByLabel('Say it aloud').fill(link)
  await phone.getByRole('button', { name: /^(Send|Change) the link$/ }).tap()
}

async function accept(panel, link) {
  await expect(controls(panel).getByText(`“${link}”`).first()).toBeVisible()
  await step(panel)
}

/** Lays the first cards of the hand beside the newest card on the table. */
async function lay(phone, count) {
  await titled(phone, 'Your turn')
  for (let place = 0; place < count; place += 1) {
    if (place > 0) await tap(phone, 'Lay more, or take back')
    await handOf(phone).nth(place).tap()
    await phone.getByRole('button', { name: /^Lay / }).tap()
  }
  await titled(phone, 'What do they share?')
}

test('two phones and a player without one play Domino to the end, through a drop-out', async ({
  venue,
  phones,
}) => {
  const amara = await phones.join('Amara')
  const long = await phones.join(LONG)
  const panel = await venue.openPanel()
  const options = { ...IN_ORDER, closedHands: true }
  await venue.send('match.start', { game: 'domino', players: ['Amara', LONG, 'Chen'], options })
  const chenPasses = async () => {
    await expect(controls(panel)).toContainText('does Chen play?')
    await panel.keyboard.press('o')
  }

  await expect(controls(panel)).toContainText('Amara is choosing on their phone')
  await tap(amara, nameOn(2))
  await expect(compared(amara)).toHaveText([nameOn(15), nameOn(2)])
  await lay(amara, 3)
  await amara.getByRole('button', { name: 'Move it' }).tap()
  await sendLink(amara, 'Jazz')
  await expect(long.getByText('They say “Jazz”')).toBeVisible()
  await accept(panel, 'Jazz')

  await lay(long, 1)
  await sendLink(long, 'jazz')
  await expect(long.getByRole('alert')).toContainText('Amara has used that link')
  await sendLink(long, 'Hats')
  await expect(bigScreen(panel)).toContainText('“Hats” says')
  await panel.keyboard.press('x')
  await titled(long, 'No link. Try again')

  long.network.setSignal('down')
  await expect(long.getByText('Reconnecting')).toBeVisible()
  await expect(controls(panel)).toContainText(`does ${LONG} play?`)
  await panel.keyboard.press('o')
  await chenPasses()
  long.network.setSignal('up')
  await expect(handOf(long)).toHaveText([5, 6, 7, 8, 9, 19].map(nameOn))

  for (const [count, link] of [
    [3, 'Cats'],
    [3, 'Trams'],
  ]) {
    await lay(amara, count)
    await sendLink(amara, link)
    await accept(panel, link)
    await tap(long, link === 'Cats' ? 'Draw instead' : 'Pass', 'End my turn')
    await chenPasses()
  }
  await lay(amara, 2)
  await sendLink(amara, 'Tea')
  await accept(panel, 'Tea')
  await titled(long, 'Amara wins!')
})

test('a watcher reads a card on the Domino grid, and has no hand', async ({ venue, phones }) => {
  const watcher = await phones.join('Wanda')
  await venue.send('match.start', { game: 'domino', players: FOUR, options: IN_ORDER })
  await tap(watcher, 'Game', 'Grid')
  await button(watcher.getByRole('group', { name: 'The grid' }), `1 ${nameOn(20)}`).tap()
  await expect(compared(watcher)).toHaveText([nameOn(20)])
  await expect(handOf(watcher)).toHaveCount(0)
})

test('phones start and steal a chain against the timer, with hands closed unasked', async ({
  venue,
  phones,
}) => {
  const [amara, ben] = await phones.joinAll(['Amara', 'Ben'])
  const panel = await venue.openPanel()
  await startFromPicker(panel, 'Chainlink', ['Amara', 'Ben'], async () => {
    const choose = (name) => panel.getByRole('radio', { name, exact: true }).check()
    await choose('Dream')
    await expect(panel.getByLabel('First Dreamer')).toBeVisible()
    await expect(panel.getByText('far better with phones')).toBeHidden()
    await choose('Domino')
    await expect(panel.getByLabel('Closed hands')).toBeChecked()
    await choose('Chainlink')
    await expect(panel.getByLabel('Open hands')).not.toBeChecked()
    await panel.getByLabel('First player').selectOption('Amara')
    await panel.getByLabel('Turn timer').selectOption('120 seconds')
  })
  await expect(amara.getByRole('timer')).toBeVisible()
  const [first, , third] = await handOf(amara).allInnerTexts()
  await expect(bigScreen(panel).getByText(first, { exact: true })).toHaveCount(0)

  await tap(amara, third, 'Pick this', first)
  await expect(compared(amara)).toHaveText([third, first])
  await expect(button(amara, 'Pick another')).toBeDisabled()
  await tap(amara, 'Pick this too')
  await tap(amara, 'Start a chain')
  await sendLink(amara, 'Cooks')
  await accept(panel, 'Cooks')

  await tap(ben, `2 ${first}`)
  await expect(ben.getByText(`${first} ends Amara’s chain`)).toBeVisible()
  await tap(ben, 'Pick this', 'Steal it')
  await expect(controls(panel)).toContainText('Steals from Amara')
  await step(panel)

  await tap(amara, 'Chains')
  const chain = amara.getByRole('group', { name: 'Ben’s chain of 3' }).getByRole('button')
  await expect(chain).toContainText([third, first])
  await tap(amara, 'Draw instead', 'End my turn')
  await expect(handOf(amara)).toHaveCount(6)
  await titled(amara, 'Ben’s turn')
})
