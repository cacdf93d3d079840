import { expect } from '@playwright/test'
import { command, pageOf } from './app'
import { LAPTOP, PROJECTOR, test } from './desk'

const PANEL = 'Close Call'
const BIG_SCREEN = 'Close Call big screen'

/** Where the X server has a window, or null if it shows none of that title. */
function areaOf(desk, title) {
  try {
    const id = desk.tool('xdotool', 'search', '--onlyvisible', '--name', `^${title}$`)
    const lines = desk.tool('xdotool', 'getwindowgeometry', '--shell', id).toLowerCase()
    const { x, y, width, height } = Object.fromEntries(
      lines.split('\n').map((line) => line.split('=')),
    )
    return { x: Number(x), y: Number(y), width: Number(width), height: Number(height) }
  } catch {
    return null
  }
}

/** The panel fills its display, but for a title bar, and the big screen covers its own exactly. */
async function expectRoom(desk, { panel, bigScreen }) {
  await expect(() => {
    expect(areaOf(desk, BIG_SCREEN)).toEqual(bigScreen)
    const area = areaOf(desk, PANEL)
    expect(area).toMatchObject({ x: panel.x, width: panel.width })
    expect(panel.height - area.height).toBeLessThan(40)
    expect(desk.tool('xdotool', 'getactivewindow', 'getwindowname')).toBe(PANEL)
  }).toPass({ timeout: 20_000 })
}

function chooseProjector(panel, projector) {
  return command(panel, { type: 'settings.change', settings: { projector } })
}

function dragPanelTo(app, { x }) {
  return app.evaluate(async ({ BrowserWindow }, x) => {
    const panel = BrowserWindow.getAllWindows().find(({ title }) => title === 'Close Call')
    await new Promise((resolve) => panel.once('unmaximize', resolve).unmaximize())
    await new Promise((resolve) => setTimeout(resolve, 1500))
    panel.setBounds({ x: x + 40, y: 40, width: 1000, height: 600 })
  }, x)
}

async function watchDisplays(panel) {
  await panel.evaluate(() => window.closeCall.watchDisplays((list) => (window.displays = list)))
  return () => panel.evaluate(() => window.displays)
}

test('the big screen comes and goes with the projector, which the panel borrows if it must', async ({
  desk,
  launch,
}) => {
  await desk.plug([LAPTOP, PROJECTOR])
  const { app, panel } = await launch()
  await expectRoom(desk, { panel: LAPTOP, bigScreen: PROJECTOR })
  const displays = await watchDisplays(panel)
  await expect.poll(displays).toMatchObject([
    { label: 'Display 1', width: 1366, height: 768, shows: 'panel' },
    { label: 'Display 2', width: 1920, height: 1080, shows: 'big-screen' },
  ])

  await desk.plug([LAPTOP], app)
  await expectRoom(desk, { panel: LAPTOP, bigScreen: null })
  await expect.poll(displays).toMatchObject([{ shows: 'panel' }])

  await desk.plug([LAPTOP, PROJECTOR], app)
  await expectRoom(desk, { panel: LAPTOP, bigScreen: PROJECTOR })

  // The laptop is shut, and opened again.
  const alone = { ...PROJECTOR, x: 0 }
  await desk.plug([null, alone], app)
  await expectRoom(desk, { panel: alone, bigScreen: null })
  await desk.plug([LAPTOP, PROJECTOR], app)
  await expectRoom(desk, { panel: LAPTOP, bigScreen: PROJECTOR })

  const smaller = { ...PROJECTOR, width: 1280, height: 720 }
  await desk.plug([LAPTOP, smaller], app)
  await expectRoom(desk, { panel: LAPTOP, bigScreen: smaller })

  await desk.plug([LAPTOP, LAPTOP], app)
  await expectRoom(desk, { panel: LAPTOP, bigScreen: null })
})

test('the panel ends up on the laptop when mirroring stops', async ({ desk, launch }) => {
  await desk.plug([LAPTOP, { ...PROJECTOR, x: 0 }])
  const { app } = await launch()
  await desk.plug([LAPTOP, PROJECTOR], app)
  await expectRoom(desk, { panel: LAPTOP, bigScreen: PROJECTOR })
})

