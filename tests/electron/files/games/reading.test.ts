import { expect, test } from 'vitest'
import { copiesIn, countsIn, minutesIn } from '../../../../electron/files/games/game-cells'
import { readGames } from '../../../../electron/files/games/read-games'
import { readFile } from '../../../../electron/files/readers/read-file'
import { bgStats, collection } from './collections'

const asFile = (text) => ({ name: 'shelf.csv', bytes: Buffer.from(text) })
const read = (text) => readGames(asFile(text), {})
const messages = (remarks) => remarks.map(({ message }) => message)

/** "Azul 2-4 40 x1". */
const brief = ({ games }) =>
  games.map(({ title, players, minutes, copies }) =>
    [
      title,
      players && `${players.fewest}-${players.most}`,
      minutes,
      copies !== null && `x${copies}`,
    ]
      .filter(Boolean)
      .join(' '),
  )

test('a BoardGameGeek collection gives what is owned, and says why the rest is skipped', async () => {
  const list = await read(
    collection(
      { objectname: 'Azul', minplayers: 2, maxplayers: 4, playingtime: 45, quantity: 3, collid: 7 },
      { objectname: 'Azul', collid: 7 },
      { objectname: 'Moles', quantity: 0, wishlist: 1 },
      { objectname: 'Mob', minplayers: 8, maxplayers: 999, minplaytime: 20 },
      { objectname: 'Saga', minplayers: 2, playingtime: 6000 },
      { objectname: 'Azul: Tiles', itemtype: 'expansion' },
      { objectname: 'Root', own: 0, wishlist: 1 },
      { objectname: 'Hive', own: 0, prevowned: 1 },
      { objectname: 'Go', own: 0 },
      { objectname: 'Dream' },
    ),
  )
  expect(brief(list)).toEqual([
    'Azul 2-4 45 x3',
    'Moles x1',
    'Mob 8-256 20 x1',
    'Saga 2-99 1440 x1',
  ])
  expect(messages(list.skipped)).toEqual([
    '“Azul” is in the file twice.',
    '“Azul: Tiles” is an expansion.',
    '“Root” is on the wish list.',
    '“Hive” is no longer owned.',
    '“Go” is not owned.',
    '“Dream” is the title of one of Close Call’s own games.',
  ])
  expect(list.doubts).toEqual([])
})

test('BG Stats gives its owned copies, and the facts of what was only played', async () => {
  const owned = { statusOwned: true }
  const list = await read(
    bgStats(
      { name: 'Azul', minPlayerCount: 2, maxPlayerCount: 4, minPlayTime: 30, maxPlayTime: 45 },
      { name: 'Tiles', isBaseGame: 1, isExpansion: 1, copies: [owned, { statusOwned: 0 }] },
      { name: 'Moles', copies: [{ statusOwned: 1, metaData: '{"Quantity":"2"}' }, owned] },
      { name: 'Moles: More', isBaseGame: 0, isExpansion: 1, copies: [owned] },
      { name: 'Root', copies: [{ statusOwned: false, statusWishlist: true }] },
    ),
  )
  expect(brief(list)).toEqual(['Azul 2-4 45', 'Tiles x1', 'Moles x3'])
  expect(messages(list.skipped)).toEqual([
    '“Moles: More” is an expansion.',
    '“Root” is on the wish list.',
  ])
})

const high = { scores: ['9', '4'], winner: 0 }

test.each([
  ['its defaults', {}, [null, null]],
  ['a winner that the app picked', { plays: [high] }, [null, null]],
  ['a ticked highest', { plays: [{ ...high, manualWinner: true }] }, [null, 'highest']],
  ['a ticked lowest', { plays: [{ ...high, winner: 1, manualWinner: true }] }, [null, 'lowest']],
  ['a play set to highest', { plays: [{ ...high, scoringSetting: 1 }] }, [null, 'highest']],
  ['one odd play', { plays: [high, { ...high, scoringSetting: 2 }] }, [null, null]],
  ['lowest wins', { highestWins: false }, [null, 'lowest']],
  ['teams', { usesTeams: true, noPoints: true, highestWins: false }, ['teams', 'places']],
  ['co-operative', { cooperative: true }, ['co-operative', null]],
])('how BG Stats says that a game is won: %s', async (_, game, scoring) => {
  const [{ sides, winner }] = (await read(bgStats({ name: 'Moles', ...game }))).games
  expect([sides, winner]).toEqual(scoring)
})

