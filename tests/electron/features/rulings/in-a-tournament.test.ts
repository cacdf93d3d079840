import { describe, expect, test } from 'vitest'
import { PRESETS } from '@shared/ranking/presets'
import { historyAt } from '../../host/history'
import { inHeat, onEntrant, rule } from '../../host/rulings'
import { startCup, swiss } from '../../host/tournament/cup'

const PAIRS = { game: 'Chess', options: null, range: { min: 2, max: 2 } }
const chess = (rounds) => startCup(4, { ...PAIRS, format: swiss(rounds), rules: PRESETS.chess })
const heatOf = (cup, name) =>
  cup.view.heats.findLast(({ title }) => cup.seated(title).includes(name)).title
const pointsOf = (cup, name) =>
  cup.view.standings.find(({ entrant }) => cup.names[entrant] === name).values[0]
const placings = ({ view, names }) =>
  view.placings.map(({ place, entrant }) => `${place} ${names[entrant]}`)

test.each(['before', 'after'])('a match loss %s the result sends the other on', async (when) => {
  const cup = await startCup(4, PAIRS)
  if (when === 'after') await cup.favourites('Semi-final 1')
  const undo = await rule(cup.room, inHeat(cup, 'Semi-final 1'), 'Ann', 'match-loss')
  expect(cup.seated('Final')).toEqual(['Di'])
  await undo()
  if (when === 'before') await cup.favourites('Semi-final 1')
  expect(cup.seated('Final')).toEqual(['Ann'])
})

test('a ruling that reopens a later heat asks first, and its undo brings that heat back', async () => {
  const cup = await startCup(4, PAIRS)
  const finish = await cup.playOut()
  const give = (more) => rule(cup.room, inHeat(cup, 'Semi-final 1'), 'Ann', 'game-loss', more)
  await expect(give()).rejects.toThrow('played again')
  const undo = await give({ confirmed: ['confirm'] })
  expect(cup.titlesOf('ready')).toEqual(['Final'])
  await undo()
  expect(placings(cup)).toEqual(finish)
})

test('points off the standings are the tournament’s, even if its first round is drawn again', async () => {
  const cup = await chess(2)
  const undo = await rule(cup.room, inHeat(cup, heatOf(cup, 'Ann')), 'Ann', 'standings', {
    points: 0.5,
  })
  await cup.do('round.take-back')
  await cup.do('round.start')
  await cup.playOut()
  expect(pointsOf(cup, 'Ann')).toBe(1.5)
  expect((await historyAt(cup.room).points()).Ann).toBe(10)
  await undo()
  expect(pointsOf(cup, 'Ann')).toBe(2)
})

test('a knockout has no standings, so its points come off the league’s', async () => {
  const cup = await startCup(2, PAIRS)
  await rule(cup.room, inHeat(cup, 'Final'), 'Ann', 'standings', { points: 2 })
  await cup.playOut()
  expect(await historyAt(cup.room).points()).toEqual({ Ann: 3, Bo: 1 })
})

test('an entrant’s game loss is for their next game alone, and not for one that is corrected', async () => {
  const cup = await chess(3)
  await cup.favourites(...cup.titlesOf('ready'))
  await rule(cup.room, onEntrant(cup, 'Ann'), 'Ann', 'game-loss')
  const title = heatOf(cup, 'Ann')
  const scores = cup.seated(title).map((name) => [name, name === 'Ann' ? 5 : 0])
  const sheet = cup.sheet(Object.fromEntries(scores))
  await cup.do('result.correct', { ...(await cup.resultOf(title)), sheet })
  expect(pointsOf(cup, 'Ann')).toBe(1)
  await cup.do('round.announce', { round: 2 })
  await cup.favourites(...cup.titlesOf('ready'))
  expect(pointsOf(cup, 'Ann')).toBe(1)
  await cup.playOut()
  expect(pointsOf(cup, 'Ann')).toBe(2)
})

test.each(['game-loss', 'match-loss'])(
  'a %s follows its player to another table of the round',
  async (penalty) => {
    const cup = await startCup(4, PAIRS)
    await rule(cup.room, inHeat(cup, 'Semi-final 1'), 'Ann', penalty)
    await cup.do('heat.swap', { seats: [0, 1].map((heat) => ({ heat, source: 0 })) })
    await cup.favourites(...cup.titlesOf('ready'))
    expect(cup.seated('Final').sort()).toEqual(['Bo', 'Cy'])
  },
)

test('a disqualification in play gives the opponent the heat, and only its undo brings them back', async () => {
  const cup = await startCup(4, PAIRS)
  const { heats, entrants } = cup.view
  const undo = await rule(cup.room, inHeat(cup, 'Semi-final 1'), 'Ann', 'disqualification')
  expect(cup.seated('Final')).toEqual(['Di'])
  await expect(cup.withdraw('Ann', false)).rejects.toThrow('undo it')
  await expect(rule(cup.room, onEntrant(cup, 'Ann'), 'Ann', 'disqualification')).rejects.toThrow(
    'already',
  )
  await undo()
  expect(cup.view).toMatchObject({ heats, entrants })
})

