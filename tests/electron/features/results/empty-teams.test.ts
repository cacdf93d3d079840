import { expect, test } from 'vitest'
import { call, importFile, namesIn, resultsIn } from '../../files/imports/importing'
import { openRoom } from '../../host/room'

const FORM = { categories: [], byRounds: true, rounds: 2, target: null, tieBreaks: [] }

/** Each team is `[name, rounds, ...players]`. */
function quiz(...teams) {
  const lines = teams.map(([name, rounds, ...players]) => ({ name, rounds, players }))
  return { sheet: { game: 'Pub quiz', decidedBy: 'highest', form: FORM, lines } }
}

const STRANGERS = quiz(['Owls', [3, 4]], ['Larks', [5, 1]])

const BY_CATEGORY = {
  game: 'Orchard',
  decidedBy: 'highest',
  form: {
    ...FORM,
    categories: [
      { name: 'Pears; "ripe", or not', times: 2 },
      { name: '=Wasps', times: -1.5 },
    ],
    target: 40,
    tieBreaks: [
      { name: '=Wasps', fewest: true },
      { name: 'Baskets', fewest: false },
    ],
  },
  lines: [
    { players: ['Ada'], cells: [[null, 2], [5]], tieBreaks: [null, -1] },
    { players: ['Ben'], cells: [[5, 2], [null]], tieBreaks: [null, 4] },
  ],
}

const exported = async (room, file) => (await call(room, `/api/exports/${file}`)).arrayBuffer()
const textOf = async (room, file) => Buffer.from(await exported(room, file)).toString()

async function written(room) {
  return (await resultsIn(room)).map(({ game, kind, form, sides }) => ({
    ...{ game, kind, form },
    sides: sides.map((side) => ({ ...side, players: side.players.map(({ who }) => who.name) })),
  }))
}

test('a quiz’s teams are shown by name, and only their members earn points', async () => {
  const room = await openRoom()
  const sheet = quiz(['Owls', [3, 4]], ['Larks', [5, 1], 'Ada', 'Ben'], ['Wrens', [1, 1]])
  await room.referee.do('result.enter', sheet)
  expect(namesIn(room)).toEqual(['Ada', 'Ben'])
  await expect.poll(() => room.referee.summary?.results).toHaveLength(1)
  const { results, podium } = room.referee.summary
  expect(results[0].sides.map(({ names }) => names)).toEqual([['Owls'], ['Larks'], ['Wrens']])
  expect(podium).toEqual([{ place: 1, points: 3, names: ['Ada', 'Ben'] }])
})

test('a quiz is asked about as a repeat only if the same teams had the same scores', async () => {
  const { referee } = await openRoom()
  await referee.do('result.enter', STRANGERS)
  await referee.do('result.enter', quiz(['Larks', [3, 4]], ['Owls', [5, 1]]))
  await expect(referee.do('result.enter', STRANGERS)).rejects.toThrow('Owls 7, Larks 6')
})

test('a quiz does not end the game of a table that is one of its teams', async () => {
  const { referee } = await openRoom()
  await referee.do('sitting.open', { players: ['Ada', 'Ben'], game: 'Azul' })
  await referee.do('result.enter', quiz(['Owls', [3, 4]], ['Larks', [5, 1], 'Ada', 'Ben']))
  expect(referee.sittings).toMatchObject([{ game: 'Azul', finished: false }])
})

test.each(['csv', 'json', 'xlsx'])(
  'teams, forms, categories and tie-breaks come back whole from %s, once',
  async (format) => {
    const [room, copy] = [await openRoom(), await openRoom()]
    const awkward = ['=1+1', '007', '1e3', 'Total', '-', 'TRUE', '3/4', 'Ada', 'a; "b", c']
    const strangers = quiz(...awkward.map((name, score) => [name, [-score, null]]))
    const name = `results.${format}`
    const carry = async () => importFile(copy, await exported(room, name), 'results', name)

    // On its own first, since its file then names no player at all.
    await room.referee.do('result.enter', strangers)
    await carry()
    expect(await written(copy)).toEqual(await written(room))
    expect(namesIn(copy)).toEqual([])

    for (const entered of [
      STRANGERS,
      quiz(['Larks', [3, 4]], ['Owls', [5, 1]]),
      quiz(['Owls', [3, 4], 'Cy'], ['Larks', [5, 1], 'Ada', 'Ben'], ['Wrens', [9, 9]]),
      quiz(['Owls', [3, 4], 'Cy'], ['Larks', [5, 1], 'Ada']),
      { sheet: BY_CATEGORY },
    ]) {
      await room.referee.do('result.enter', entered)
    }
    await carry()
    expect(await textOf(copy, 'results.json')).toBe(await textOf(room, 'results.json'))
    expect(await textOf(copy, 'standings.json')).toBe(await textOf(room, 'standings.json'))
    expect(await written(copy)).toEqual(await written(room))
  },
)
