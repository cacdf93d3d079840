import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { app } from 'electron'
import { refuseFolder } from '../platform/faults'
import { checkWritable } from '../store/writable'

/** Keeps Chromium's caches apart from the scores. It must be called before the app is ready. */
export function keepProfileIn(folder: string): void {
  checkWritable(folder)
  const profile = join(folder, 'chromium')
  try {
    mkdirSync(profile, { recursive: true })
  } catch (error) {
    refuseFolder(folder, error)
  }
  app.setPath('userData', profile)
  app.setPath('sessionData', profile)
}
