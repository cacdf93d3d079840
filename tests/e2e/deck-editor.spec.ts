import { PNG } from 'pngjs'
import { goTo } from '../pages'
import { audit } from './audit'
import { expect, test } from './venue'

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

test('a card is given a photo, and its deck is saved as a file and opened beside the original @release', async ({
  venue,
}, testInfo) => {
  const { deckId } = await venue.send('deck.create', { name: 'A/B team', labels: ['Job'] })
  await venue.send('card.save', { deckId, name: 'Cy', facts: ['Tram '] })
  const read = () => venue.send('deck.read', { deckId })
  const panel = await venue.openPanel()
  const preview = panel.getByRole('region', { name: 'On a screen' })
  await goTo(panel, 'Decks')
  await press(panel, 'Edit')
  await press(panel, 'Cy')
  await field(panel, 'Job').fill('Tram driver')
  await expect(preview).toContainText('Tram driver')
  await audit(panel, 'deck-editor')

  await test.step('a photo is cropped, and other files are refused by name', async () => {
    expect(await drop(panel.getByRole('navigation', { name: 'Sections' }), 'wide.jpg', 9)).toBe(
      true,
    )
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

  const downloading = panel.waitForEvent('download')
  await press(panel, 'Save as a file')
  const download = await downloading
  expect(download.suggestedFilename()).toBe('A-B team.ccdeck')
  const path = testInfo.outputPath(download.suggestedFilename())
  await download.saveAs(path)

  const other = await venue.openPanel()
  async function openFile() {
    const choosing = other.waitForEvent('filechooser')
    await press(other, 'Open a deck file…')
    await (await choosing).setFiles(path)
  }
  await goTo(other, 'Decks')
  await other.route('**/api/deck-files?*', () => undefined, { times: 1 })
  await openFile()
  const hungUp = other.waitForEvent('requestfailed')
  await other.getByRole('button', { name: 'Cancel' }).click()
  await hungUp
  await openFile()
  await expect(other.getByText('Added A/B team (2), with 1 card.')).toBeVisible()
})
