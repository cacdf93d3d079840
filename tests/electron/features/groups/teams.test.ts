import { expect, test } from 'vitest'
import { replayMatchFile } from '@shared/engine/match-file'
import { findGame, GAMES } from '@shared/games/registry'
import { DEAL, START_ROUND } from '../../client'
import { roomWithPhones } from '../../host/phones/guests'
import { matchFile, playToTheEnd } from '../../host/play-out'
import { openRoom } from '../../host/room'
import { refusal } from '../../host/tournament/cup'
import { again, FOURTEEN, ONE_ROUND, party, startInTeams } from '../../host/groups/party'

const END = { type: 'end-match' }
const namesIn = (players) => players.map(({ name }) => name).toSorted()

function finish(room) {
  const { referee } = room
  const score = () => referee.scoreRound(referee.match.names.map((_, seat) => seat + 1))
  return playToTheEnd({ room, referee, finish: score })
}

test.each(GAMES.map(({ id }) => id))(
  '%s in teams counts for all fourteen, lists no team as a player, replays and plays again',
  async (game) => {
    const room = await party(game, game === 'call-me' ? ONE_ROUND : {})
    const { referee, leads, teams } = room
    expect(referee.match.names).toEqual([...leads, ...referee.match.lineup.names])
    await finish(room)

    expect(namesIn(referee.players)).toEqual(FOURTEEN)
    expect(referee.players.map(({ matches }) => matches)).toEqual(FOURTEEN.map(() => 1))
    const [{ sides }] = (await referee.do('result.page')).results
    const named = sides.map(({ players }) => players.map(({ who }) => who.name))
    expect(named.flat().toSorted()).toEqual(FOURTEEN)
    for (const team of teams) {
      expect(named).toContainEqual(expect.arrayContaining(team))
    }
    const [record] = await referee.history()
    expect(record.names).toEqual(referee.match.names)
    const file = await matchFile({ room, referee })
    expect(replayMatchFile(file, findGame)).toMatchObject({ finished: true })

    await again(room)
    const next = referee.match.lineup
    expect([...next.leads, ...next.teams.flat()].toSorted()).toEqual(FOURTEEN)
    expect(next.leads.filter((lead) => leads.includes(lead))).toEqual([])
    if (leads.length === 0) expect(next.teams).toEqual(teams)
  },
)

test.each([
  ['secret-friend', { keeper: 0 }],
  ['luncheon', { luncheoneer: 0 }],
  [
    'codemaster',
    {
      teams: [
        [0, 2],
        [1, 3],
      ],
    },
  ],
])('in %s the leads have their roles, whoever was chosen to start', async (game, roles) => {
  const { referee } = await party(game, { firstPlayer: 13 })
  expect(referee.match.view.table).toMatchObject(roles)
})

test.each([
  { type: 'draw-teams' },
  { type: 'join-team', seat: 2, team: 1 },
  { type: 'make-codemaster', seat: 2 },
])('Codemaster’s drawn teams cannot be changed by $type', async (move) => {
  const { referee } = await party('codemaster')
  const answer = await referee.send('match.move', { ...referee.target, move })
  expect(answer).toMatchObject(refusal('teams-drawn'))
  await referee.play({ type: 'confirm-teams' })
})

test('the room sees the teams before play, and again after a restart', async () => {
  const room = await party('three-three')
  expect((await room.screen.caughtUp()).table.cover).toEqual({ kind: 'teams' })
  await room.restart()
  await room.referee.do('table.cover', { cover: { kind: 'teams' } })
  expect(room.screen.match.lineup.teams).toEqual(room.teams)
  expect(namesIn(room.referee.evening.attendees)).toEqual(FOURTEEN)
})

test('a draw saves nothing', async () => {
  const { referee } = await openRoom()
  await referee.do('groups.draw', { game: 'dream', players: FOURTEEN, teams: 7 })
  expect([referee.players, referee.evening.session]).toEqual([[], null])
})

test('teams and tables each keep apart those whom the other put together', async () => {
  const room = await party('three-three')
  const { referee } = room
  const pairsIn = (groups) =>
    groups.flatMap((group) => group.flatMap((a) => group.flatMap((b) => (a < b ? a + b : []))))
  await referee.play(END)
  await referee.do('groups.seat', { game: 'domino', players: FOURTEEN, size: 3 })
  const tables = referee.sittings.map(({ players }) => namesIn(players))
  const { teams } = await referee.do('groups.draw', { game: 'dream', players: FOURTEEN, teams: 6 })
  const pairs = [room.teams, tables, teams].flatMap(pairsIn)
  expect(pairs).toHaveLength(18 + 13 + 10)
  expect(new Set(pairs).size).toBe(pairs.length)
})

test('tables seat the group alone, and a refusal checks nobody in', async () => {
  const { referee } = await openRoom()
  await referee.do('session.check-in', { name: 'Zed' })
  const few = { game: 'codemaster', players: ['Ann', 'Bo'], size: 4 }
  expect(await referee.send('groups.seat', few)).toMatchObject(refusal('too-few-players'))
  expect(namesIn(referee.players)).toEqual(['Zed'])
  await referee.do('groups.seat', { ...few, players: FOURTEEN, size: 6 })
  const tables = referee.sittings.map(({ players }) => namesIn(players))
  expect(tables.map(({ length }) => length)).toEqual([5, 5, 4])
  expect(tables.flat().toSorted()).toEqual(FOURTEEN)
})

