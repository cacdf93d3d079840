import { expect } from '@playwright/test'
import { pageOf } from './app'
import { LAPTOP, PROJECTOR, test } from './desk'

const PANEL = 'Close Call'
const BIG_SCREEN = 'Close Call big screen'

/** Where the X server has the windows of a title, from left to right. */
function areasOf(desk, title) {
  try {
    const ids = desk.tool('xdotool', 'search', '--onlyvisible', '--name', `^${title}$`).split('\n')
    const areas = ids.map((id) => {
      const lines = desk.tool('xdotool', 'getwindowgeometry', '--shell', id).toLowerCase()
      const { x, y, width, height } = Object.fromEntries(
        lines.split('\n').map((line) => line.split('=')),
      )
      return { x: Number(x), y: Number(y), width: Number(width), height: Number(height) }
    })
    return areas.sort((a, b) => a.x - b.x)
  } catch {
    return []
  }
}

/** The panel fills its display, but for a title bar, and each screen covers its own exactly. */
async function expectRoom(desk, panel, ...screens) {
  await expect(() => {
    expect(areasOf(desk, BIG_SCREEN)).toEqual(screens)
    const [area] = areasOf(desk, PANEL)
    expect(area).toMatchObject({ x: panel.x, width: panel.width })
    expect(panel.height - area.height).toBeLessThan(40)
    expect(desk.tool('xdotool', 'getactivewindow', 'getwindowname')).toBe(PANEL)
  }).toPass({ timeout: 20_000, intervals: [100] })
}

/** The window manager puts a window back where it was as it restores it, so the move is made until it holds. */
function dragPanelTo(desk, app, { x }) {
  return expect(async () => {
    await app.evaluate(({ BrowserWindow }, x) => {
      const panel = BrowserWindow.getAllWindows().find(({ title }) => title === 'Close Call')
      if (panel.isMaximized()) panel.unmaximize()
      else if (panel.getBounds().x < x) panel.setBounds({ x: x + 40, y: 40 })
    }, x)
    expect(areasOf(desk, BIG_SCREEN)).toEqual([LAPTOP])
  }).toPass({ timeout: 20_000, intervals: [100] })
}

test('the big screen comes and goes with the projector, which the panel borrows if it must', async ({
  desk,
  launch,
}) => {
  await desk.plug([LAPTOP, PROJECTOR])
  const { app } = await launch()
  await expectRoom(desk, LAPTOP, PROJECTOR)

  await desk.plug([LAPTOP], app)
  await expectRoom(desk, LAPTOP)

  await desk.plug([LAPTOP, PROJECTOR], app)
  await expectRoom(desk, LAPTOP, PROJECTOR)

  // The laptop is shut, and opened again.
  const alone = { ...PROJECTOR, x: 0 }
  await desk.plug([null, alone], app)
  await expectRoom(desk, alone)
  await desk.plug([LAPTOP, PROJECTOR], app)
  await expectRoom(desk, LAPTOP, PROJECTOR)

  const smaller = { ...PROJECTOR, width: 1280, height: 720 }
  await desk.plug([LAPTOP, smaller], app)
  await expectRoom(desk, LAPTOP, smaller)

  await desk.plug([LAPTOP, LAPTOP], app)
  await expectRoom(desk, LAPTOP)
})

test('the panel ends up on the laptop when mirroring stops', async ({ desk, launch }) => {
  await desk.plug([LAPTOP, { ...PROJECTOR, x: 0 }])
  const { app } = await launch()
  await desk.plug([LAPTOP, PROJECTOR], app)
  await expectRoom(desk, LAPTOP, PROJECTOR)
})

test('each other display is a screen of its own, and one that is turned off stays off @release', async ({
  desk,
  launch,
}) => {
  const left = { ...PROJECTOR, width: 960, height: 540 }
  const right = { ...left, x: left.x + left.width }
  await desk.plug([LAPTOP, left, right])
  const { app, panel } = await launch()
  await expectRoom(desk, LAPTOP, left, right)

  const choose = async (screen, showing) => {
    await panel.getByRole('button', { name: screen }).click()
    await panel.getByRole('dialog').getByRole('button', { name: showing }).click()
  }
  const texts = () =>
    Promise.all(app.windows().flatMap((page) => (page === panel ? [] : page.innerText('body'))))
  await choose(/Display 3/, /^Blank/)
  await expect
    .poll(async () => (await texts()).sort())
    .toEqual(['', expect.stringContaining('Pull up a chair')])
  await choose(/Display 2/, /^Off/)
  await expectRoom(desk, LAPTOP, right)

  await desk.plug([LAPTOP], app)
  await expectRoom(desk, LAPTOP)
  await desk.plug([LAPTOP, left, right], app)
  await expectRoom(desk, LAPTOP, right)
  await choose(/Display 2/, /^Automatic/)
  await expectRoom(desk, LAPTOP, left, right)
})

test('dragging the panel onto the projector swaps the two, which is remembered @release', async ({
  desk,
  launch,
}) => {
  await desk.plug([LAPTOP, PROJECTOR])
  const first = await launch()
  await expectRoom(desk, LAPTOP, PROJECTOR)
  await dragPanelTo(desk, first.app, PROJECTOR)
  expect(areasOf(desk, PANEL)[0].x).toBeGreaterThanOrEqual(PROJECTOR.x)
  await first.app.close()

  await launch()
  await expectRoom(desk, PROJECTOR, LAPTOP)
})

test('the big screen takes no keys after a click, has no bridge, and does not zoom with the panel', async ({
  desk,
  launch,
}) => {
  await desk.plug([LAPTOP, PROJECTOR])
  const { app, panel } = await launch()
  const bigScreen = await pageOf(app, 'screen')
  await expectRoom(desk, LAPTOP, PROJECTOR)
  await bigScreen.evaluate(() => addEventListener('mousedown', () => (window.clicked = true)))
  await panel.evaluate(() => {
    window.keys = []
    addEventListener('keydown', ({ key }) => window.keys.push(key), true)
  })

  desk.tool('xdotool', 'mousemove', 2000, 500, 'click', 1)
  await bigScreen.waitForFunction(() => window.clicked)
  await expectRoom(desk, LAPTOP, PROJECTOR)
  desk.tool('xdotool', 'key', 'F5', 'Escape', 'Next')
  // A reload would have lost the list.
  await expect.poll(() => panel.evaluate(() => window.keys)).toEqual(['F5', 'Escape', 'PageDown'])

  expect(await bigScreen.evaluate(() => typeof window.closeCall)).toBe('undefined')
  desk.tool('xdotool', 'key', 'ctrl+equal')
  await expect.poll(() => panel.evaluate(() => innerWidth)).toBeLessThan(LAPTOP.width)
  expect(await bigScreen.evaluate(() => [innerWidth, innerHeight])).toEqual([1920, 1080])
})

test('in full screen the panel has no menu bar, and Escape leaves it so @release', async ({
  desk,
  launch,
}) => {
  const { panel } = await launch()
  await expectRoom(desk, LAPTOP)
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
  await expectRoom(desk, LAPTOP, PROJECTOR)
  await desk.dismiss(PANEL, 'alt+F4')
  expect(await exited).toEqual([0, null])
})