test('a champion who is disqualified afterwards is last, until that is undone', async () => {
  const cup = await startCup(4, PAIRS)
  const finish = await cup.playOut()
  const undo = await rule(cup.room, inHeat(cup, 'Final'), 'Ann', 'disqualification')
  expect(placings(cup)).toEqual(['1 Bo', '2 Cy', '2 Di', '4 Ann'])
  expect((await historyAt(cup.room).lines())[0]).toMatch(/2 Ann/)
  await undo()
  expect(placings(cup)).toEqual(finish)
})

test('somebody who had dropped out is still out once their disqualification is undone', async () => {
  const cup = await chess(2)
  await cup.favourites(...cup.titlesOf('ready'))
  await cup.withdraw('Ann')
  const before = cup.view
  const undo = await rule(cup.room, onEntrant(cup, 'Ann'), 'Ann', 'disqualification')
  expect(cup.names[cup.view.standings.at(-1).entrant]).toBe('Ann')
  await undo()
  expect(cup.view).toEqual(before)
})

test('a match loss ends a heat of two with no result, and only its undo has that played', async () => {
  const cup = await chess(2)
  const { heats, standings } = cup.view
  const title = heatOf(cup, 'Ann')
  const opponent = cup.seated(title).find((name) => name !== 'Ann')
  const undo = await rule(cup.room, inHeat(cup, title), 'Ann', 'match-loss')
  expect([pointsOf(cup, 'Ann'), pointsOf(cup, opponent), await cup.results()]).toEqual([0, 1, []])
  const asBye = { heat: cup.heat(title).id, entrants: [0], as: 'bye' }
  await expect(cup.do('heat.excuse', asBye)).rejects.toThrow('undo it')
  await undo()
  expect(cup.view).toMatchObject({ heats, standings })
  await undo(false)
  expect(cup.heat(title).status).toBe('walkover')
})

test('an entrant’s match loss ends their next heat as it is drawn, and no other', async () => {
  const cup = await chess(3)
  await cup.favourites(...cup.titlesOf('ready'))
  await rule(cup.room, onEntrant(cup, 'Ann'), 'Ann', 'match-loss')
  await cup.do('round.announce', { round: 2 })
  await cup.do('round.take-back')
  await cup.do('round.announce', { round: 2 })
  expect(cup.heat(heatOf(cup, 'Ann')).status).toBe('walkover')
  await cup.playOut()
  expect(pointsOf(cup, 'Ann')).toBe(2)
})

test('a match loss asks before it ends a dealt match, which its undo takes up again', async () => {
  const cup = await startCup(2, { options: { scenario: { kind: 'rounds', rounds: 2 } } })
  await cup.deal('Final')
  await cup.finish('Ann')
  const give = (more) => rule(cup.room, inHeat(cup, 'Final'), 'Ann', 'match-loss', more)
  await expect(give()).rejects.toThrow('being dealt')
  const undo = await give({ confirmed: ['confirm-drop-heat'] })
  expect(placings(cup)).toEqual(['1 Bo', '2 Ann'])
  await undo()
  expect(cup.heat('Final').status).toBe('playing')
})

test('a game loss that a walkover would let off goes to their next game', async () => {
  const cup = await startCup(4, PAIRS)
  await rule(cup.room, inHeat(cup, 'Semi-final 1'), 'Ann', 'game-loss')
  await cup.withdraw('Di')
  expect((await cup.playOut()).slice(0, 2)).toEqual(['1 Bo', '2 Ann'])
})

test('a match loss at a table of more waits for its result', async () => {
  const cup = await startCup(3, { format: { kind: 'heats', tableSize: 3, goOn: 1 } })
  await rule(cup.room, inHeat(cup, 'Final'), 'Ann', 'match-loss')
  expect(await cup.playOut()).toEqual(['1 Bo', '2 Cy', '3 Ann'])
})

describe.each(['before', 'after'])(
  'a match loss and the opponent’s disqualification, %s the result',
  (when) => {
    async function bothLose(cup, title) {
      const opponent = cup.seated(title).find((name) => name !== 'Ann')
      if (when === 'after') await cup.favourites(title)
      await rule(cup.room, inHeat(cup, title), opponent, 'disqualification')
      return rule(cup.room, inHeat(cup, title), 'Ann', 'match-loss')
    }

    test('earn nothing', async () => {
      const cup = await chess(2)
      const undo = await bothLose(cup, heatOf(cup, 'Ann'))
      expect(cup.view.standings.map(({ points }) => points)).toEqual([0, 0, 0, 0])
      await undo()
      expect(pointsOf(cup, 'Ann')).toBe(1)
    })

    test('send nobody on', async () => {
      const cup = await startCup(4, PAIRS)
      await bothLose(cup, 'Semi-final 1')
      expect(await cup.playOut()).toEqual(['1 Bo', '2 Cy', '3 Ann', '4 Di'])
    })

    test('crown nobody', async () => {
      const cup = await startCup(2, PAIRS)
      await bothLose(cup, 'Final')
      expect(placings(cup)).toEqual(['2 Ann', '2 Bo'])
    })
  },
)
