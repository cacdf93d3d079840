import { expect, test } from 'vitest'
import { beginRun, seeds, Tally } from './campaign'
import { Evening, GROUPS, TYPES } from './evening'
import { livedIn } from './lived-in'

const tally = new Tally()

test.each(seeds(3))('any commands are obeyed or refused whole: seed %i', async (seed) => {
  const run = beginRun(seed)
  const evening = new Evening(await livedIn(run.luck), run, tally)
  const { openMatches, tournament } = evening.room.referee
  const spells = [
    () => evening.compete(tournament.id),
    ...GROUPS.map((group) => () => evening.dwellOn(group)),
    ...openMatches.map(
      ({ id }) =>
        () =>
          evening.playOn(id),
    ),
  ]
  for (const [at, spell] of run.luck.shuffle(spells).entries()) {
    await spell()
    if (at % 12 === 11) await evening.watch.checkRestart()
  }
  await evening.watch.checkRestart()
  run.end()
})

test('many of those commands, and nearly every type, were obeyed', () => {
  tally.print('commands')
  expect(tally.share).toBeGreaterThan(0.4)
  expect(tally.neverAccepted(TYPES).length).toBeLessThan(TYPES.length * 0.15)
})
