import { PNG } from 'pngjs'
import { audit, auditPaper } from './audit'
import { expect, test, typeLines } from './venue'

const MM = 96 / 25.4

async function openDecks(venue) {
  const panel = await venue.openPanel()
  await panel.getByRole('button', { name: 'Decks', exact: true }).click()
  return panel
}

const press = (page, name) => page.getByRole('button', { name, exact: true }).click()
const field = (page, name) => page.getByRole('textbox', { name, exact: true })

/** Says whether the page kept the browser from opening the file. */
function drop(target, name, bytes) {
  return target.evaluate(
    (element, { name, bytes }) => {
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name))
      const event = new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true })
      return !element.dispatchEvent(event)
    },
    { name, bytes },
  )
}

test('a deck is typed in by keyboard, loses nothing on the way, and is played', async ({
  venue,
}) => {
  const panel = await openDecks(venue)
  await audit(panel, 'decks-none')
  await press(panel, 'New deck')
  await field(panel, 'Deck’s name').fill('Team')
  for (const label of ['Film', 'Food', 'Hobby']) await press(panel, `Remove ${label}`)
  await audit(panel, 'deck-new')
  await panel.keyboard.press('Control+Enter')
  await expect(field(panel, 'Name')).toBeFocused()
  const deckId = await panel.evaluate(() => JSON.parse(sessionStorage.getItem('open-deck')).value)
  const read = () => venue.send('deck.read', { deckId })
  const cards = async () => (await read()).cards.map(({ name, facts }) => [name, ...facts].join())
  const preview = panel.getByRole('region', { name: 'On the big screen' })

  await typeLines(panel, ['Ada', 'Nurse', 'Leeds', 'Bo', 'Vet', 'Hull', 'Cy'])
  await panel.keyboard.insertText('Tram ')
  await expect.poll(cards).toContain('Cy,Tram,')
  await venue.send('card.save', { deckId, name: 'Guest', facts: ['Cook', ''] })
  await expect(panel.getByRole('heading', { name: '4 cards' })).toBeVisible()
  await panel.keyboard.insertText('driver')
  await expect(preview).toContainText('Tram driver')
  await panel.keyboard.press('Control+Enter')
  await expect(field(panel, 'Name')).toHaveValue('')

  await test.step('a card with no name yet outlasts another page, a reload and a new label', async () => {
    await field(panel, 'Home').fill('York')
    await audit(panel, 'deck-editor')
    await press(panel, 'Players')
    await panel.reload()
    await press(panel, 'Decks')
    await press(panel, 'Name and labels…')
    await field(panel, 'Label 2').fill('Town')
    await press(panel, 'Move Town up')
    await press(panel, /^Save Ctrl/)
    await expect(field(panel, 'Town')).toHaveValue('York')
    await field(panel, 'Name').fill('Di')
    await expect
      .poll(async () => (await cards()).sort())
      .toEqual(['Ada,Leeds,Nurse', 'Bo,Hull,Vet', 'Cy,,Tram driver', 'Di,York,', 'Guest,,Cook'])
  })

  await test.step('a photo is cropped, and other files are refused by name', async () => {
    expect(await drop(panel.getByRole('navigation'), 'wide.jpg', 9)).toBe(true)
    await drop(preview, 'minutes.pdf', 99)
    await expect(panel.getByText('minutes.pdf is not a picture')).toBeVisible()
    await drop(preview, 'huge.jpg', 25_000_001)
    await expect(panel.getByText('huge.jpg is larger than 25 MB')).toBeVisible()
    const photo = PNG.sync.write(new PNG({ width: 60, height: 80 }))
    await drop(preview, 'di.png', [...photo])
    await expect(panel.getByRole('application')).toBeFocused()
    await audit(panel, 'deck-crop')
    await panel.keyboard.press('+')
    await expect(panel.getByLabel('Zoom', { exact: true })).not.toHaveValue('0')
    await panel.keyboard.press('Enter')
    await expect.poll(async () => (await read()).cards.at(-1).portrait).toMatch(/^photo-/)
    await press(panel, 'Remove the photo')
    await audit(panel, 'deck-remove-photo')
    await press(panel, 'Cancel')
  })

  await test.step('removing facts or a card asks first', async () => {
    await press(panel, 'Name and labels…')
    await press(panel, 'Remove Town')
    await press(panel, /^Save Ctrl/)
    await expect(panel.getByRole('dialog')).toContainText('Town, from 3 cards')
    expect((await read()).labels).toEqual(['Town', 'Job'])
    await audit(panel, 'deck-remove-facts')
    await press(panel, 'Remove them')
    await press(panel, 'Guest')
    await press(panel, 'Delete card')
    await panel
      .getByRole('dialog')
      .getByRole('button', { name: /^Delete/ })
      .click()
    await expect.poll(cards).toEqual(['Ada,Nurse', 'Bo,Vet', 'Cy,Tram driver', 'Di,'])
  })

  await press(panel, 'Play with this deck')
  await expect(panel.getByLabel('Player’s name')).toBeFocused()
  await typeLines(panel, ['Amara', 'Ben'])
  await panel.keyboard.press('Control+Enter')
  await expect(panel.getByRole('article', { name: 'Cy' })).toBeVisible()
})

test('cards print at poker size on A4 and Letter, with nothing clipped', async ({ venue }) => {
  const labels = [...'ABCDEFGH'].map((letter) => letter.padEnd(24, 'W'))
  const { deckId } = await venue.send('deck.create', { name: 'Wide', labels })
  for (let length = 12; length <= 60; length += 6) {
    const text = 'W'.repeat(length)
    await venue.send('card.save', { deckId, name: text, facts: labels.map(() => text) })
  }
  const panel = await openDecks(venue)
  await audit(panel, 'decks')
  await panel.evaluate(() => {
    window.print = () => {
      const pictures = [...document.querySelectorAll('.to-print img')]
      window.loaded = pictures.filter((picture) => picture.naturalWidth > 0).length
    }
  })
  async function printOut() {
    await panel.evaluate(() => (window.loaded = 0))
    await panel.getByRole('button', { name: 'Print cards' }).first().click()
    await expect.poll(() => panel.evaluate(() => window.loaded)).toBe(9)
  }

  for (const format of ['A4', 'Letter']) {
    await printOut()
    const pdf = await panel.pdf({ format, preferCSSPageSize: true })
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g), format).toHaveLength(2)
  }

  await printOut()
  await auditPaper(panel, 'cards')
  await panel.emulateMedia({ media: 'print' })
  const { cuts, clipped } = await panel.evaluate(() => {
    const boxes = (parent, selector) =>
      [...parent.querySelectorAll(selector)].map((each) => each.getBoundingClientRect())
    const cards = [...document.querySelectorAll('.paper-card')]
    return {
      cuts: [
        boxes(document, '.down')[1].x - boxes(document, '.down')[0].x,
        boxes(document, '.across')[1].y - boxes(document, '.across')[0].y,
      ],
      clipped: cards.filter(
        (card) => card.scrollHeight > card.clientHeight || card.scrollWidth > card.clientWidth,
      ).length,
    }
  })
  expect(cuts[0] / MM).toBeCloseTo(63.5)
  expect(cuts[1] / MM).toBeCloseTo(88.9)
  expect(clipped).toBe(0)
})
