import { afterEach, expect, test, vi } from 'vitest'
import { Recorder } from '../../../renderer/features/replay/recorder'

afterEach(() => vi.unstubAllGlobals())

test.each([
  ['NotAllowedError', 'The microphone was refused'],
  ['NotFoundError', 'No microphone was found'],
  ['NotReadableError', 'Close any other app that uses it'],
])('the browser’s %s is put in the host’s words', async (name, words) => {
  const getUserMedia = () => Promise.reject(new DOMException('', name))
  vi.stubGlobal('window', { isSecureContext: true })
  vi.stubGlobal('navigator', { mediaDevices: { getUserMedia } })
  await expect(Recorder.open()).rejects.toThrow(words)
})

test('a panel on plain HTTP is told where a microphone works', async () => {
  vi.stubGlobal('window', { isSecureContext: false })
  await expect(Recorder.open()).rejects.toThrow('Open the panel on the computer that runs')
})
