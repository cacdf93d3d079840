import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { connect, DEAL, START_ROUND } from '../client'
import { tempFolder } from '../data-folder'
import { expectRefusal, run, serve } from './command'

test('an event outlasts a kill, and a command reaches it only by its own folder', async () => {
  const folder = tempFolder()
  const host = await serve(folder)
  const referee = await connect(host.refereeUrl)
  await referee.do('player.add', { name: 'Regular' })
  const { eventId } = await referee.do('event.start', { name: 'Wedding' })
  await referee.start()
  await referee.play(START_ROUND, DEAL)
  const own = join(folder, 'private-events', eventId)
  const usual = run(['export', 'players', '--data', folder])
  expect(usual.stdout).toContain('Regular')
  expect(usual.stdout).not.toContain('North')
  expect(usual.stderr).toContain(own)
  expect(run(['export', 'players', '--data', own]).stdout).toContain('North')
  await host.stop('SIGKILL')

  const guests = join(tempFolder(), 'guests.csv')
  writeFileSync(guests, 'name\nQuillon\n')
  expectRefusal(run(['import', 'players', guests, '--data', folder]), 'A private event is on')
  expectRefusal(run(['import', 'deck', guests, '--data', folder]), 'A private event is on')
  expect(run(['import', 'players', guests, '--data', own]).status).toBe(0)

  const again = await connect((await serve(folder)).refereeUrl)
  expect([again.privateEvents.on.id, again.match.view]).toEqual([eventId, referee.match.view])
  expect(again.players).toHaveLength(4)
})
