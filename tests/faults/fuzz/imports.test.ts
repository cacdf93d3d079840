import { isDeepStrictEqual } from 'node:util'
import { expect, test } from 'vitest'
import { choicesSchema } from '@shared/league/readings'
import { beginRun, briefly, seeds, Tally } from './campaign'
import { fromSchema } from './from-schema'
import { livedIn, request, seededRoom } from './lived-in'
import { mutatedBytes } from './mutations'
import { importables } from './samples'
import { Watch } from './watch'

const FILES_OF_A_KIND = 12
const ZIP_SIGNATURE_BYTES = 4
const tally = new Tally()

/** What is counted in the database, and how much of it a report says is new. */
const ADDITIONS = {
  players: (report) => report.newPlayers?.count,
  results: (report) => report.results?.added,
  adjustments: (report) => report.adjustments?.added,
  deck_cards: (report) => ('removed' in report ? report.added.count - report.removed : 0),
}

async function hand(room, { what, name }, bytes) {
  const path = `/api/imports/${what}?name=${name}`
  const { uploadId } = JSON.parse(
    (await request(room, path, { method: 'POST', body: bytes })).reply,
  )
  const suffix = { deck: 'Deck', games: 'Games' }[what] ?? ''
  return (step, choices = {}) => room.referee.send(`import.${step}${suffix}`, { uploadId, choices })
}

async function importWhole({ room, run, watch }, file, bytes, choices) {
  const ask = await hand(room, file, bytes)
  const before = Object.keys(ADDITIONS).map((rows) => watch.count(rows))
  const gamesBefore = watch.count('games')
  const answer = await watch.answer(() => ask('apply', choices))
  if (answer.type !== 'ack') return answer
  const again = (await ask('preview', choices)).reply
  for (const [at, [rows, addedIn]] of Object.entries(ADDITIONS).entries()) {
    const [added, said] = [watch.count(rows) - before[at], addedIn(answer.reply) ?? 0]
    if (added !== said) run.found(`Added ${added} ${rows}, and said ${said}`)
    if (!again || addedIn(again)) run.found(`Left some ${rows} for a second import`)
  }
  if (file.what === 'games') {
    const saved = watch.count('games') - gamesBefore
    const { added, filledIn, alreadyHere } = answer.reply
    // A game that was only played, or is well known, has no row until a file gives it one.
    if (saved < added.count || saved > added.count + filledIn.count + alreadyHere) {
      run.found(`Saved ${saved} games, and said ${briefly(answer.reply)}`)
    }
    if (again?.added.count || again?.filledIn.count)
      run.found('Left some games for a second import')
  }
  return answer
}

test.each(seeds(1))('a spoilt file is imported whole or not at all: seed %i', async (seed) => {
  const run = beginRun(seed)
  const { luck } = run
  const files = await importables(await livedIn(luck))
  const room = await seededRoom(luck)
  const watch = new Watch(room, run)
  for (const file of files) {
    const kind = `${file.what} from ${file.name}`
    const isArchive = file.bytes.toString('latin1', 0, 2) === 'PK'
    for (let count = 0; count < FILES_OF_A_KIND; count += 1) {
      const mutate = luck.oneIn(3) ? mutatedBytes : file.mutate
      const bytes = mutate(file.bytes, luck)
      const choices = luck.oneIn(6) ? fromSchema(choicesSchema, luck) : {}
      run.doing = `${kind}, ${briefly(choices)}: ${isArchive ? count : JSON.stringify(`${bytes}`)}`
      tally.note(kind, await importWhole({ room, run, watch }, file, bytes, choices))
    }
    if (!isArchive) continue

    // Nothing shows that a text has been damaged, but an archive has checksums.
    const sound = await (await hand(room, file, file.bytes))('preview')
    for (let count = 0; count < 3 * FILES_OF_A_KIND; count += 1) {
      run.doing = `${kind}, damaged: ${count}`
      const damaged = mutatedBytes(file.bytes, luck)
      // Cut shorter than its signature, it is a text as far as anybody can tell.
      if (damaged.length < ZIP_SIGNATURE_BYTES) continue
      const ask = await hand(room, file, damaged)
      const answer = await watch.answer(() => ask('preview'))
      tally.note(kind, answer)
      const isMisread = answer.reply && !isDeepStrictEqual(answer.reply, sound.reply)
      if (isMisread) run.found(`Read a damaged ${file.name} as ${briefly(answer.reply)}`)
    }
  }
  run.doing = 'every import'
  for (const path of ['players.csv', 'results.xlsx', 'standings.json']) {
    const { message } = await request(room, `/api/exports/${path}`)
    if (message) run.found(`Could not export ${path}: ${message}`)
  }
  await watch.checkRestart()
  run.end()
})

test('some of those files were imported, of nearly every kind, and some were not', () => {
  tally.print('files to import')
  expect(tally.share).toBeGreaterThan(0.15)
  expect(tally.share).toBeLessThan(0.85)
  expect(tally.neverAccepted().length).toBeLessThan(3)
})
