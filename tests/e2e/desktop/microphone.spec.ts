import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { SHOUTS, watchSound } from '../microphone'
import { command, rows, test as base } from './app'

const test = base.extend({
  async surroundings({}, use) {
    const folder = mkdtempSync(join(tmpdir(), 'close-call-shouts-'))
    const file = join(folder, 'shouts.wav')
    writeFileSync(file, SHOUTS, 'latin1')
    const args = ['--use-fake-device-for-media-stream', `--use-file-for-fake-audio-capture=${file}`]
    await use({ env: {}, args })
    rmSync(folder, { recursive: true })
  },
})

const asking = (wanted) =>
  `navigator.mediaDevices.getUserMedia(${JSON.stringify(wanted)}).then(
    (stream) => (stream.getTracks()[0].stop(), 'granted'), (error) => error.name)`

function filesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => statSync(join(folder, name), { throwIfNoEntry: false })?.isFile())
    .map((name) => ({ name, bytes: readFileSync(join(folder, name)) }))
}

test('only the panel’s window may have the microphone, and none the camera @release', async ({
  launch,
}) => {
  const { app, panel } = await launch()
  expect(await panel.evaluate(asking({ audio: true }))).toBe('granted')
  expect(await panel.evaluate(asking({ video: true }))).toBe('NotAllowedError')
  expect(await panel.evaluate(asking({ audio: true, video: true }))).toBe('NotAllowedError')

  // The panel's own page, in its session and in the big screen's.
  for (const partition of ['', 'big-screen']) {
    const answer = await app.evaluate(
      async ({ BrowserWindow }, [url, partition, script]) => {
        const other = new BrowserWindow({ show: false, webPreferences: { partition } })
        await other.loadURL(url)
        return other.webContents.executeJavaScript(script).finally(() => other.destroy())
      },
      [panel.url(), partition, asking({ audio: true })],
    )
    expect(answer).toBe('NotAllowedError')
  }
})

test('a replay leaves no sound in the data folder or Chromium’s caches @release', async ({
  launch,
  folder,
}) => {
  const { app, panel } = await launch()
  await panel.evaluate(watchSound)
  const options = { decks: [['cube', 'cube']] }
  await command(panel, { type: 'match.start', game: 'call-me', players: ['A', 'B', 'C'], options })
  const [{ id: matchId }] = rows(folder, 'SELECT id FROM matches')
  let revision = 0
  const play = (move) => command(panel, { type: 'match.move', matchId, revision: revision++, move })
  await play({ type: 'start-round', category: 'Fruit', words: 1 })
  await play({ type: 'deal' })
  await panel.getByRole('button', { name: 'Menu' }).click()
  await panel.getByRole('button', { name: 'Microphone: off' }).click()
  await panel.getByText('Listening, for instant replay').waitFor()
  await panel.getByRole('button', { name: 'Menu' }).click()
  expect(await panel.evaluate(() => window.tracks[0].getSettings())).toMatchObject({
    echoCancellation: false,
    noiseSuppression: false,
    autoGainControl: false,
  })
  await play({ type: 'deal' })
  await play({ type: 'close-call' })
  const stored = () => statSync(join(folder, 'close-call.db-wal')).size
  const before = stored()

  await panel.getByRole('button', { name: 'On screen' }).click()
  const slowly = panel.getByRole('button', { name: /^Quarter\s*U$/ })
  await slowly.click()
  await expect(slowly).toHaveAttribute('aria-pressed', 'true')
  const { blobs, src } = await panel.evaluate(() => ({
    blobs: window.blobs,
    src: window.player.src,
  }))
  const encoded = src.split(',')[1].slice(24_000, 24_064)
  const sound = Buffer.from(encoded, 'base64')
  expect(blobs).toBe(0)
  expect(new Set(sound).size).toBeGreaterThan(8)
  expect(stored()).toBe(before)

  await app.close()
  const files = filesIn(folder)
  expect(files.some(({ name }) => name.startsWith('chromium'))).toBe(true)
  const holdsSound = ({ name, bytes }) =>
    /blob_storage|IndexedDB|Media Cache/.test(name) ||
    bytes.includes(sound) ||
    bytes.includes(encoded) ||
    bytes.includes('the card","seconds')
  expect(files.filter(holdsSound).map(({ name }) => name)).toEqual([])
})
