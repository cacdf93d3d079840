import { folderWith } from './history'
import type { Measure } from './measure'
import { scratchFolder, serve } from './served'
import { median, ms, ratio } from './statistics'

const TURNS = 9

/** Gives the time to the first acknowledgement, and then ends the host with `signal`. */
async function start(folder: string, signal: NodeJS.Signals, name: string): Promise<number> {
  const began = performance.now()
  const host = await serve(folder)
  const referee = await host.referee()
  await referee.do('player.add', { name })
  const time = performance.now() - began
  await host.stop(signal)
  return time
}

async function compare(folders: string[], signal: NodeJS.Signals) {
  const times = folders.map(() => [])
  for (let turn = 0; turn <= TURNS; turn += 1) {
    for (const [index, folder] of folders.entries()) {
      times[index].push(await start(folder, signal, `${signal} ${turn}`))
    }
  }
  // The first did not follow that signal, and had to make the empty database.
  const [full, empty] = times.map((each) => median(each.slice(1)))
  return { figure: ratio(full, empty), note: `${ms(full)} with 25,000, ${ms(empty)} with none` }
}

export const startGrowth: Measure = {
  key: 'startGrowth',
  what: 'from starting serve to its first ack with 25,000 results, over none',
  target: 1.5,
  async take() {
    const folders = [await folderWith(25_000), scratchFolder()]
    const [closed, killed] = [await compare(folders, 'SIGTERM'), await compare(folders, 'SIGKILL')]
    return {
      figure: Math.max(closed.figure, killed.figure),
      notes: [`after a clean close: ${closed.note}`, `after a kill: ${killed.note}`],
    }
  },
}
