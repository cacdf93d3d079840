import { expect, test } from 'vitest'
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
  if (when === 'before') await cup.favourites('Semi-final 1')
  expect(cup.seated('Final')).toEqual(['Di'])
  await undo()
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

test('a ruling follows its player to another table of the round', async () => {
  const cup = await startCup(4, PAIRS)
  await rule(cup.room, inHeat(cup, 'Semi-final 1'), 'Ann', 'match-loss')
  await cup.do('heat.swap', { seats: [0, 1].map((heat) => ({ heat, source: 0 })) })
  await cup.favourites('Semi-final 1', 'Semi-final 2')
  expect(cup.seated('Final').sort()).toEqual(['Bo', 'Cy'])
})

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

test('a loss for everybody in a heat is refused, since it would count as a draw', async () => {
  const cup = await startCup(2, PAIRS)
  await rule(cup.room, inHeat(cup, 'Final'), 'Ann', 'match-loss')
  await expect(rule(cup.room, inHeat(cup, 'Final'), 'Bo', 'match-loss')).rejects.toThrow('forfeit')
})
