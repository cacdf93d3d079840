import { audit } from './audit'
import { inspect, LONG, SIZES } from './inspect'
import {
  APART,
  HUM_HZ,
  loudestPlayed,
  pretendMicrophone,
  runUpOn,
  shout,
  watchSound,
} from './microphone'
import { guardIsDown } from './pacing'
import { bigScreen, controls, expect, logOf, test } from './venue'

test.beforeEach(async ({ context }) => {
  await context.addInitScript(pretendMicrophone, HUM_HZ)
  await context.addInitScript(watchSound)
})

const replayOf = (panel) => panel.getByRole('region', { name: 'Instant replay' })
const signOn = (page) => bigScreen(page).getByText('Listening, for instant replay')
const switchOn = (panel) => panel.getByRole('button', { name: /^Microphone/ })

async function turnOn(panel) {
  await expect(controls(panel)).toContainText('Late fine')
  await panel.keyboard.press('m')
  await switchOn(panel).waitFor()
  await panel.keyboard.press('c')
}

/** A vote needs somebody with a phone, and its banner must fit above the replay. */
async function addVoter(venue, name) {
  await venue.send('phones.turn', { on: true })
  await venue.send('phones.admission', { mode: 'open' })
  const { code } = await venue.view('phones')
  const guest = await venue.dial('/ws/phone', { type: 'knock', code })
  await guest.do('join', { name })
}

test('a close call is replayed slowly at its own pitch, and on the big screen if wanted @release', async ({
  venue,
}) => {
  await venue.start({ decks: [['cube', 'cube', 'safe']] }, ['Amara', LONG, 'Chen', 'Dita'])
  await venue.play({ type: 'start-round', category: 'Fruit', words: 1 }, { type: 'deal' })
  await addVoter(venue, 'Dita')
  const screen = await venue.openScreen()
  const panel = await venue.openPanel()
  await expect(signOn(screen)).toBeHidden()
  await turnOn(panel)
  await expect(signOn(screen)).toBeVisible()
  await inspect(panel, 'replay-menu', { panel: true, sizes: [SIZES[1]] })
  await panel.keyboard.press('Escape')

  await panel.keyboard.press('Space')
  await expect(controls(panel)).toContainText('Who called first?')
  await shout(panel)
  await expect(replayOf(panel)).toBeHidden()
  await panel.keyboard.press('c')
  const flags = replayOf(panel).getByText(/^Voice /)
  await expect(flags).toHaveCount(2)
  const [first, next] = (await flags.allTextContents()).map((flag) => Number(/[\d.]+/.exec(flag)))
  expect(Math.abs(next - first - APART)).toBeLessThan(0.2)

  await panel.keyboard.press('s')
  for (const [key, speed] of Object.entries({ f: 1, h: 0.5, u: 0.25 })) {
    await panel.keyboard.press(key)
    expect(await panel.evaluate(() => window.player.playbackRate)).toBe(speed)
  }
  await expect(bigScreen(screen)).toContainText('Quarter speed')
  const runUp = await runUpOn(panel)
  expect(runUp).toBeGreaterThan(0.1)
  expect(runUp).toBeLessThan(0.3)
  expect(await screen.evaluate(() => 'player' in window)).toBe(false)
  await expect.poll(() => loudestPlayed(panel), { intervals: [50] }).toBeCloseTo(HUM_HZ, -2)
  const playhead = async () => (await screen.locator('.playhead').boundingBox()).x
  await expect.poll(playhead, { intervals: [50] }).toBeGreaterThan((await playhead()) + 10)
  await panel.keyboard.press('x')
  await expect(bigScreen(screen)).not.toContainText('Quarter speed')
  expect(await panel.evaluate(() => window.player.paused)).toBe(true)

  await panel.keyboard.press('v')
  await expect(bigScreen(screen)).toContainText('have voted')
  await inspect(screen, 'replay-screen', { panel: false })
  await inspect(panel, 'replay-panel', { panel: true, sizes: [SIZES[1]] })
  await audit(panel, 'replay-panel')
  await expect(replayOf(panel)).toBeInViewport({ ratio: 1 })

  await panel.keyboard.press('3')
  await expect(logOf(panel)).toContainText('by a ruling')
  await expect(replayOf(panel)).toBeHidden()
  await expect(bigScreen(screen)).not.toContainText('Instant replay')

  await panel.reload()
  await expect(signOn(screen)).toBeHidden()
  await expect(controls(panel)).toBeVisible()
  expect(await panel.evaluate(() => window.tracks)).toEqual([])
})

test('on one display, a replayed challenge is heard, and a microphone that fails says so @release', async ({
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

  await panel.keyboard.press('g')
  await expect(replayOf(panel)).toContainText('listening…')
  await shout(panel, { again: true })
  await expect(replayOf(panel)).toContainText(/A voice began \d\.\d\d s after “Go!”/)
  await inspect(panel, 'replay-shared', { panel: true, sizes: SIZES.slice(1) })
  await panel.keyboard.press('s')
  await expect(bigScreen(panel)).toContainText('Instant replay')
  await inspect(panel, 'replay-shared-large', { panel: true, sizes: [SIZES[1]] })

  await panel.keyboard.press('m')
  await panel.evaluate(() => (window.tracks[0].enabled = false))
  await expect(controls(panel)).toContainText('The microphone hears nothing')
  await panel.evaluate(() => (window.tracks[0].enabled = true))
  await expect(controls(panel)).not.toContainText('The microphone hears nothing')
  await panel.evaluate(() => window.tracks[0].dispatchEvent(new Event('ended')))
  await expect(controls(panel)).toContainText('The microphone was unplugged')
  await expect(signOn(panel)).toBeHidden()

  await panel.evaluate(() => (window.refusal = 'NotAllowedError'))
  await panel.keyboard.press('c')
  await expect(controls(panel)).toContainText('The microphone was refused')

  await panel.evaluate(() => delete window.refusal)
  await panel.keyboard.press('c')
  await expect(signOn(panel)).toBeVisible()
  await guardIsDown(panel)
  await venue.kill()
  await expect(switchOn(panel)).toContainText('off')
  const states = () => window.tracks.map(({ readyState }) => readyState)
  expect(await panel.evaluate(states)).toEqual(['ended', 'ended'])
  await expect(signOn(panel)).toBeHidden()
})
