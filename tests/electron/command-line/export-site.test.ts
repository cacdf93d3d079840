import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { strFromU8, unzipSync } from 'fflate'
import { Window } from 'happy-dom'
import { expect, test } from 'vitest'
import { NEW_SEASON_SCORING } from '../../../shared/league/season'
import { tokenOf } from '../client'
import { tempFolder } from '../data-folder'
import { enter } from '../host/ledger'
import { openRoom } from '../host/room'
import { onEntrant, rule } from '../host/rulings'
import { alone, createCup, SINGLE, startCup, swiss } from '../host/tournament/cup'
import { expectRefusal, run } from './command'
import { runHere } from './in-this-process'

const [SAM, ZOE, BO, CY] = ['Sam Taylor', 'Zoë Quillon', 'Bo Lindqvist', 'Cy Okafor']
const FEBRUARY = { date: '2026-02-03' }

const filesIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  )
const everythingIn = (files) => Object.entries(files).flat().join('\n')
const exportTo = (out, { folder }, ...flags) =>
  runHere(['export', 'site', '--out', out, '--data', folder, ...flags])

async function siteOf(room, flags = [], out = tempFolder()) {
  const { status, stderr } = await exportTo(out, room, ...flags)
  expect(status, stderr).toBe(0)
  return filesIn(out)
}

const parser = new new Window({ settings: { disableCSSFileLoading: true } }).DOMParser()
const elements = (page, selector) => [
  ...parser.parseFromString(page, 'text/html').querySelectorAll(selector),
]
const texts = (page, selector) =>
  elements(page, selector).map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim())

function fetchZip({ running }, query = '') {
  const headers = { Authorization: `Bearer ${tokenOf(running.refereeUrl)}` }
  return fetch(new URL(`/api/site.zip${query}`, running.refereeUrl), { headers })
}

const leaveUnnamed = ({ referee }, name, unnamed = true) =>
  referee.do('player.leave-unnamed', { playerId: referee.idOf(name), unnamed })

async function smallLeague() {
  const room = await openRoom()
  await enter(room.referee, { [SAM]: 9, [ZOE]: 4, [BO]: -1 }, FEBRUARY)
  return room
}

