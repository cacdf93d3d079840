import { afterEach, expect, test, vi } from 'vitest'
import { closeBigScreen } from '../../../electron/desktop/big-screen'

vi.mock('electron', () => ({}))
afterEach(() => vi.unstubAllGlobals())

test.each([
  ['darwin', ['simple full screen: false', 'destroyed']],
  ['win32', ['destroyed']],
])('the steps that close the big screen on %s', (platform, wanted) => {
  vi.stubGlobal('process', Object.create(process, { platform: { value: platform } }))
  const steps = []
  closeBigScreen({
    isDestroyed: () => false,
    setSimpleFullScreen: (isOn) => steps.push(`simple full screen: ${isOn}`),
    destroy: () => steps.push('destroyed'),
  })
  expect(steps).toEqual(wanted)
})
