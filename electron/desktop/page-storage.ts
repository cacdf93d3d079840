import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { app, type BrowserWindow } from 'electron'
import type { PanelNotes } from '@shared/protocol/private-events'
import type { RunningHost } from '../app/start'
import { remove } from '../store/retrying'

/*
 * No erasure can reach what pages have stored in Chromium's files, so it lasts one launch. The panel
 * of schema 6 kept its unsent work there, which is handed to the host before anything is emptied.
 */

const HANDED_OVER = 'notes-handed-over'
const NOTE_KEY = /^(score-pad|tournament-answers):/

const inProfile = (name: string): string => join(app.getPath('sessionData'), name)

/** Call it before any page opens. */
export async function emptyPageStorage(): Promise<void> {
  if (!existsSync(inProfile(HANDED_OVER))) return
  const folders = ['Local Storage', 'Session Storage']
  await Promise.allSettled(folders.map((name) => remove(inProfile(name))))
}

/** If it fails, nothing is emptied, and the next launch tries again. */
export async function handOverNotes(
  { webContents }: BrowserWindow,
  running: RunningHost,
): Promise<void> {
  if (existsSync(inProfile(HANDED_OVER))) return
  const stored = (await webContents.executeJavaScript('({ ...localStorage })')) as PanelNotes
  const notes = Object.entries(stored).filter(([key]) => NOTE_KEY.test(key))
  if (notes.length > 0) {
    running.privateEvents.addVenueNotes(Object.fromEntries(notes))
    webContents.reload()
  }
  writeFileSync(inProfile(HANDED_OVER), '')
}
