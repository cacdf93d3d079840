import { join } from 'node:path'
import { expect, test } from 'vitest'
import { out } from '../../build/paths.mjs'
import { tempFolder } from '../electron/data-folder'
import { ACTIVITIES } from './kills/activities'
import { killRepeatedly } from './kills/run'

test('a host that is killed inside each kind of work loses nothing, and leaves nothing half done', async () => {
  const activities = Object.keys(ACTIVITIES)
  const run = { cli: join(out, 'cli.cjs'), root: tempFolder(), seed: 1, kills: activities.length }
  const { landed, acknowledged, backups } = await killRepeatedly(run)
  expect(Object.keys(landed)).toEqual(activities)
  expect(acknowledged).toBeGreaterThan(0)
  expect(backups).toBeGreaterThan(0)
}, 300_000)
