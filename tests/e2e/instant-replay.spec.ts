import { findBrowser } from '../../build/find-browser.mjs'
import { audit } from './audit'
import { inspect, LONG, SIZES } from './inspect'
import { AFTER, justBeforeTheShouts, OVER, watchSound, withFakeMicrophone } from './microphone'
import { expect, HOST_NAME, test as base } from './phones'
import { bigScreen, controls, logOf } from './venue'

const test = base.extend({
  launchOptions: [
    ({ launchOptions }, use) =>
      withFakeMicrophone((flags) =>
        // The headless shell has no microphone.
        use({
          ...launchOptions,
          executablePath: findBrowser(),
          args: [...launchOptions.args, ...flags],
        }),
      ),
    { scope: 'worker' },
  ],
})
test.use({ permissions: ['microphone'] })
test.beforeEach(({ context }) => context.addInitScript(watchSound))

const replayOf = (panel) => panel.getByRole('region', { name: 'Instant replay' })
const signOn = (page) => bigScreen(page).getByText('Listening, for instant replay')
const switchOn = (panel) => panel.getByRole('button', { name: /^Microphone/ })
const playedOn = (page) => page.evaluate(() => window.played.map(({ duration }) => duration))

async function turnOn(panel) {
  await expect(controls(panel)).toContainText('Late fine')
  await panel.keyboard.press('m')
  await switchOn(panel).waitFor()
  await panel.keyboard.press('c')
}

async function timesOn(panel) {
  const flags = replayOf(panel).getByText(/^(Voice|Another by) /)
  await flags.first().waitFor()
  return (await flags.allTextContents()).map((flag) => Number(/[\d.]+/.exec(flag)))
}

test('a close call is replayed from the card, on the big screen if wanted, and never on a phone', async ({
  venue,
  phones,
}) => {
  await venue.start({ decks: [['cube', 'cube', 'safe']] }, ['Amara', LONG, 'Chen', 'Dita'])
  await venue.play({ type: 'start-round', category: 'Fruit', words: 1 }, { type: 'deal' })
  const phone = await phones.open()
  const toPhone = []
  phone.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => toPhone.push(payload)),
  )
  await phone.reload()
  await phone.getByLabel('Your name').fill('Dita')
  await phone.getByRole('button', { name: 'Join', exact: true }).tap()
  const screen = await venue.openScreen()
  const panel = await venue.openPanel()
  await expect(signOn(screen)).toBeHidden()
  await turnOn(panel)
  await expect(signOn(screen)).toBeVisible()
  await inspect(panel, 'replay-menu', { panel: true, sizes: [SIZES[1]] })
  await panel.keyboard.press('Escape')
  expect(await panel.evaluate(() => window.tracks[0].getSettings())).toMatchObject({
    echoCancellation: false,
    noiseSuppression: false,
    autoGainControl: false,
  })

  await justBeforeTheShouts(panel)
  await panel.keyboard.press('Space')
  await expect(controls(panel)).toContainText('Who called first?')
  await expect(replayOf(panel)).toBeHidden()
  await panel.waitForTimeout(3500)
  await panel.keyboard.press('c')
  const [first, over, after, ...more] = await timesOn(panel)
  expect(first).toBeGreaterThan(0.15)
  expect(first).toBeLessThan(1.7)
  expect(over - first).toBeGreaterThan(OVER - 0.04)
  expect(over - first).toBeLessThan(OVER + 0.15)
  expect(after - first).toBeCloseTo(AFTER, 1)
  expect(more).toEqual([])

  await panel.keyboard.press('s')
  for (const key of 'fhu') await panel.keyboard.press(key)
  await expect(bigScreen(screen)).toContainText('Quarter speed')
  const playhead = async () => (await screen.locator('.playhead').boundingBox()).x
  await expect.poll(playhead).toBeGreaterThan((await playhead()) + 20)
  const [full, half, quarter] = await playedOn(panel)
  expect([half / full, quarter / full]).toEqual([expect.closeTo(2), expect.closeTo(4)])
  const runUp = await panel.evaluate(() => {
    const [clip] = window.played
    return clip.getChannelData(0).findIndex((sample) => sample > 0.2) / clip.sampleRate
  })
  expect(runUp).toBeGreaterThan(0.1)
  expect(runUp).toBeLessThan(0.3)
  expect(await playedOn(screen)).toEqual([])
  await panel.keyboard.press('v')
  await expect(bigScreen(screen)).toContainText('have voted')
  await inspect(screen, 'replay-screen', { panel: false })
  await audit(screen, 'replay-screen')
  await inspect(panel, 'replay-panel', { panel: true, sizes: [SIZES[1]] })
  await audit(panel, 'replay-panel')
  await expect(replayOf(panel)).toBeInViewport({ ratio: 1 })

  await panel.keyboard.press('3')
  await expect(logOf(panel)).toContainText('by a ruling')
  await expect(replayOf(panel)).toBeHidden()
  await expect(bigScreen(screen)).not.toContainText('Instant replay')
  expect(toPhone.join()).toContain('Fruit')
  expect(toPhone.join()).not.toMatch(/outline|microphone/)

  await panel.reload()
  await expect(signOn(screen)).toBeHidden()
  await expect(controls(panel)).toBeVisible()
  expect(await panel.evaluate(() => window.tracks)).toEqual([])
})

