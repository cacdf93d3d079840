import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { PRESETS } from '@shared/ranking/presets'
import { seriesForm } from '@shared/score-sheets/form'
import { endFor } from '@shared/score-sheets/series'
import { luck } from '../../../shared/tournament/event'
import { runHere } from '../../command-line/in-this-process'
import { tempFolder } from '../../data-folder'
import { bytesOf, callRoute } from '../../host/photos'
import { alone, NAMES, SINGLE, startCup, swiss } from '../../host/tournament/cup'

const AWKWARD = ['=1+1', 'Zoë, "Z"', '007', '李小龙']
const exported = (cup, file) =>
  callRoute(cup.room.running, `/api/tournaments/${cup.tournamentId}/${file}`)

/** With close scores, and somebody who leaves after the first round. */
async function playRounds(cup, highest) {
  const next = luck(highest)
  while (cup.view.step === 'playing' || cup.view.step === 'next-round') {
    const { step, round } = cup.view
    if (step === 'playing') {
      const [title] = cup.titlesOf('ready')
      const scores = cup.seated(title).map((name) => [name, next() % (highest + 1)])
      await cup.enter(title, Object.fromEntries(scores))
      continue
    }
    if (round === 1) await cup.withdraw('Bo')
    await cup.do('round.announce', { round: round + 1 })
  }
}

async function rankedAgain(cup, format, rules) {
  const folder = tempFolder()
  const file = join(folder, `rounds.${format}`)
  writeFileSync(file, await bytesOf(exported(cup, `rounds.${format}`)))
  const args = ['--rules', rules, '--format', 'json', '--data', folder]
  const { stdout, stderr } = await runHere(['rank', file, ...args])
  expect(stderr).toBe('')
  return JSON.parse(stdout)
}

const byName = (rows) => Object.fromEntries(rows.map((row) => [row.name, row]))
const FINAL = { size: 4, format: { kind: 'heats', tableSize: 4, goOn: 2 } }

test.each([
  ['catan', 'csv', { ...swiss(3, FINAL), tableSize: 4 }, 12],
  ['card-game', 'xlsx', swiss(3, { size: 4, format: SINGLE }), 2],
  ['close-call', 'csv', { kind: 'round-robin', groups: 3, cut: { size: 3, format: SINGLE } }, 3],
  ['chess', 'json', swiss(3, { size: 2, format: SINGLE }), 1],
])(
  'under %s, ranking the rounds from %s gives the places before the cut',
  async (id, fileFormat, format, highest) => {
    const entrants = alone([...NAMES.slice(0, 7), ...AWKWARD])
    const cup = await startCup(entrants, {
      game: 'Azul',
      options: null,
      rules: PRESETS[id],
      format,
    })
    await playRounds(cup, highest)
    const before = cup.view.standings.map(({ entrant, place }) => [cup.names[entrant], place])
    const sentOn = cup.view.cut.ties.flatMap(({ among, places }) => among.slice(0, places))
    await cup.do('round.cut', { sentOn })
    const finalPlaces = await cup.playOut()

    const again = await rankedAgain(cup, fileFormat, id)
    expect(new Map(again.map(({ name, place }) => [name, place]))).toEqual(new Map(before))
    const standings = await (await exported(cup, 'standings.json')).json()
    expect(byName(standings)).toMatchObject(byName(again))
    const ends = standings.map((row) => `${row['final place']} ${row.name}`)
    expect(ends.sort()).toEqual(finalPlaces.sort())
  },
)

const SERIES = ['won won', 'won drawn lost', 'won lost won', 'drawn won', 'lost won lost']
const EXCUSES = [
  [1, 'forfeit'],
  [1, 'bye'],
  [2, 'forfeit'],
  [2, 'bye'],
]

test.each([
  ['a Swiss', swiss(4, { size: 4, format: SINGLE })],
  ['groups', { kind: 'round-robin', groups: 2, cut: { size: 4, format: SINGLE } }],
])('series, byes and forfeits in %s rank the same from the exported rounds', async (_, format) => {
  const cardGame = { game: 'Netrunner', options: null, range: { min: 2, max: 2 } }
  const cup = await startCup(9, { ...cardGame, rules: PRESETS['card-game'], format })
  for (const [index, [count, as]] of EXCUSES.entries()) {
    if (index > 0) await cup.do('round.announce', { round: index + 1 })
    const [excused, ...played] = cup.view.heats.filter(({ status }) => status === 'ready')
    const entrants = excused.seats.slice(0, count).map(({ entrant }) => entrant)
    await cup.do('heat.excuse', { heat: excused.id, entrants, as })
    if (format.kind === 'swiss' && index < 2) {
      await cup.do('entrant.excuse', { entrantId: cup.idOf('Cy'), round: index + 2, as })
    }
    for (const { id, title } of played) {
      const games = SERIES[id % SERIES.length].split(' ')
      const lines = cup.seated(title).map((name, side) => {
        return { players: [name], games: games.map((end) => endFor(side, end)) }
      })
      const sheet = { game: cardGame.game, decidedBy: 'highest', form: seriesForm(3), lines }
      await cup.do('result.enter', { sheet, heat: { tournamentId: cup.tournamentId, heat: id } })
    }
  }
  const standings = await (await exported(cup, 'standings.json')).json()
  expect(byName(await rankedAgain(cup, 'csv', 'card-game'))).toEqual(byName(standings))
})

test('a player who comes to have a team’s name is still told from it', async () => {
  const entrants = [{ teamName: 'Owls', players: ['Ann', 'Bo'] }, ...alone(['Cy'])]
  const cup = await startCup(entrants, { game: 'Azul', options: null, format: swiss(1) })
  await cup.do('player.rename', { playerId: cup.view.entrants[1].players[0].id, name: 'Owls' })
  const standings = await (await exported(cup, 'standings.json')).json()
  expect(standings.map(({ name }) => name)).toEqual(['Owls', 'Owls (2)'])
})

test('a knockout exports its places, and says that it has no rounds', async () => {
  const cup = await startCup(3)
  await cup.playOut()
  const places = await (await exported(cup, 'standings.csv')).text()
  expect(places).toBe('place,name\r\n1,Ann\r\n2,Bo\r\n3,Cy\r\n')
  expect(await (await exported(cup, 'rounds.csv')).text()).toContain('A knockout has no rounds')
})