test.each([
  ['groups.draw', { players: FOURTEEN, teams: 8 }, 'team-count'],
  ['groups.draw', { players: [...FOURTEEN, 'ANN'] }, 'repeated-name'],
  [
    'groups.start',
    {
      lineup: {
        leads: [],
        teams: [
          ['Ann', 'Bo'],
          ['Cy', 'bo'],
        ],
      },
    },
    'repeated-name',
  ],
  ['groups.start', { lineup: { leads: [], teams: [['Ann', 'Bo'], []] } }, 'bad-teams'],
  ['groups.start', { lineup: { leads: ['Di'], teams: [['Ann'], ['Bo']] } }, 'bad-teams'],
  ['groups.start', { lineup: { leads: [], teams: [['Ann', 'Bo']] } }, 'team-count'],
])('%s %j is refused as %s, and adds no player', async (type, fields, code) => {
  const { referee } = await openRoom()
  expect(await referee.send(type, { game: 'three-three', ...fields })).toMatchObject(refusal(code))
  expect(referee.players).toEqual([])
})

test('a start that is sent twice makes one match', async () => {
  const { referee } = await openRoom()
  const fields = { game: 'three-three', lineup: { leads: [], teams: [['Ann', 'Bo'], ['Cy']] } }
  await referee.do('groups.start', fields, 'once')
  await referee.do('groups.start', fields, 'once')
  expect(referee.openMatches).toHaveLength(1)
})

test('a latecomer joins the smallest team, once, and shares its result', async () => {
  const room = await party('call-me', ONE_ROUND)
  const { referee, matchId } = room
  await referee.do('groups.join', { matchId, name: 'Oz' })
  expect(referee.match.lineup.teams[2]).toEqual([...room.teams[2], 'Oz'])
  const twice = await referee.send('groups.join', { matchId, name: 'oz' })
  expect(twice).toMatchObject(refusal('repeated-name'))
  await finish(room)
  const { rows } = await referee.do('league.standings', { seasonId: null })
  expect(namesIn(rows)).toEqual([...FOURTEEN, 'Oz'])
})

test('playing again turns the table, takes in a lone latecomer and drops who went home', async () => {
  const room = await party('call-me', ONE_ROUND)
  const { referee, teams } = room
  await referee.do('match.move', { ...referee.target, move: { type: 'join' }, newcomer: 'Oz' })
  await referee.play(END)
  await referee.do('session.go-home', { playerId: referee.idOf(teams[3][0]) })
  const [first, ...rest] = referee.match.names
  await again(room, [...rest, first])
  expect(referee.match.names).toEqual(['Blue team', 'Green team', 'Yellow team', 'Red team'])
  expect(referee.match.lineup.teams).toEqual([
    teams[1],
    teams[2],
    [...teams[3].slice(1), 'Oz'],
    teams[0],
  ])
})

test('team-mates cannot be merged, but a mate’s other record brings the team along', async () => {
  const { referee, teams } = await party('three-three')
  const [, mate, other] = teams[0].map((name) => referee.idOf(name))
  const merge = (intoId) => referee.send('player.merge', { playerId: mate, intoId })
  expect(await merge(other)).toMatchObject(refusal('shared-a-table'))
  await referee.do('player.add', { name: 'Zed' })
  await merge(referee.idOf('Zed'))
  expect(referee.match.lineup.teams[0]).toEqual(teams[0].with(1, 'Zed'))
})

test('a mate is erased once the match is over, and does not play again', async () => {
  const room = await party('three-three')
  const { referee, teams } = room
  const playerId = referee.idOf(teams[0][1])
  expect(await referee.send('player.erase', { playerId })).toMatchObject(refusal('still-playing'))
  await referee.play(END)
  await referee.do('player.erase', { playerId })
  expect(referee.match.lineup.teams[0]).toEqual(teams[0].with(1, 'Erased player 1'))
  await again(room)
  expect(referee.match.lineup.teams[0]).toEqual(teams[0].toSpliced(1, 1))
})

test('every member’s phone has the team’s seat, and no vote on its call', async () => {
  const room = await roomWithPhones(FOURTEEN)
  const { referee, guests } = room
  const { teams } = await startInTeams(room, 'call-me', { decks: [['cube', 'cube', 'cube']] })
  await referee.do('table.cover', { cover: null })
  await referee.play(START_ROUND, DEAL, DEAL, { type: 'close-call' })
  await referee.do('poll.open', { prompt: referee.poll.prompt })
  for (const [index, name] of FOURTEEN.entries()) {
    const { match, ballot } = await guests[index].caughtUp()
    const seat = teams.findIndex((team) => team.includes(name))
    expect(match).toMatchObject({ seat, team: match.names[seat] })
    expect(ballot !== null).toBe(seat === 0 || seat === 3)
  }
})