test('the panel makes way for a chosen display, which is remembered', async ({ desk, launch }) => {
  await desk.plug([LAPTOP, PROJECTOR])
  const first = await launch()
  const displays = await watchDisplays(first.panel)
  await expect.poll(displays).toHaveLength(2)
  const [{ id, label }] = await displays()

  await chooseProjector(first.panel, 'off')
  await expectRoom(desk, { panel: LAPTOP, bigScreen: null })
  await chooseProjector(first.panel, { id, label })
  await expectRoom(desk, { panel: PROJECTOR, bigScreen: LAPTOP })
  await first.app.close()

  const { app } = await launch()
  await expectRoom(desk, { panel: PROJECTOR, bigScreen: LAPTOP })
  await dragPanelTo(app, LAPTOP)
  await expectRoom(desk, { panel: PROJECTOR, bigScreen: LAPTOP })

  await desk.plug([LAPTOP], app)
  await expectRoom(desk, { panel: LAPTOP, bigScreen: null })
})

test('dragging the panel onto an unchosen projector swaps the two', async ({ desk, launch }) => {
  await desk.plug([LAPTOP, PROJECTOR])
  const { app } = await launch()
  await expectRoom(desk, { panel: LAPTOP, bigScreen: PROJECTOR })
  await dragPanelTo(app, PROJECTOR)
  await expect.poll(() => areaOf(desk, BIG_SCREEN)).toEqual(LAPTOP)
  expect(areaOf(desk, PANEL).x).toBeGreaterThanOrEqual(PROJECTOR.x)
})

test('the big screen takes no keys after a click, has no bridge, and does not zoom with the panel', async ({
  desk,
  launch,
}) => {
  await desk.plug([LAPTOP, PROJECTOR])
  const { app, panel } = await launch()
  const bigScreen = await pageOf(app, 'screen')
  await expectRoom(desk, { panel: LAPTOP, bigScreen: PROJECTOR })
  await bigScreen.evaluate(() => addEventListener('mousedown', () => (window.clicked = true)))
  await panel.evaluate(() => {
    window.keys = []
    addEventListener('keydown', ({ key }) => window.keys.push(key), true)
  })

  desk.tool('xdotool', 'mousemove', 2000, 500, 'click', 1)
  await bigScreen.waitForFunction(() => window.clicked)
  await expectRoom(desk, { panel: LAPTOP, bigScreen: PROJECTOR })
  desk.tool('xdotool', 'key', 'F5', 'Escape', 'Next')
  // A reload would have lost the list.
  await expect.poll(() => panel.evaluate(() => window.keys)).toEqual(['F5', 'Escape', 'PageDown'])

  expect(await bigScreen.evaluate(() => typeof window.closeCall)).toBe('undefined')
  desk.tool('xdotool', 'key', 'ctrl+equal')
  await expect.poll(() => panel.evaluate(() => innerWidth)).toBeLessThan(LAPTOP.width)
  expect(await bigScreen.evaluate(() => [innerWidth, innerHeight])).toEqual([1920, 1080])
})

test('in full screen the panel has no menu bar, and Escape leaves it so', async ({
  desk,
  launch,
}) => {
  const { panel } = await launch()
  await expectRoom(desk, { panel: LAPTOP, bigScreen: null })
  const height = () => panel.evaluate(() => innerHeight)
  const framed = await height()

  desk.tool('xdotool', 'key', 'F11')
  await expect.poll(height).toBe(LAPTOP.height)
  await panel.evaluate(() => addEventListener('keyup', ({ key }) => (window.key = key)))
  desk.tool('xdotool', 'key', 'Escape')
  await panel.waitForFunction(() => window.key === 'Escape')
  expect(await height()).toBe(LAPTOP.height)

  await panel.evaluate(() => window.closeCall.toggleFullScreen())
  await expect.poll(height).toBe(framed)
})

test('closing the panel closes the big screen too, and quits', async ({ desk, run }) => {
  await desk.plug([LAPTOP, PROJECTOR])
  const { exited } = run()
  await expectRoom(desk, { panel: LAPTOP, bigScreen: PROJECTOR })
  await desk.dismiss(PANEL, 'alt+F4')
  expect(await exited).toEqual([0, null])
})