test('on one display, a challenge from before the microphone is heard when replayed', async ({
  venue,
}) => {
  await venue.startRound(['cube', 'cube'])
  await venue.deal(2)
  await venue.play({ type: 'close-call' })
  const panel = await venue.openPanel()
  await turnOn(panel)
  await expect(signOn(panel)).toBeVisible()
  await panel.keyboard.press('Escape')
  await expect(replayOf(panel)).toContainText('There is no instant replay of this one')

  await justBeforeTheShouts(panel, 3)
  await panel.keyboard.press('g')
  await expect(replayOf(panel)).toContainText('listening…')
  await expect(replayOf(panel)).toContainText(/A voice began [01]\.\d\d s after “Go!”/)
  await inspect(panel, 'replay-shared', { panel: true, sizes: SIZES.slice(1) })
  await panel.keyboard.press('s')
  await expect(bigScreen(panel)).toContainText('Instant replay')
  await inspect(panel, 'replay-shared-large', { panel: true, sizes: [SIZES[1]] })
})

test('a microphone that is silent, unplugged or cut off from the host says so', async ({
  venue,
}) => {
  await venue.startRound(['cube'])
  const panel = await venue.openPanel()
  await turnOn(panel)
  await expect(signOn(panel)).toBeVisible()
  await panel.evaluate(() => (window.tracks[0].enabled = false))
  await expect(controls(panel)).toContainText('The microphone hears nothing')
  await panel.evaluate(() => (window.tracks[0].enabled = true))
  await expect(controls(panel)).not.toContainText('The microphone hears nothing')

  await panel.evaluate(() => window.tracks[0].dispatchEvent(new Event('ended')))
  await expect(controls(panel)).toContainText('The microphone was unplugged')
  await expect(signOn(panel)).toBeHidden()

  await panel.keyboard.press('c')
  await expect(signOn(panel)).toBeVisible()
  await venue.kill()
  await expect(switchOn(panel)).toContainText('off')
  const states = () => window.tracks.map(({ readyState }) => readyState)
  expect(await panel.evaluate(states)).toEqual(['ended', 'ended'])
  await expect(signOn(panel)).toBeHidden()
})

test('a microphone that is refused, missing or on plain HTTP says so', async ({
  venue,
  context,
}) => {
  await venue.startRound(['cube'])
  await context.clearPermissions()
  await context.grantPermissions([])
  const panel = await venue.openPanel()
  await turnOn(panel)
  await expect(controls(panel)).toContainText('The microphone was refused')

  await panel.evaluate(() => {
    navigator.mediaDevices.getUserMedia = () =>
      Promise.reject(new DOMException('', 'NotFoundError'))
  })
  await panel.keyboard.press('c')
  await expect(controls(panel)).toContainText('No microphone was found')

  const afar = await venue.open(
    Object.assign(new URL(venue.refereeUrl), { hostname: HOST_NAME }).href,
  )
  await turnOn(afar)
  await expect(controls(afar)).toContainText('A browser has no microphone at this address')
  await expect(signOn(afar)).toBeHidden()
})
