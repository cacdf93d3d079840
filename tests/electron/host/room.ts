import { randomUUID } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { startHost } from '../../../electron/app/start'
import { connect } from '../client'
import { migratedFolder, tempFolder } from '../data-folder'
import { inThisThread } from '../workers'

export const HOUR = 3_600_000
export const SEED = 271_828_182_845_904

/** A world whose clock moves only when told to. It starts at 8 pm, local time, on 6 March 2026. */
export function stillWorld() {
  let now = new Date(2026, 2, 6, 20).getTime()
  let started = now
  let slept = 0
  const timers = new Set()
  return {
    now: () => now,
    uptime: () => now - started,
    sinceBoot: () => now - started + slept,
    /** As when somebody puts the laptop's clock right, which takes no time. */
    setClockOn(ms) {
      now += ms
      started += ms
      for (const timer of timers) timer.due += ms
    },
    /** As with the lid shut, when neither the uptime nor any timer moves. */
    sleep(ms) {
      this.setClockOn(ms)
      slept += ms
    },
    after(ms, work) {
      const timer = { due: now + ms, work }
      timers.add(timer)
      return () => timers.delete(timer)
    },
    newId: randomUUID,
    newSeed: () => SEED,
    chance: () => 0.5,
    pass(ms) {
      const end = now + ms
      for (;;) {
        const [first] = [...timers].sort((a, b) => a.due - b.due)
        if (!first || first.due > end) break
        timers.delete(first)
        now = first.due
        first.work()
      }
      now = end
    },
  }
}

/** A real host on a new data folder, with a referee panel and a big screen connected. */
export async function openRoom(options = {}) {
  const pagesFolder = tempFolder()
  mkdirSync(join(pagesFolder, 'referee'))
  writeFileSync(join(pagesFolder, 'referee/index.html'), '<title>Referee</title>')

  const room = {
    folder: migratedFolder(),
    world: stillWorld(),
    /** `whileClosed` runs between the two launches. */
    async restart(whileClosed) {
      room.running?.close()
      await whileClosed?.()
      const { folder: dataFolder, world } = room
      room.running = await startHost({
        dataFolder,
        pagesFolder,
        port: 0,
        world,
        workers: inThisThread,
        ...options,
      })
      room.screen = await connect(room.running.screenUrl)
      room.referee = await connect(room.running.refereeUrl)
      return room
    },
    async pass(ms) {
      room.world.pass(ms)
      await room.screen.caughtUp()
      await room.referee.caughtUp()
    },
  }
  onTestFinished(() => room.running?.close())
  return room.restart()
}
