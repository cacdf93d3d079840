import { expect, test } from 'vitest'
import { PRESETS } from '@shared/ranking/presets'
import { roomWithPhones } from '../../host/phones/guests'
import { phonesFor } from '../../host/phones/tables'
import { alone, DOUBLE, refusal, SINGLE, startCup, swiss } from '../../host/tournament/cup'

const SEMI = 'Semi-final 1'
const CHESS = { game: 'Chess', range: { min: 2, max: 2 }, format: swiss(3), rules: PRESETS.chess }
const YES = { confirmed: ['confirm-drop-heat'] }

const excusing = (cup, title, names, as) => ({
  heat: cup.heat(title).id,
  entrants: names.map((name) => cup.names.indexOf(name)),
  as,
})
const excuse = (cup, title, names, as, more) =>
  cup.do('heat.excuse', { ...excusing(cup, title, names, as), ...more })
const atTables = ({ referee }) =>
  referee.tables.tables.flatMap(({ sitting }) => sitting?.players.map(({ name }) => name) ?? [])
const pointsOf = (cup, name) =>
  cup.view.standings.find(({ entrant }) => cup.names[entrant] === name).points

test('a forfeit frees the table, outlasts a restart, makes no result and can be taken back', async () => {
  const cup = await startCup(4)
  await excuse(cup, SEMI, ['Ann'], 'forfeit')
  await cup.room.restart()
  expect([atTables(cup).sort(), cup.seated('Final')]).toEqual([['Bo', 'Cy'], ['Di']])
  expect([await cup.results(), cup.view.entrants[0].withdrawn]).toEqual([[], false])
  await excuse(cup, SEMI, ['Ann'], null)
  expect([atTables(cup).length, cup.seated('Final')]).toEqual([4, []])
})

test('a forfeit asks before it ends a dealt match, which comes back if it is undone', async () => {
  const cup = await startCup(4)
  const matchId = await cup.deal(SEMI)
  expect(await cup.send('heat.excuse', excusing(cup, SEMI, ['Ann'], 'forfeit'))).toMatchObject(
    refusal('confirm-drop-heat'),
  )
  await excuse(cup, SEMI, ['Ann'], 'forfeit', YES)
  expect([atTables(cup).sort(), await cup.played()]).toEqual([['Bo', 'Cy'], {}])
  await excuse(cup, SEMI, ['Ann'], null)
  expect(cup.heat(SEMI)).toMatchObject({ status: 'playing', resultId: matchId })
})

test('whoever forfeits a larger table cannot win it in the match that was dealt before', async () => {
  const cup = await startCup(3, { format: { ...swiss(2), tableSize: 3 } })
  const [{ title }] = cup.view.heats
  await cup.deal(title)
  await excuse(cup, title, ['Ann'], 'forfeit')
  await cup.finish('Ann')
  expect(cup.heat(title).status).toBe('done')
  expect(cup.view.standings.at(-1)).toMatchObject({ entrant: 0, points: 0 })
  expect(await cup.played()).toEqual({ Bo: 1, Cy: 1 })
})

test('a sheet that still names whoever forfeited counts no game for them, and the others move up', async () => {
  const cup = await startCup(3, { format: { ...swiss(2), tableSize: 3 } })
  const [{ title }] = cup.view.heats
  await excuse(cup, title, ['Ann'], 'forfeit')
  await cup.enter(title, { Ann: 9, Bo: 5, Cy: 2 })
  const [{ sides }] = await cup.results()
  expect(sides).toMatchObject([
    { score: 5, place: 1 },
    { score: 2, place: 2 },
  ])
})

test.each([SINGLE, { ...SINGLE, thirdPlace: true }, DOUBLE])(
  'a bracket finishes whichever heat both forfeit: %o',
  async (format) => {
    let room
    for (let turn = 0; turn < 4; turn += 1) {
      const cup = await startCup(5, { format }, room)
      room = cup.room
      for (let played = 0; played < turn; played += 1) {
        await cup.favourites(cup.titlesOf('ready')[0])
      }
      const [title] = cup.titlesOf('ready')
      const both = cup.seated(title)
      await excuse(cup, title, both, 'forfeit')
      const places = await cup.playOut()
      expect(places).toHaveLength(5)
      for (const name of both) expect(places).not.toContain(`1 ${name}`)
    }
  },
)

test('a bye that is asked for keeps them out of one draw, and no latecomer is paired with it', async () => {
  const cup = await startCup(5, CHESS)
  const asking = { entrantId: cup.idOf('Ann'), round: 2, as: 'bye' }
  await cup.do('entrant.excuse', asking)
  await cup.favourites(...cup.titlesOf('ready'))
  await cup.room.restart()
  expect(cup.view.entrants[0].sitsOut).toBe('bye')
  await cup.do('round.announce', { round: 2 })
  await cup.do('entrant.add', { entrants: alone(['Zed']), now: true })
  expect(atTables(cup).sort()).toEqual(['Bo', 'Cy', 'Di', 'Ed'])
  expect([pointsOf(cup, 'Ann'), pointsOf(cup, 'Zed')]).toEqual([1.5, 0])
  expect(await cup.send('entrant.excuse', asking)).toMatchObject(refusal('stale'))
})

test('a phone calls nobody to a table that plays on without them', async () => {
  const room = await roomWithPhones()
  const cup = await startCup(3, { format: { ...swiss(2), tableSize: 3 } }, room)
  const { Ann, Bo } = await phonesFor(room, cup.names)
  await excuse(cup, cup.view.heats[0].title, ['Ann'], 'forfeit')
  expect((await Ann.caughtUp()).table).toMatchObject({
    whereabouts: { kind: 'forfeit', title: 'Round 1' },
    blanks: [],
  })
  expect((await Bo.caughtUp()).table).toMatchObject({
    whereabouts: { kind: 'table' },
    others: ['Cy'],
  })
})
