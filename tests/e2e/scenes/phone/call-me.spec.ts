import { LONG } from '../../../fixtures/people'
import { inspect } from '../../inspect'
import { button, fits, tap, titled } from '../../phone-shell'
import { bigScreen, expect } from '../../venue'
import { LAPTOP, NARROW } from '../games/tour'
import { test } from '../stage'

const listOn = (phone) => phone.getByRole('group', { name: 'Game Names' }).getByRole('button')

/** In a race there is no time to scroll, so every button must also be in sight and unclipped. */
async function look(phone, name) {
  await fits(phone, `call-me-${name}`)
  const outOfSight = await phone
    .getByRole('button')
    .evaluateAll((all) =>
      all
        .filter(
          (one) =>
            one.getBoundingClientRect().bottom > innerHeight || one.scrollHeight > one.clientHeight,
        )
        .map((one) => one.textContent),
    )
  expect.soft(outOfSight, name).toEqual([])
}

test('Call Me’s names and action cards fit a phone', async ({ venue }) => {
  const [amara, ben] = [await venue.join('Amara'), await venue.join('Ben')]
  const names = ['Fig', 'Kiwi Pie', 'Lime']
  const lap = (card) => [card, 'safe', 'safe']
  const deck = [...lap('change-name'), ...lap('rotate'), 'cube', 'cube']
  await venue.start({ quiet: true, decks: [deck] }, ['Amara', 'Ben', 'Chen'])
  await venue.play({ type: 'ask-names', category: 'Snacks', words: 1 })
  const phone = await venue.openPhone(amara)
  await phone.getByLabel('Call me…').fill('Fig')
  await tap(phone, 'Take this name')
  await venue.caughtUp()
  await venue.openPhone(ben)
  await phone.getByLabel('Call me…').fill('fig')
  await tap(phone, 'Take this name')
  await expect(phone.getByRole('alert')).toContainText('taken')
  await phone.getByLabel('Call me…').fill('Kiwi Pie')
  await expect(phone.getByText('2 words, not 1')).toBeVisible()
  await look(phone, 'naming')

  await venue.play({ type: 'start-round', category: 'Snacks', words: 1, names, listSeed: 1 })
  await venue.deal()
  await expect(button(phone, 'Swap with someone instead')).toBeVisible()
  await look(phone, 'change-name')
  await phone.getByLabel('Call me…').fill('Yuzu')
  await tap(phone, 'Take this name')
  await expect(listOn(phone)).toHaveCount(3)
  await venue.deal(3)
  await expect(button(phone, 'Stay')).toBeVisible()
  await look(phone, 'rotate')
  await tap(phone, 'Stay', 'Confirm')
  await expect(listOn(phone)).toHaveCount(3)
  await venue.deal(4)
  const place = await button(phone, 'Fig').boundingBox()
  await venue.send('table.cover', { cover: { kind: 'blank' } })
  await tap(phone, 'Fig')
  await expect(phone.getByRole('alert')).toContainText('paused')
  expect(await button(phone, 'Fig').boundingBox()).toEqual(place)
  await venue.send('table.cover', { cover: null })
  await tap(phone, 'Yuzu')
  await expect(phone.getByText('Wrong name. Wait')).toBeVisible()
  await look(phone, 'wrong')
  await venue.play({ type: 'award', winner: 2 }, { type: 'end-round' }, { type: 'end-match' })
  await titled(phone, 'Chen wins!')
  await look(phone, 'scores')

  const players = ['Amara', 'Ben', ...[2, 3, 4, 5, 6, 7].map((seat) => `${seat}${LONG.slice(1)}`)]
  await venue.start({ decks: [['key', ...Array(7).fill('safe'), 'key']] }, players)
  await venue.play({ type: 'start-round', category: 'Fruit', words: 1 })
  await venue.deal(9)
  await expect(button(phone, 'Amara')).toBeVisible()
  await look(phone, 'unlock')
  await tap(phone, 'Amara', 'Confirm')
  await expect(phone.getByRole('region', { name: 'Your pile' })).toBeVisible()
  await look(phone, 'pile')
})

test('a quiet close call with long names fits every surface', async ({ venue }) => {
  const eight = Array.from({ length: 8 }, (_, seat) => `${seat}${LONG.slice(1)}`)
  const guests = []
  for (const name of eight.slice(0, 3)) guests.push(await venue.join(name))
  const [panel, screen] = [await venue.openPanel(), await venue.openScreen()]
  const phone = await venue.openPhone(guests[1])

  for (const count of [2, 8]) {
    const players = eight.slice(0, count)
    const names = players.map((_, seat) =>
      seat % 2 ? `Fig ${seat}` : `${seat} Pink Fairy Armadillos`,
    )
    async function measure(moment) {
      await inspect(panel, `quiet-${count}-${moment}-panel`, { panel: true, sizes: [LAPTOP] })
      await inspect(screen, `quiet-${count}-${moment}`, { sizes: [NARROW] })
    }
    await venue.start({ quiet: true, wrongNameLoses: true, decks: [['cube', 'cube']] }, players)
    await panel.getByRole('button', { name: 'Ask the phones' }).click()
    await phone.getByLabel('Call me…').fill(names[1])
    await tap(phone, 'Take this name')
    await expect(bigScreen(screen).getByRole('img', { name: 'ready' })).toBeVisible()
    await measure('naming')
    await venue.play({ type: 'start-round', category: 'Fruit', words: 1, names, listSeed: 1 })
    await venue.deal(2)
    await expect(listOn(phone)).toHaveCount(count)
    await look(phone, `list-of-${count}`)

    async function timed(seat, rival, ms) {
      await venue.openPhone(guests[seat])
      const choice = (await listOn(phone).allInnerTexts()).indexOf(names[rival])
      return { seat, ms, errorMs: 12, choice }
    }
    const rival = 2 % count
    const taps = [await timed(rival, 1, 820), await timed(1, rival, 812)]
    await venue.play({ type: 'race', taps: taps.toReversed() })
    await expect(bigScreen(screen).getByLabel('Times of the taps')).toBeVisible()
    await measure('close')
  }
})
