import { once } from 'node:events'
import { createReadStream, createWriteStream, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { request, type IncomingMessage } from 'node:http'
import { join } from 'node:path'
import { json, text } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { setTimeout as pause } from 'node:timers/promises'
import { dealDuring, startRound } from './dealing'
import { evenings, folderWith } from './history'
import type { Measure } from './measure'
import { scratchFolder, serve, type Served } from './served'
import { median, ms } from './statistics'

const RESULTS = 100_000
const ROWS = 100_000

/** A row for each player of each match, from the years before the club's own results. */
function writeSheet(file: string): void {
  const rows = [...evenings(ROWS / 4, 2000, 2)].flatMap(({ date, sheets }) =>
    sheets.flatMap(({ game, lines }, table) =>
      lines.map(({ players, score }) => [date, game, table + 1, `${players[0]} senior`, score]),
    ),
  )
  writeFileSync(file, ['date,game,table,player,score', ...rows].join('\n'))
}

/** Streams `upload`, if there is one, so that this process is never too busy to time a deal. */
async function call(host: Served, path: string, upload?: string): Promise<IncomingMessage> {
  const sent = request(host.origin + path, { headers: host.headers, method: upload && 'POST' })
  const sending = upload ? pipeline(createReadStream(upload), sent) : sent.end()
  const [[response]] = await Promise.all([once(sent, 'response'), sending])
  if (response.statusCode !== 200) throw new Error(`${path} was refused: ${await text(response)}`)
  return response
}

function expectCount(what: string, found: number, wanted: number): void {
  if (found !== wanted) throw new Error(`There were ${found} ${what}, and not ${wanted}.`)
}

export const stallMs: Measure = {
  key: 'stallMs',
  what: 'the slowest deal during an import, a backup and a ratings rebuild',
  target: 100,
  async take() {
    const files = scratchFolder()
    const [sheet, backup] = [join(files, 'results.csv'), join(files, 'backup.db')]
    writeSheet(sheet)
    const host = await serve(await folderWith(RESULTS))
    const [referee, screen] = [await host.referee(), await host.screen()]
    await startRound(referee, screen)

    async function rebuild(results: number): Promise<void> {
      const { rows } = await referee.do('league.standings', { seasonId: null })
      const played = rows.reduce((sum, row) => sum + row.played, 0)
      expectCount('results rated', played / 4, results)
      while (!screen.view('summary')) await screen.arrival('summary')
    }
    const jobs = {
      'a ratings rebuild': () => rebuild(RESULTS),
      'nothing else': () => pause(2000),
      async 'a backup, its download and its check'() {
        await pipeline(await call(host, '/api/backup'), createWriteStream(backup))
        const preview = await json(await call(host, '/api/backup/check', backup))
        expectCount('results backed up', preview.backup.results, RESULTS)
        await rm(backup)
      },
      async 'an import, and the views after it'() {
        const upload = await json(await call(host, '/api/imports/results?name=results.csv', sheet))
        await referee.do('import.preview', { ...upload, choices: {} })
        await referee.do('import.apply', { ...upload, choices: {} })
        await rebuild(RESULTS + ROWS / 4)
      },
    }

    const notes = []
    let figure = 0
    for (const [what, work] of Object.entries(jobs)) {
      const began = performance.now()
      const times = await dealDuring(referee, screen, work)
      const [slowest, seconds] = [Math.max(...times), (performance.now() - began) / 1000]
      figure = Math.max(figure, Math.round(slowest))
      const behind = `median ${ms(median(times))}, of ${times.length} in ${seconds.toFixed(0)} s`
      notes.push(`during ${what}: slowest ${ms(slowest)}, ${behind}`)
    }
    await host.stop()
    return { figure, notes }
  },
}
