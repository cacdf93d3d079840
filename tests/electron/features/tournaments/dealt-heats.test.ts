import { expect, test } from 'vitest'
import { replayMatchFile } from '@shared/engine/match-file'
import { findGame, GAMES } from '@shared/games/registry'
import { INTERRUPTING } from '../../client'
import { matchFile, playToTheEnd, readyFor } from '../../host/play-out'
import { alone, NAMES, refusal, startCup } from '../../host/tournament/cup'

const SEMI = 'Semi-final 1'
const TEAMS = ['Owls', 'Larks', 'Wrens', undefined].map((teamName, team) => ({
  teamName,
  players: NAMES.slice(2 * team, 2 * team + 2),
}))

const oneTable = (game, entrants) => ({
  game,
  options: game === 'call-me' ? { scenario: { kind: 'rounds', rounds: 1 } } : {},
  range: { min: entrants.length, max: entrants.length },
  format: { kind: 'heats', tableSize: entrants.length, goOn: 1 },
})

test.each(
  GAMES.flatMap(({ id }) => [
    [id, 'players', alone(NAMES.slice(0, 4))],
    [id, 'teams', id === 'codemaster' ? TEAMS.slice(0, 2) : TEAMS],
  ]),
)('%s is dealt as a heat of %s, counts for them all, and replays', async (game, kind, entrants) => {
  const cup = await startCup(entrants, oneTable(game, entrants))
  await readyFor(game, cup.room)
  const everyone = entrants.flatMap(({ players }) => players)
  await cup.deal('Final')
  const names = game === 'codemaster' ? everyone : cup.names
  expect(cup.referee.match.names.toSorted()).toEqual(names.toSorted())
  await playToTheEnd(cup)

  expect(cup.view.step).toBe('finished')
  const [stored] = await cup.results()
  const sideOf = (name) =>
    stored.sides.find(({ players }) => players.some(({ who }) => who.name === name))
  for (const { players } of entrants) expect(sideOf(players.at(-1))).toBe(sideOf(players[0]))
  expect(stored.sides.flatMap(({ players }) => players)).toHaveLength(everyone.length)
  expect(await cup.played()).toEqual(Object.fromEntries(everyone.map((name) => [name, 1])))

  const [record] = await cup.referee.history()
  expect(record.names).toEqual(cup.referee.match.names)
  const { sides } = record.result
  expect(replayMatchFile(await matchFile(cup), findGame)).toMatchObject({
    finished: true,
    ...(game === 'call-me' ? { totals: sides.map(({ score }) => score) } : { result: { sides } }),
  })
})

test('two teams at Codemaster choose their Codemasters, but cannot be mixed', async () => {
  const cup = await startCup(TEAMS.slice(0, 2), oneTable('codemaster', TEAMS.slice(0, 2)))
  await cup.deal('Final')
  const { referee } = cup
  const [sun, moon] = referee.match.view.table.teams
  for (const move of [{ type: 'draw-teams' }, { type: 'join-team', seat: sun[1], team: 1 }]) {
    const answer = await referee.send('match.move', { ...referee.target, move })
    expect(answer.code).toBe('teams-entered')
  }
  await referee.play({ type: 'make-codemaster', seat: sun[1] })
  expect(referee.match.view.table.teams).toEqual([sun.toReversed(), moon])
})

test('those who entered alone can be put on either side at Codemaster', async () => {
  const entrants = alone(NAMES.slice(0, 4))
  const cup = await startCup(entrants, oneTable('codemaster', entrants))
  await cup.deal('Final')
  const [[, seat]] = cup.referee.match.view.table.teams
  await cup.referee.play({ type: 'join-team', seat, team: 1 })
  expect(cup.referee.match.view.table.teams[1]).toContain(seat)
})

test('one against three at Codemaster can be lent a player, so that the heat starts', async () => {
  const entrants = [{ players: NAMES.slice(0, 3) }, { players: [NAMES[3]] }]
  const cup = await startCup(entrants, oneTable('codemaster', entrants))
  await cup.deal('Final')
  const { teams } = cup.referee.match.view.table
  const team = teams.findIndex(({ length }) => length === 1)
  await cup.referee.play({ type: 'join-team', seat: teams[1 - team][2], team })
  await cup.referee.play({ type: 'confirm-teams' })
  expect(cup.referee.match.view.table.phase.kind).toBe('choosing')
})

test('a match file replays although its teams’ names are long and begin alike', async () => {
  const teams = ['A', 'B'].map((team) => ({ players: [`${'x'.repeat(59)}${team}`, team] }))
  const cup = await startCup(teams)
  await cup.deal('Final')
  expect(replayMatchFile(await matchFile(cup), findGame)).toMatchObject({ finished: false })
})

test('a latecomer to a dealt heat plays for themselves, whatever team they are in', async () => {
  const cup = await startCup(TEAMS)
  await cup.deal(SEMI)
  for (const newcomer of ['Bo', 'Cy']) {
    const joining = { move: { type: 'join' }, newcomer, ...INTERRUPTING }
    await cup.do('match.move', { ...cup.referee.target, ...joining })
  }
  await cup.finish('Owls')
  expect(await cup.played()).toEqual({ Ann: 1, Bo: 1, Cy: 1, Gus: 1, Hal: 1 })
  expect(cup.seated('Final')).toEqual(['Owls'])
})

test('a game that Close Call does not deal goes on the sheet', async () => {
  const cup = await startCup(4, { game: 'Chess' })
  expect(await cup.send('heat.deal', { heat: 0 })).toMatchObject(refusal('unknown-game'))
})

