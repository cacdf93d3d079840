import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { GAMES } from '@shared/games/registry'
import { replayFile } from '../../../electron/files/match-files'
import { tempFolder } from '../../electron/data-folder'
import { beginRun, briefly, seeds, Tally } from './campaign'
import { jsonText } from './edges'
import { fromSchema } from './from-schema'
import { anyMove } from './known'
import { mutatedBytes, mutatedValue } from './mutations'
import { isWellWorded } from './wording'

const FILES_A_GAME = 100
const tally = new Tally()

/** The file, cut off at some move, with something else wrong with it. */
function spoilt(game, whole, luck) {
  const moves = whole.moves.slice(0, luck.below(Math.min(whole.moves.length, 80) + 1))
  const file = { ...whole, moves }
  const known = { values: { card: () => whole.options.order?.slice(0, 30) ?? [] }, records: [] }
  const last = luck.pick([
    () => anyMove(game, luck, known),
    () => mutatedValue(whole.moves[moves.length] ?? {}, luck),
    () => luck.pick(whole.moves),
  ])
  return luck.pick([
    () => mutatedBytes(Buffer.from(jsonText(file)), luck),
    () => jsonText(mutatedValue(file, luck)),
    () => jsonText({ ...file, moves: [], options: fromSchema(game.options, luck) }),
    () => jsonText({ ...file, options: mutatedValue(file.options, luck) }),
    () => jsonText({ ...file, moves: [...moves, last(), last()] }),
    () => jsonText({ ...file, moves: [...moves, last()] }),
  ])()
}

test.each(seeds(1))('a spoilt match file is played or its fault named: seed %i', (seed) => {
  const run = beginRun(seed)
  const path = join(tempFolder(), 'match.json')
  for (const game of GAMES) {
    const fixture = new URL(`../../fixtures/matches/${game.id}.json`, import.meta.url)
    const whole = JSON.parse(readFileSync(fixture))
    for (let count = 0; count < FILES_A_GAME; count += 1) {
      const content = spoilt(game, whole, run.luck)
      run.doing = `${String(content).slice(0, 300)} … ${String(content).slice(-250)}`
      writeFileSync(path, content)
      try {
        const line = JSON.parse(JSON.stringify(replayFile(path)))
        const isSound = line.error
          ? isWellWorded(line.error)
          : [...line.totals, ...line.places].every(Number.isFinite)
        if (!isSound) run.found(`Printed ${briefly(line)}`)
        tally.note(game.id, { type: line.error ? 'refusal' : 'ack' })
      } catch (error) {
        console.error(error)
      }
    }
  }
  run.end()
})

test('some of those files were played, of every game', () => {
  tally.print('match files')
  expect(tally.share).toBeGreaterThan(0.1)
  expect(tally.neverAccepted()).toEqual([])
})
