import { existsSync, mkdirSync, truncateSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { rows, tempFolder } from '../data-folder'
import { TEAM_DAY } from '../files/decks/planning'
import { sample } from '../files/photos/pictures'
import { expectRefusal, run } from './command'
import { runHere } from './in-this-process'

const PHOTO = sample('baseline.jpg')

function folderWith(files) {
  const folder = tempFolder()
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), contents)
  }
  return folder
}
const saved = (name, contents) => join(folderWith({ [name]: contents }), name)
const importInto = (folder, ...args) => run(['import', 'deck', ...args, '--data', folder])
const importHere = (folder, ...args) => runHere(['import', 'deck', ...args, '--data', folder])
const exported = async (folder, ...flags) =>
  (await runHere(['export', 'deck', '--data', folder, ...flags])).stdout
const pictured = (folder) =>
  rows(folder, "SELECT name FROM deck_cards WHERE portrait LIKE 'photo-%'").map(({ name }) => name)

test('a form and a folder make a deck, and a bad photo costs no other', async () => {
  const [data, form] = [tempFolder(), saved('Team day (Responses).csv', TEAM_DAY)]
  const photos = folderWith({
    'Uploads/IMG_1 - Ana Silva.jpg': PHOTO,
    'Ben Okafor.jpg': 'not a picture',
    'ben.jpg': PHOTO,
    'Mei Lin.jpg': '',
    'sam.jpg': PHOTO,
    '.DS_Store': '',
  })
  truncateSync(join(photos, 'Mei Lin.jpg'), 26e6)
  const { status, stdout, stderr } = importInto(data, form, '--photos', photos)
  expect([status, ...stdout.trim().split('\n')]).toEqual([
    0,
    'Deck: Team day (new)',
    'Facts: Age, Food, Grew up in, Fun fact',
    'Cards: 8 added, 0 already here',
    'Photos: 2 added, 0 already here, 1 not used, 2 refused',
  ])
  expect(stderr).toContain('Left out column B, “Username”: e-mail addresses.')
  expect(stderr).toContain('Ben Okafor.jpg is not a picture')
  expect(stderr).toContain('Mei Lin.jpg: it is larger than 25 MB')
  expect(stderr).toContain('sam.jpg could be Sam Reid or Sam Tanaka')
  expect(stderr).toContain('No photo: Zoë Müller, Sam Reid,')
  expect(await exported(data)).not.toMatch(/@|7700|2026|https/)

  const more = folderWith({ 'ana.jpg': PHOTO, 'zoe.jpg': PHOTO })
  expect(importInto(data, '--name', 'team day', '--photos', more).stdout).toContain(
    '1 added, 1 already here',
  )
  expect((await importHere(data, form)).stdout).toContain('Cards: 0 added, 8 already here')
  expect(pictured(data)).toEqual(['Ana Silva', 'Ben Okafor', 'Zoë Müller'])
})

const AWKWARD = ['=Job', 'name', 'Tea or coffee?', 'Score', 'Surname', 'Status', 'Empty', 'Born']
const card = (name, ...texts) => ({
  name,
  facts: Object.fromEntries(AWKWARD.map((label, index) => [label, texts[index] ?? ''])),
})

test.each(['csv', 'json', 'xlsx', 'ccdeck'])(
  'an export as %s comes back the same',
  async (format) => {
    const cards = [
      card('@ada', '=1+1', '007', 'a;b', '10', 'King', 'No', '', '1815-12-10'),
      card('Sam', '"Big",  tall', "'-1"),
      card('Sam', '"Big",  tall', "'-1"),
      card('Total'),
    ]
    const [home, away, out] = [tempFolder(), tempFolder(), join(tempFolder(), `out.${format}`)]
    await importHere(home, saved('cards.json', JSON.stringify(cards)))
    await exported(home, '--out', out)
    const importing = format === 'ccdeck' ? importInto : importHere
    expect((await importing(away, out, '--name', 'Copy')).stdout).toContain('Deck: Copy (new)')
    expect(JSON.parse(await exported(away, '--format', 'json'))).toEqual(cards)
  },
)

test('an export of private facts, and of a yes or no, comes back the same as a CSV', async () => {
  const cards = [{ name: 'Ana', facts: { Allergies: 'Nuts', Swims: 'No', Birthday: '14 March' } }]
  const [home, away, out] = [tempFolder(), tempFolder(), join(tempFolder(), 'out.csv')]
  await importHere(home, saved('cards.json', JSON.stringify(cards)))
  await exported(home, '--out', out)
  await importHere(away, out)
  expect(JSON.parse(await exported(away, '--format', 'json'))).toEqual(cards)
})

test('a yes or no is refused until a flag says what it means, which is then remembered', async () => {
  const data = join(tempFolder(), 'data')
  const file = saved('team.csv', 'Name,Pet,Big screen?,Swims\nAna,Cat,Y,N\nBen,Dog,N,Y')
  const refused = importInto(data, file)
  expectRefusal(refused, 'column C, “Big screen?” and column D, “Swims”')
  expect(refused.stderr).toMatch(/--consent C.*--opt-out C.*--keep C.*--ignore C/)
  expect(existsSync(data)).toBe(false)
  const { stdout, stderr } = importInto(data, file, '--consent', 'C', '--ignore', 'swims')
  expect(stdout).toContain('Facts: Pet\nCards: 1 added')
  expect(stderr).toContain('Ben answered “N” to “Big screen?”')
  expect((await importHere(data, file)).stdout).toContain('Cards: 0 added, 1 already here')
})

test('a sheet headed like an export still has its addresses left out, unless they are asked for', async () => {
  const file = saved('team.csv', 'name,email,job\nAna,ana@example.com,Vet')
  expect((await importHere(tempFolder(), file)).stdout).toContain('Facts: job\n')
  expect(importInto(tempFolder(), file, '--keep', 'email').stdout).toContain('Facts: email, job\n')
})

test('what cannot be imported is refused before a data folder is made', async () => {
  const [data, form] = [join(tempFolder(), 'data'), saved('team.csv', TEAM_DAY)]
  expectRefusal(
    await importHere(data, saved('menu.csv', 'Food,Film\nSoup,Up')),
    'No column of names',
  )
  expectRefusal(await importHere(data, saved('ana.csv', PHOTO)), 'it is a picture')
  expectRefusal(await importHere(data, form, '--photos', 'nowhere'), 'there is no such folder')
  expectRefusal(await importHere(data, form, '--name', ' '), 'cannot be empty')
  expectRefusal(await importHere(data), 'Give one file')
  expect(existsSync(data)).toBe(false)
})