test('an abandoned heat counts for nothing, and can be dealt again', async () => {
  const cup = await startCup(4)
  await cup.deal(SEMI)
  await cup.referee.play({ type: 'end-match' })
  expect(cup.heat(SEMI)).toMatchObject({ status: 'ready', resultId: null, table: 1 })
  await cup.deal(SEMI)
  await cup.finish('Di')
  expect([cup.seated('Final'), await cup.played()]).toEqual([['Di'], { Ann: 1, Di: 1 }])
})

test.each(GAMES.map(({ id }) => id))(
  'a heat of %s that is entered on the sheet ends its match, and counts once',
  async (game) => {
    const entrants = alone(NAMES.slice(0, 4))
    const cup = await startCup(entrants, oneTable(game, entrants))
    await readyFor(game, cup.room)
    await cup.deal('Final')
    await cup.favourites('Final')
    expect([cup.referee.match, cup.referee.openMatches]).toEqual([null, []])
    expect(await cup.played()).toEqual({ Ann: 1, Bo: 1, Cy: 1, Di: 1 })
    const playings = (await cup.results()).map(({ kind, heat }) => [kind, heat.counts]).sort()
    expect(playings).toEqual([
      ['ranked', true],
      ['unranked', false],
    ])
  },
)

test('a slip entered for a dealt heat by mistake is reversed, and the match plays on', async () => {
  const cup = await startCup(4)
  const resultId = await cup.deal(SEMI)
  const change = await cup.enter(SEMI, { Ann: 2, Di: 1 })
  await cup.room.restart()
  await cup.do('change.reverse', { change })
  expect(cup.heat(SEMI)).toMatchObject({ status: 'playing', resultId })
  await cup.do('match.resume', { matchId: resultId })
  await cup.finish('Di')
  expect([cup.seated('Final'), await cup.played()]).toEqual([['Di'], { Ann: 1, Di: 1 }])
})

test('a match that the referee abandoned stays ended when its heat’s result is voided', async () => {
  const cup = await startCup(4)
  await cup.deal(SEMI)
  await cup.referee.play({ type: 'end-match' })
  await cup.do('change.reverse', { change: await cup.enter(SEMI, { Ann: 2, Di: 1 }) })
  expect([cup.heat(SEMI).status, cup.referee.openMatches]).toEqual(['ready', []])
})

test('a walkover of a dealt heat asks first, ends the match, and can be taken back', async () => {
  const cup = await startCup(4)
  const resultId = await cup.deal(SEMI)
  const leaving = { entrantId: cup.idOf('Ann'), withdrawn: true }
  for (let times = 0; times < 2; times += 1) {
    expect(await cup.send('entrant.withdraw', leaving)).toMatchObject(refusal('confirm-drop-heat'))
    await cup.do('entrant.withdraw', { ...leaving, confirmed: ['confirm-drop-heat'] })
    expect([cup.heat(SEMI).status, cup.seated('Final')]).toEqual(['walkover', ['Di']])
    expect([cup.referee.openMatches, await cup.played()]).toEqual([[], {}])
    await cup.withdraw('Ann', false)
    expect(cup.heat(SEMI)).toMatchObject({ status: 'playing', resultId })
  }
})

/** Corrects a heat so that the later ones are reopened. */
async function upset(cup, title, scores) {
  const fields = { ...(await cup.resultOf(title)), sheet: cup.sheet(scores) }
  await cup.do('result.correct', { ...fields, confirmed: ['confirm'] })
}

test('a match whose heat has gone to others plays on, whatever becomes of that heat', async () => {
  const cup = await startCup(4)
  await cup.favourites(SEMI, 'Semi-final 2')
  const id = await cup.deal('Final')
  await upset(cup, SEMI, { Ann: 1, Di: 2 })
  await cup.withdraw('Di')
  expect(cup.referee.match).toMatchObject({ id })
  await cup.finish('Ann')
  expect(await cup.played()).toEqual({ Ann: 2, Bo: 2, Cy: 1, Di: 1 })
  expect(cup.names[cup.view.placings[0].entrant]).toBe('Bo')
})

test('a reopened heat that is entered on the sheet for the same entrants ends their match', async () => {
  const cup = await startCup(5)
  await cup.favourites(cup.titlesOf('ready')[0], SEMI, 'Semi-final 2')
  await cup.deal('Final')
  await upset(cup, cup.titlesOf('done')[0], { Di: 1, Ed: 2 })
  await cup.favourites(SEMI)
  const change = await cup.enter('Final', { Ann: 9, Bo: 1 })
  expect([cup.referee.openMatches, (await cup.played()).Bo]).toEqual([[], 2])
  await cup.do('change.reverse', { change })
  expect(cup.referee.openMatches).toHaveLength(1)
})

test('an undo and a redo keep a result, although its loser has gone home', async () => {
  const cup = await startCup(4)
  await cup.deal(SEMI)
  await cup.finish('Di')
  await cup.withdraw('Ann')
  await cup.referee.undo()
  await cup.referee.redo()
  expect([cup.heat(SEMI).status, await cup.played()]).toEqual(['done', { Ann: 1, Di: 1 }])
})

test.each(GAMES.flatMap(({ id, quiz }) => (id === 'call-me' || quiz ? [] : id)))(
  'in a heat of %s the first in turn order starts',
  async (game) => {
    const entrants = alone(NAMES.slice(0, 4))
    const cup = await startCup(entrants, oneTable(game, entrants))
    await cup.deal('Final')
    expect(cup.referee.match.names).toEqual(cup.seated('Final'))
    expect((await matchFile(cup)).options.firstPlayer).toBe(0)
  },
)
