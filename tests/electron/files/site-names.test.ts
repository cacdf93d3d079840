import { expect, test } from 'vitest'
import { FileNames } from '../../../electron/files/site/file-names'
import { PublicNames } from '../../../electron/files/site/public-names'
import { shortName } from '../../../electron/files/site/short-name'

test.each([
  ['Sam Taylor', 'Sam T.'],
  ['Sam', 'Sam'],
  ['Sam T', 'Sam T.'],
  ['Ana María da Silva', 'Ana S.'],
  ['Jean-Luc O’Brien-Smith', 'Jean-Luc O.'],
  ['Taylor, Sam', 'Sam T.'],
  ['Sam Taylor, Jr.', 'Sam T.'],
  ['Dr Sam Taylor III', 'Sam T.'],
  ['Mr Taylor', 'Mr T.'],
  ['Sam "Shark" Taylor', 'Sam T.'],
  ['Sam (Jo’s ex)', 'Sam'],
  ['Sam Taylor - owes for pizza', 'Sam T.'],
  ['sam.taylor1987@example.org', 'sam t.'],
  ['SamTaylor', 'Sam T.'],
  ['DeShawn Taylor', 'DeShawn T.'],
  ['Sam 07700 900123', 'Sam'],
  ['Player 12', 'Player 12'],
  ['🎲 Sam Taylor 🎲', 'Sam T.'],
  ['🎲', '🎲'],
  ['007', '007'],
  ['Zoe\u0308 E\u0301tienne', 'Zoë É.'],
  ['Иван Петров', 'Иван П.'],
  ['ليلى حسن', 'ليلى ح.'],
  ['王小明', '小明'],
  ['김민준', '민준'],
  ['山田 太郎', '太郎 山.'],
  ['山田さくら', 'さくら'],
  ['ジョン・スミス', 'ジョン ス.'],
])('%s is %s on the site', (name, short) => {
  expect(shortName(name)).toBe(short)
})

/** Each player's id is their name. One that starts with a minus is left unnamed. */
function namesOf(players, fullNames = false) {
  const known = players.map((each) => {
    const name = each.replace(/^-/, '')
    return { id: name, name, nickname: /\((.*)\)$/.exec(name)?.[1], unnamed: name !== each }
  })
  return new PublicNames(known, new Set(known.map(({ id }) => id)), fullNames)
}

test('namesakes are numbered, oldest first, and nobody unnamed takes a number', () => {
  const all = ['Sam Taylor (tall)', 'Sam Tate', 'Sam Thompson', 'sam turner']
  const names = namesOf(all.with(1, '-Sam Tate'))
  expect(all.map((id) => names.player(id))).toEqual([
    { text: 'Sam T.', file: 'player-sam-t.html' },
    { text: 'Unnamed player', file: null },
    { text: 'Sam T. (2)', file: 'player-sam-t-2.html' },
    { text: 'sam t. (3)', file: 'player-sam-t-3.html' },
  ])
})

test.each([
  ['Sam Taylor’s birthday cup', 'Sam T.’s birthday cup'],
  ['TAYLOR, SAM memorial', 'Sam T. memorial'],
  ['Zoe’s Cup', '[unnamed]’s Cup'],
  ['The Quillons', 'The [unnamed]'],
  ['TeamZoëQuillon', 'Team[unnamed]'],
  ['Quillonites unite', '[unnamed] unite'],
  ['Zoetrope night', 'Zoetrope night'],
  ['王小明杯', '[unnamed]杯'],
  ['小明队', '[unnamed]队'],
])('the title %s is %s on the site', (typed, shown) => {
  expect(namesOf(['Sam Taylor', '-Zoë Quillon', '-王小明']).text(typed)).toBe(shown)
})

test.each([
  ['Red team', 'Red team'],
  ['Sam’s lot', 'Sam’s lot'],
  ['Taylor & Li', null],
  ['Taylormade', null],
  ['Li’s lot', null],
  ['Lions', 'Lions'],
  ['The Sharks', null],
  ['Zoe and friends', null],
])('a team called %s goes by %s', (team, shown) => {
  const players = ['Sam Taylor (Shark)', 'Bo Li', 'Zoë Quillon']
  expect(namesOf(players.with(2, '-Zoë Quillon')).party(team, players).team).toBe(shown)
})

test.each([
  ['Team Taylor', 'Team T.'],
  ['Taylor & Green', 'T. & Green'],
  ['Green team', 'Green team'],
])('a quiz team with no players that is called %s goes by %s', (team, shown) => {
  expect(namesOf(['Sam Taylor', 'Ann Green']).party(team, []).team).toBe(shown)
})

test('full names are for those who are named', () => {
  const names = namesOf(['Sam Taylor', '-Sam Quillon'], true)
  expect(names.party('Team Taylor', ['Sam Taylor']).team).toBe('Team Taylor')
  expect(names.text('Sam Taylor v Sam Quillon')).toBe('Sam Taylor v [unnamed]')
})

test('file names are distinct in small ASCII letters, and none is reserved or leaves the folder', () => {
  const files = new FileNames('player')
  const titles = [
    'Con',
    'CON',
    'con 2',
    'Zoë',
    'Zoe',
    '../../x',
    'a:b*?.',
    '王',
    '李',
    '🎲',
    'é'.repeat(60),
  ]
  const made = titles.map((title) => files.next(title))
  expect(new Set(made).size).toBe(titles.length)
  for (const name of made) expect(name).toMatch(/^player(-[a-z\d]{1,40})+\.html$/)
  expect(new FileNames('player').next('李')).toBe(made[8])
})
