import { refuse } from '@shared/base/refusal'
import type { Db } from '../database'
import { Queries } from '../queries'
import { SettingsStore } from '../settings'
import { isEventFolder } from './folders'

/** A restore is the one way in which an event's people and the venue's could change places. */
export function checkBelongsIn(folder: string, backup: Db): void {
  const isPrivate = new SettingsStore(new Queries(backup)).recall('privateSince') !== undefined
  if (isPrivate === isEventFolder(folder)) return
  refuse(
    'bad-backup',
    isPrivate
      ? 'That is a backup of a private event. Start a private event, and restore it there.'
      : 'That is a backup of your usual data. End the private event first, and then restore it.',
  )
}
