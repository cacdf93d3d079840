import assert from 'node:assert/strict'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { ADD_BALLAST } from '../../electron/ballast'
import { luckFrom } from '../../shared/games/people/random-match'
import { ACTIVITIES } from './activities'
import { checkSound, checkTidy, restoreNewBackups } from './checks'
import { Decks } from './decks'
import { Laptop, reading } from './laptop'
import { Play } from './play'
import { Sheets } from './sheets'

/** So that there is something to back up and to migrate from the first kill on. */
const FIRST_RESULTS = 500
const MOST_LATE_IN_A_ROW = 40

/** Kills the host until so many kills have landed inside its work. It throws at the first fault. */
export async function killRepeatedly({ cli, root, seed, kills, large = false, onLanded }) {
  const luck = luckFrom(seed)
  const laptop = new Laptop(cli, join(root, 'laptop'))
  const [sheets, decks] = [new Sheets(laptop), new Decks(laptop)]
  const venue = { laptop, luck, play: new Play(laptop, luck), sheets, decks }
  const aims = Object.keys(ACTIVITIES).map((activity) => ({ activity, spanMs: null }))
  const tally = { landed: {}, late: 0, backups: 0 }
  try {
    await laptop.start()
    const first = venue.sheets.next(FIRST_RESULTS)
    await venue.sheets.apply(first, await venue.sheets.upload(first))
    if (large) await enlarge(laptop)

    for (let count = 1; count <= kills; count += 1) {
      const aim = aims[(count - 1) % aims.length]
      const stage = await killInside(venue, aim, tally).catch((error) => {
        throw new Error(`Kill ${count}, during ${aim.activity}: ${error.message}`, { cause: error })
      })
      const stages = (tally.landed[aim.activity] ??= {})
      stages[stage] = (stages[stage] ?? 0) + 1
      onLanded?.(count)
    }
    return { ...tally, acknowledged: venue.play.acknowledged.length }
  } finally {
    await laptop.kill()
  }
}

async function enlarge(laptop) {
  await laptop.kill()
  reading(laptop.file, (db) => db.exec(ADD_BALLAST))
  await laptop.start()
}

/** Aims again while the kill comes too late. The span that it aims within follows the work's. */
async function killInside(venue, aim, tally) {
  for (let tries = 0; tries < MOST_LATE_IN_A_ROW; tries += 1) {
    const work = await ACTIVITIES[aim.activity](venue)
    try {
      const delayMs = aim.spanMs === null ? null : (aim.spanMs * venue.luck.below(1000)) / 1000
      const elapsedMs = await killAfter(work, delayMs)
      const stage = work.stage()
      tally.backups += await restartAndCheck(venue, work)
      aim.spanMs = stage ? 1.15 * (aim.spanMs ?? elapsedMs) : narrowed(aim.spanMs, elapsedMs)
      if (stage) return stage
      tally.late += 1
    } finally {
      if (work.laptop !== venue.laptop) await work.laptop.kill()
    }
  }
  assert.fail(`${MOST_LATE_IN_A_ROW} kills in a row came too late.`)
}

/** By half at most, since one kill may be late only because the machine was busy. */
const narrowed = (spanMs, elapsedMs) => Math.max(elapsedMs, (spanMs ?? 0) / 2)

/** Kills at the end of the work if that comes first, or if there is no delay to go by. */
async function killAfter({ laptop, begun, done, alongside }, delayMs) {
  const everything = Promise.allSettled([begun, done, alongside])
  // Until the kill, nothing has a reason to fail.
  const ended = Promise.race([done, Promise.all([done, alongside])])
  await Promise.race([begun, ended])
  const start = performance.now()
  await Promise.race([ended, ...(delayMs === null ? [] : [sleep(delayMs)])])
  const elapsedMs = performance.now() - start
  await laptop.kill()
  await everything
  return elapsedMs
}

/** Gives the number of backups that it restored. */
async function restartAndCheck(venue, { laptop, check }) {
  await laptop.start()
  reading(laptop.file, checkSound)
  check?.()
  if (laptop === venue.laptop) {
    reading(laptop.file, (db) => venue.sheets.check(db))
    reading(laptop.file, (db) => venue.decks.check(db))
    await venue.play.check()
  }
  await checkTidy(laptop)
  return restoreNewBackups(laptop, (db) => {
    checkSound(db)
    venue.sheets.heldIn(db)
    venue.decks.heldIn(db)
  })
}
