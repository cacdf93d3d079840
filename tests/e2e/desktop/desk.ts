import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { findProgram } from '../../../build/find-program.mjs'
import { test as base } from './app'

export const LAPTOP = { x: 0, y: 0, width: 1366, height: 768 }
export const PROJECTOR = { x: 1366, y: 0, width: 1920, height: 1080 }

const TOOLS = ['Xvfb', 'openbox', 'xrandr', 'xdotool']

/** xdotool fails when it finds no window. */
function attempt(ask) {
  try {
    return ask()
  } catch {
    return ''
  }
}

/** An X server and a window manager of the test's own, with monitors that can be plugged in. */
async function openDesk() {
  const server = spawn('Xvfb', ['-displayfd', '1', '-noreset', '-screen', '0', '3286x1080x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  const [number] = await once(server.stdout, 'data')
  const env = { DISPLAY: `:${String(number).trim()}`, XDG_SESSION_TYPE: 'x11', WAYLAND_DISPLAY: '' }
  const options = { env: { ...process.env, ...env }, encoding: 'utf8', stdio: 'pipe' }
  const tool = (name, ...args) => execFileSync(name, args.map(String), options).trim()

  let plugged = []
  function cutInto(areas) {
    for (const { id } of plugged) tool('xrandr', '--delmonitor', `m${id}`)
    plugged = areas
      .map((bounds, index) => ({ id: index + 1, label: '', bounds, workArea: bounds }))
      .filter(({ bounds }) => bounds)
    for (const [index, { id, bounds }] of plugged.entries()) {
      const geometry = `${bounds.width}/300x${bounds.height}/200+${bounds.x}+${bounds.y}`
      tool('xrandr', '--setmonitor', `m${id}`, geometry, index === 0 ? 'screen' : 'none')
    }
    env.FAKE_DISPLAYS = JSON.stringify(plugged)
  }

  cutInto([LAPTOP])
  const manager = spawn('openbox', [], { ...options, stdio: 'ignore' })
  await expect(() => tool('xdotool', 'get_num_desktops')).toPass()

  return {
    env,
    args: ['-r', join(import.meta.dirname, 'fake-screen.cjs')],
    tool,
    /** A window that has only just appeared can lose a key, so this presses until it has gone. */
    async dismiss(title, key) {
      const active = () => attempt(() => tool('xdotool', 'getactivewindow', 'getwindowname'))
      await expect.poll(active, { timeout: 60_000 }).toBe(title)
      const window = tool('xdotool', 'getactivewindow')
      await expect(async () => {
        if (active() === title) tool('xdotool', 'key', key)
        const shown = () =>
          attempt(() => tool('xdotool', 'search', '--onlyvisible', '--name', title))
        await expect.poll(() => shown().split('\n'), { timeout: 1000 }).not.toContain(window)
      }).toPass({ timeout: 30_000 })
    },
    /** Fills each socket with a monitor or null, and tells the app if it is running. */
    async plug(areas, app) {
      cutInto(areas)
      // Monitors change without an event, so openbox has to be told to look again.
      manager.kill('SIGUSR2')
      await app?.evaluate((_electron, displays) => globalThis.changeDisplays(displays), plugged)
    },
    close() {
      manager.kill()
      server.kill()
    },
  }
}

export const test = base.extend({
  desk: async ({}, use) => {
    base.skip(!TOOLS.every((name) => findProgram([name])), `It needs ${TOOLS.join(', ')}.`)
    const desk = await openDesk()
    await use(desk)
    desk.close()
  },
  surroundings: async ({ desk }, use) => use(desk),
})