test('the demo’s site has its season’s standings, and every link leads to a page of its own', () => {
  const [data, out] = [tempFolder(), join(tempFolder(), 'new', 'site')]
  const flags = ['--data', data, '--season', 'demo league']
  run(['demo', '--data', data])
  const { stdout } = run(['--full-names', 'export', 'site', '--out', out, ...flags])
  expect(stdout).toMatch(/^Demo league: wrote \d+ pages\. Open .*index\.html\.\n$/)

  const files = filesIn(out)
  const rows = JSON.parse(run(['export', 'standings', '--format', 'json', ...flags]).stdout)
  expect(texts(files['index.html'], 'h1')).toEqual(['Demo league'])
  expect(texts(files['index.html'], 'tbody th')).toEqual(rows.map(({ name }) => name))
  const points = texts(files['index.html'], 'td[data-label=Points]')
  for (const [index, row] of rows.entries())
    expect(Number(points[index])).toBeCloseTo(row.points, 1.9)

  const all = everythingIn(files)
  const linked = new Set([...all.matchAll(/href="([^"]*)"/g)].map(([, file]) => file))
  expect([...linked].sort()).toEqual([...Object.keys(files), 'data:,'].sort())
  expect(all).not.toMatch(/<script|<img|src=|url\(|@import|https?:|Taught the rules/)
  expect(all).not.toMatch(/[\da-f]{8}-[\da-f]{4}-/)
})

test('an evening, a player and a game each have a page, under short names', async () => {
  const files = await siteOf(await smallLeague())
  expect(texts(files['evening-2026-02-03.html'], 'li')).toEqual([
    '1 Sam T. 9',
    '2 Zoë Q. 4',
    '3 Bo L. −1',
  ])
  expect(texts(files['player-zoe-q.html'], 'article li')).toEqual(['2 Rummy scored 4 3'])
  expect(texts(files['game-rummy.html'], 'dd')).toEqual(['9 Sam T., 3 Feb 2026'])
  expect(everythingIn(files)).not.toMatch(/Taylor|Quillon|Lindqvist/i)
})

test('no reason shows, nor a check-in, nor an evening on which a player only checked in', async () => {
  const room = await smallLeague()
  const { referee } = room
  const scoring = { ...NEW_SEASON_SCORING, attendancePoints: 1 }
  const season = { name: 'Open', from: '2026-01-01', to: null, games: null, scoring }
  await referee.do('season.save', { season })
  await referee.do('session.check-in', { name: 'Onlooker' })
  await referee.do('session.check-in', { name: SAM })
  await referee.do('points.give', { playerId: referee.idOf(SAM), points: -2, reason: 'Cheated' })
  await startCup(alone(['Entrant', SAM]), { name: 'Unplayed' }, room)
  const tonight = referee.evening.date
  expect(everythingIn(await siteOf(room, ['--season', 'Open']))).not.toMatch(
    new RegExp(`Onlooker|Cheated|Entrant|Unplayed|${tonight}`, 'i'),
  )

  await enter(referee, { [ZOE]: 2, [BO]: 1 })
  const files = await siteOf(room, ['--season', 'Open'])
  expect(files['player-bo-l.html']).toContain(tonight)
  expect(files['player-sam-t.html']).not.toContain(tonight)
  expect(files[`evening-${tonight}.html`]).not.toContain('Sam')
})

test('a tournament shows its standings, rounds, bracket and winner', async () => {
  const format = swiss(1, { size: 2, format: SINGLE })
  const cup = await startCup(alone([SAM, ZOE, BO, CY]), { format, game: 'Chess', options: null })
  const places = await cup.playOut()
  const short = (text) => text.replace(/ (\p{L})\p{L}+$/u, ' $1.')
  const files = await siteOf(cup.room)
  const page = files['tournament-spring-cup.html']
  expect(texts(page, 'h2')).toEqual([
    'Final',
    'Final places',
    'Standings after the rounds',
    'Round 1',
  ])
  const [finalPlaces] = elements(page, 'tbody')
  expect(
    texts(`<table>${finalPlaces.outerHTML}</table>`, 'tr').map((row) => row.replace('=', '')),
  ).toEqual(places.map(short))
  expect(texts(page, 'dd')).toEqual([short(places[0]).slice(2)])
  expect(texts(page, '.bracket li')).toHaveLength(2)
  expect(texts(page, 'thead th')).toContain('Opponents’ strength')
  expect(files['player-sam-t.html']).toContain('tournament-spring-cup.html')
})

test('groups have a table each, and a ruling shows only in the figures', async () => {
  const format = { kind: 'round-robin', groups: 2, cut: { size: 2, format: SINGLE } }
  const cup = await startCup(alone([SAM, ZOE, BO, CY]), { format, game: 'Chess', options: null })
  await cup.favourites(...cup.titlesOf('ready'))
  const more = { infraction: 'conduct', note: 'Flipped the board' }
  await rule(cup.room, onEntrant(cup, BO), BO, 'standings', { ...more, points: 7 })
  await rule(cup.room, onEntrant(cup, SAM), SAM, 'disqualification', more)
  const files = await siteOf(cup.room)
  const page = files['tournament-spring-cup.html']
  expect(texts(page, 'h2')).toEqual(['Group A', 'Group B', 'Round 1'])
  expect(texts(page, 'tbody th')).toEqual(['Cy O.', 'Sam T.', 'Zoë Q.', 'Bo L.'])
  expect(
    texts(page, 'td[data-label=Points]').map((text) => Number(text.replace('−', '-'))),
  ).toEqual(cup.view.standings.map(({ values }) => values[0]))
  expect(everythingIn(files)).not.toMatch(/Flipped|conduct|disqualif|penalt|withdr/i)
})

test('a season’s weights and a tournament’s prizes count as they do on the panel', async () => {
  const cup = await startCup(alone([SAM, ZOE]), { game: 'Chess', options: null })
  await cup.playOut()
  const scoring = {
    ...NEW_SEASON_SCORING,
    weights: [{ game: 'Chess', weight: 3 }],
    tournamentPoints: [10, 4],
  }
  const season = { name: 'Open', from: '2026-01-01', to: null, games: null, scoring }
  await cup.referee.do('season.save', { season })
  const files = await siteOf(cup.room, ['--season', 'Open'])
  expect(texts(files['index.html'], 'td[data-label=Points]')).toEqual(['25', '7'])
  expect(everythingIn(files)).not.toMatch(/\brating|1053|947/i)
})

test.each([[[]], [['--full-names']]])(
  'an unnamed player is nowhere in the bytes, with %j',
  async (flags) => {
    const room = await smallLeague()
    const { referee } = room
    await referee.do('settings.change', { settings: { venueName: 'Quillon’s Café' } })
    const lines = [
      { players: [ZOE, SAM], name: 'Team Quillon', score: 50 },
      { players: [], name: 'Zoe’s fans', score: 1 },
    ]
    await referee.do('result.enter', {
      sheet: { game: 'Zoë’s prototype', decidedBy: 'highest', lines },
    })
    const teams = [{ players: [ZOE, SAM] }, { players: [BO, CY], teamName: 'Beat ZOË' }]
    const cup = await createCup(teams, { name: 'Quillon Cup', game: 'Chess', options: null }, room)
    await cup.do('round.start')
    const sheet = {
      game: 'Chess',
      decidedBy: 'highest',
      lines: teams.map(({ players }, score) => ({ players, score })),
    }
    await cup.do('result.enter', { sheet, heat: { tournamentId: cup.tournamentId, heat: 0 } })
    await referee.do('player.rename', { playerId: referee.idOf(ZOE), name: 'Zoë Marchetti' })
    await leaveUnnamed(room, 'Zoë Marchetti')

    const files = await siteOf(room, flags)
    expect(everythingIn(files)).not.toMatch(/Zo[eë]|Quillon|Marchetti/i)
    expect(Object.keys(files).filter((name) => /^(player|tournament)-/.test(name))).toHaveLength(4)
    expect(texts(files['index.html'], 'tbody th')).toContain('Unnamed player')
  },
)

test.each([ZOE, 'Zed'])('a merge keeps the choice that %s made', async (unnamed) => {
  const room = await smallLeague()
  const { referee } = room
  await referee.do('player.add', { name: 'Zed' })
  await leaveUnnamed(room, unnamed)
  await referee.do('player.merge', { playerId: referee.idOf(ZOE), intoId: referee.idOf('Zed') })
  expect(referee.players.filter((player) => player.unnamed).map(({ name }) => name)).toEqual([
    'Zed',
  ])
  await leaveUnnamed(room, 'Zed', false)
  expect(await siteOf(room)).toHaveProperty(['player-zed.html'])
})

test('typed text stays text', async () => {
  const { referee, ...room } = await openRoom()
  const name = '<script>alert("x")</script> &amp;'
  const lines = [
    { players: [name], score: 1 },
    { players: [], name: '"><img src=x>', score: 0 },
  ]
  await referee.do('result.enter', {
    sheet: { game: '</title><i>', decidedBy: 'highest', lines },
    ...FEBRUARY,
  })
  const files = await siteOf(room, ['--full-names'])
  expect(texts(files['evening-2026-02-03.html'], 'h3, li span')).toEqual([
    '</title><i>',
    name,
    '"><img src=x>',
  ])
  expect(everythingIn(files)).not.toMatch(/<script|<img|<\/title><i>/)
})

test('exporting again removes its own stale pages, even out of the panel’s zip, and nothing else', async () => {
  const [room, out] = [await smallLeague(), tempFolder()]
  const zip = unzipSync(new Uint8Array(await (await fetchZip(room)).arrayBuffer()))
  for (const [name, bytes] of Object.entries(zip)) writeFileSync(join(out, name), strFromU8(bytes))
  expect(filesIn(out)).toEqual(await siteOf(room))
  writeFileSync(join(out, 'CNAME'), 'league.example')
  writeFileSync(join(out, 'player-of-the-year.html'), '<h1>Ours</h1>')
  copyFileSync(join(out, 'player-sam-t.html'), join(out, 'player-kept.html'))
  const { CNAME, 'player-of-the-year.html': ours, 'player-kept.html': copy } = filesIn(out)

  await leaveUnnamed(room, ZOE)
  await room.referee.do('player.erase', { playerId: room.referee.idOf(BO) })
  expect((await exportTo(out, room)).stdout).toContain('removed 2 old pages')
  const fresh = await siteOf(room)
  expect(everythingIn(fresh)).not.toMatch(/Zoë|Bo L|bo-l/)
  expect(filesIn(out)).toEqual({
    ...fresh,
    CNAME,
    'player-of-the-year.html': ours,
    'player-kept.html': copy,
  })
})

test.each([
  ['index.html', (path) => writeFileSync(path, '')],
  ['Index.HTML', (path) => writeFileSync(path, 'Our café')],
  ['games.html', (path) => mkdirSync(path)],
])('somebody else’s %s is never overwritten', async (name, make) => {
  const out = tempFolder()
  make(join(out, name))
  expectRefusal(await exportTo(out, await smallLeague()), `did not write ${join(out, name)}`)
  expect(readdirSync(out)).toEqual([name])
})

test('no site is made in a private event, from the panel or from either folder', async () => {
  const [room, out] = [await smallLeague(), tempFolder()]
  const { eventId } = await room.referee.do('event.start', { name: 'Wedding' })
  const answer = await fetchZip(room)
  expect([answer.ok, await answer.text()]).toEqual([
    false,
    expect.stringContaining('private event'),
  ])
  for (const folder of [room.folder, join(room.folder, 'private-events', eventId)]) {
    expectRefusal(await exportTo(out, { folder }), 'private event')
  }
  expect(readdirSync(out)).toEqual([])
})

test.each([
  [['site'], '--out DIR'],
  [['site', '--out', 'x', '--format', 'csv'], 'A site takes'],
  [['site', '--out', 'x', '--season', 'Spring'], 'no season called "Spring"'],
  [['site', '--out', import.meta.filename], 'it is not a folder'],
  [['players', '--full-names'], 'is for a site'],
])('export %j is refused', async (args, cause) => {
  expectRefusal(await runHere(['export', ...args, '--data', tempFolder()]), cause)
})