test.each([
  'Title,Players,Minutes,Copies\nAzul,2-4,45,2\n1830,2-7,180,',
  'Our shelf\n\nQty;Game;No. of players;Playing time\n2;Azul;2 to 4;30–45 min\n1;1830;2–7;3 hours\n3;Total',
  'Name\tMin players\tMax players\tLength (hours)\tOwned\nAzul\t2\t4\t0,75\t2\n1830\t2\t7\t3\tyes',
  '[{"title":"Azul","players":"2-4","minutes":45,"copies":2},{"title":"1830","players":"2-7","minutes":180}]',
])('a café’s own table is read: %j', async (text) => {
  expect(brief(await read(text))).toEqual(['Azul 2-4 45 x2', '1830 2-7 180 x1'])
})

test('one title a line keeps its commas and loses its bullets', async () => {
  const list = await read(
    'Our shelf\nGames\nCards:\n1. Hearts x2\n- Air, Land & Sea\n7 Wonders\nTime',
  )
  expect(brief(list)).toEqual(['Hearts x2', 'Air, Land & Sea x1', '7 Wonders x1', 'Time x1'])
})

test('a cell that makes no sense costs only that fact', async () => {
  const list = await read('Title,Players,Minutes\nAzul,2-4,ages\nHive,lots,20')
  expect(brief(list)).toEqual(['Azul 2-4 x1', 'Hive 20 x1'])
  expect(list.doubts).toMatchObject([
    { line: 2 },
    { line: 3, message: expect.stringContaining('“lots”') },
  ])
})

test('cells are read as people and spreadsheets write them', () => {
  const ranges = ['2 – 4 players', '2, 3, 4', '2026-04-02', '04-Feb', '2/4/2026', 46114]
  expect(ranges.map(countsIn)).toEqual(ranges.map(() => [2, 4]))
  expect([2, '3+', 'any'].map(countsIn)).toEqual([[2, 2], [3, 99], null])
  const lengths = [
    90,
    '90.0',
    '~90 mins',
    '60-90',
    '1h30',
    '1 hr 30 min',
    '1:30',
    '01:30:00',
    '1-1.5 hours',
  ]
  expect(lengths.map((cell) => minutesIn(cell, 'minutes'))).toEqual(lengths.map(() => 90))
  expect(['x2', '2 copies', '✓', 0, -1, '1.5'].map(copiesIn)).toEqual([2, 2, 1, 0, null, null])
})

test.each([
  ['results', 'date,game,player,score\n2026-01-09,Azul,Ann,4', 'list of results'],
  ['wide results', 'Date,Game,Ann,Bob\n2026-01-09,Azul,4,5', 'list of results'],
  ['people', 'Name,Email\nAnn,ann@example.org', 'list of players'],
  ['no headings', 'Azul,2-4,45\nHive,2,20', 'no column of titles'],
  ['too many', Array.from({ length: 5001 }, (_, n) => `Moles ${n}`).join('\n'), 'more than 5,000'],
])('what is no list of games is refused: %s', async (_, text, cause) => {
  await expect(read(text)).rejects.toThrow(cause)
})

test.each(['players', 'results'])(
  'a collection given as %s is sent to the Library',
  async (what) => {
    for (const text of [collection({ objectname: 'Azul' }), 'Title,Players,Minutes\nAzul,2-4,45']) {
      await expect(readFile(what, asFile(text), {})).rejects.toThrow('Import it in the Library')
    }
  },
)

test('a sign-up sheet with a title and a quantity is still a list of players', async () => {
  const { names } = await readFile('players', asFile('Name,Title,Quantity\nAnn,Dr,1\nBob,Mr,1'), {})
  expect(names).toEqual(['Ann', 'Bob'])
})

test('results that count their players are still results', async () => {
  const file = asFile('Played on,Game,Players,Ann,Bob\n2026-01-09,Azul,2,41,38')
  const { layout } = await readFile('results', file, {})
  expect(layout.columns).toContainEqual(expect.objectContaining({ header: 'Ann' }))
})
